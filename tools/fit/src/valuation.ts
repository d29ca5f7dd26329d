import type { SolvedDeal } from "@bidbox/arena/internal";
import { type Hand, Notrump, SEATS, type Strain, SUITS, seatAfter, suitsExcept } from "@bidbox/core";
import {
  type Tally,
  tallyDefence,
  tallyHand,
  tallyHonours,
  tallyShape,
  type Valuation,
  wastablePoints,
} from "@bidbox/core/internal";
import { evenChance, leastSquares, predict, type Weights } from "./regression.ts";

interface Play {
  readonly declarer: Hand;
  readonly dummy: Hand;
  readonly defenders: readonly Hand[];
  readonly strain: Strain;
  readonly tricks: number;
}

const playsOf = (deals: readonly SolvedDeal[], strains: readonly Strain[]): readonly Play[] =>
  deals.flatMap(({ deal, tricks }) =>
    SEATS.flatMap((seat, place) =>
      strains.map((strain) => ({
        declarer: deal[seat],
        dummy: deal[seatAfter(seat, 2)],
        defenders: [deal[seatAfter(seat, 1)], deal[seatAfter(seat, 3)]],
        strain,
        tricks: tricks[place * 5 + strain] ?? 0,
      })),
    ),
  );

const collect = (count: (tally: Tally<string>) => void): ReadonlyMap<string, number> => {
  const terms = new Map<string, number>();
  count((term, amount) => terms.set(term, (terms.get(term) ?? 0) + amount));
  return terms;
};

const trumpsOf = ({ declarer, dummy, strain }: Play): number =>
  strain === Notrump ? 8 : declarer.lengths[strain] + dummy.lengths[strain];
const fitTerm = (trumps: number): string => `fit${Math.max(4, Math.min(11, trumps))}`;

const publicTerms = (play: Play): ReadonlyMap<string, number> =>
  collect((tally) => {
    tally("hcp", play.declarer.hcp + play.dummy.hcp);
    if (trumpsOf(play) !== 8) tally(fitTerm(trumpsOf(play)), 1);
    for (const hand of [play.declarer, play.dummy]) tallyShape(hand.lengths, play.strain, tally);
  });

const honourTerms = ({ declarer, dummy, strain }: Play): ReadonlyMap<string, number> =>
  collect((tally) => {
    for (const [hand, facing] of [
      [declarer, dummy],
      [dummy, declarer],
    ] as const) {
      tallyHand(tallyHonours, hand, strain, tally);
      for (const suit of strain === Notrump ? [] : suitsExcept(strain))
        if (facing.lengths[suit] <= 1) tally("waste", wastablePoints(hand, suit) - 2);
    }
  });

const rounded = (value: number): number => Math.round(value * 100) / 100 + 0;
const table = (weights: Weights, omit: RegExp): Record<string, number> =>
  Object.fromEntries([...weights].filter(([name]) => !omit.test(name)).map(([name, value]) => [name, rounded(value)]));

/** Contracts that a side might really play: weights fitted to hopeless ones would mislead. */
const isPlausible = (play: Play): boolean => {
  const strength = play.declarer.hcp + play.dummy.hcp;
  return play.strain === Notrump ? strength >= 21 && strength <= 31 : strength >= 16 && trumpsOf(play) >= 6;
};

const fitValuation = (all: readonly Play[]): Valuation => {
  const plays = all.filter(isPlausible);
  const inTricks = leastSquares(
    plays.map((play) => ({ terms: new Map([...publicTerms(play), ["base", 1]]), outcome: play.tricks })),
  );
  const perPoint = inTricks.get("hcp") ?? 1;
  const shape = new Map([...inTricks].map(([name, value]) => [name, value / perPoint]));
  const unexplained = (play: Play): number =>
    play.tricks / perPoint - (shape.get("base") ?? 0) - predict(shape, publicTerms(play));
  const honours = leastSquares(plays.map((play) => ({ terms: honourTerms(play), outcome: unexplained(play) })));
  const defence = leastSquares(
    plays.flatMap((play) =>
      play.defenders.map((hand) => ({
        terms: collect((tally) => tallyHand(tallyDefence, hand, play.strain, tally)),
        outcome: unexplained(play),
      })),
    ),
  );
  const scored = all
    .filter((play) => trumpsOf(play) >= 6)
    .map((play) => ({ play, score: predict(shape, publicTerms(play)) + predict(honours, honourTerms(play)) }));
  const needs = (tricks: number): number =>
    evenChance(scored.map(({ play, score }) => ({ score, success: play.tricks >= tricks })));
  const forFour = needs(4);
  const belowSeven = (shape.get(fitTerm(6)) ?? 0) - (shape.get(fitTerm(7)) ?? 0);
  return {
    shape: table(shape, /^(hcp|base|fit)/),
    honours: table(honours, /^waste/),
    defence: table(defence, /^$/),
    fit: Array.from({ length: 14 }, (_, trumps) =>
      rounded((shape.get(fitTerm(Math.max(6, trumps))) ?? 0) + belowSeven * Math.max(0, 6 - trumps)),
    ),
    waste: rounded(honours.get("waste") ?? 0),
    pointsFor: Array.from({ length: 14 }, (_, tricks) =>
      rounded(tricks > 4 ? needs(tricks) : forFour - (4 - tricks) / perPoint),
    ),
  };
};

/** Fits one valuation to suit contracts and another to notrump. */
export const fitValuations = (deals: readonly SolvedDeal[]): Readonly<Record<"suit" | "notrump", Valuation>> => ({
  suit: fitValuation(playsOf(deals, SUITS)),
  notrump: fitValuation(playsOf(deals, [Notrump])),
});
