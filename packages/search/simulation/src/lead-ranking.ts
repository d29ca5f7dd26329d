import * as b from "@bidbox/core";
import type { Card, CardValue } from "@bidbox/solver";
import { type Estimate, estimate, paired } from "./statistics.ts";
import { equalRanks, usualRank } from "./usual-card.ts";

/** How one lead fared. */
export interface Lead {
  readonly card: Card;
  /** The cards that touch it, which always fare the same. */
  readonly equals: readonly Card[];
  /** The defenders' tricks. */
  readonly tricks: Estimate;
  /** The share of layouts on which the contract fails. */
  readonly beats: Estimate;
  /** Beside the first lead: IMPs, or at matchpoints the share of boards won less the share lost. */
  readonly gain: Estimate;
}

interface Tried extends Pick<Lead, "card" | "equals"> {
  readonly tricks: readonly number[];
  readonly scores: readonly number[];
}

/** With this many layouts, scores count as much as tricks. On fewer they hang on a swing or two. */
const EVEN_BLEND = 160;
const GAIN_A_TRICK = { IMP: 2.5, MP: 0.8 };
const ROUNDING = 1e-9;

/** The leads, best first, from the value of every card on each of some layouts. */
export const rankingOf = (
  hand: b.Hand,
  contract: b.Contract,
  { vulnerable, scoring = "IMP" }: b.Auction,
  solved: readonly (readonly CardValue[])[],
): readonly [Lead, ...Lead[]] => {
  const isNotrump = contract.strain === b.Notrump;
  const isVulnerable = b.isVulnerable(contract.declarer, vulnerable);
  const worth = (difference: number): number => b.utility(scoring, difference);
  const tried = b.SUITS_DOWN.flatMap((suit) =>
    equalRanks(hand.holdings[suit], isNotrump).map(([rank, ...others]): Tried => {
      const tricks = solved
        .flat()
        .filter(({ card }) => card.suit === suit && card.rank === rank)
        .map((value) => value.tricks);
      const scores = tricks.map((taken) => -b.duplicateScore(contract, 13 - taken, isVulnerable));
      return { card: { suit, rank }, equals: others.map((other) => ({ suit, rank: other })), tricks, scores };
    }),
  );
  const steadiest = tried.reduce((best, each) => (paired(each.tricks, best.tricks).mean > 0 ? each : best));
  const trust = solved.length / (solved.length + EVEN_BLEND);
  const merits = ({ tricks, scores }: Tried): readonly number[] =>
    scores.map(
      (score, layout) =>
        (1 - trust) * (tricks[layout] as number) +
        (trust * worth(score - (steadiest.scores[layout] as number))) / GAIN_A_TRICK[scoring],
    );
  const ranked = tried.toSorted((one, other) => paired(merits(other), merits(one)).mean);
  const top = ranked[0] ?? steadiest;
  const isUsualAndAsGood = (each: Tried): boolean => {
    const { suit, rank } = each.card;
    const { mean, error } = paired(merits(top), merits(each));
    return suit === top.card.suit && rank === usualRank(hand.holdings[suit], isNotrump) && mean <= error + ROUNDING;
  };
  const chosen = ranked.find(isUsualAndAsGood) ?? top;
  const summary = ({ card, equals, tricks, scores }: Tried): Lead => ({
    card,
    equals,
    tricks: estimate(tricks),
    beats: estimate(scores.map((score) => Number(score > 0))),
    gain: paired(scores, chosen.scores, worth),
  });
  return [summary(chosen), ...ranked.filter((each) => each !== chosen).map(summary)];
};
