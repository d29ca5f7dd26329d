// From the search's yes or no to numbers of tricks. Arguments have been checked by now.
import { countCards } from "@bidbox/core";
import { held, inPlay, layOut, take } from "./cards-left.ts";
import { forgetResults } from "./known-results.ts";
import { powerOf } from "./ordering.ts";
import { played, takes, takesAfter } from "./search.ts";

/** The cards and strain that the known results are for. A caller often asks about several declarers in turn. */
let lastLaidOut = "";
let lastResult = -1;

export const setUp = (holdings: readonly number[], strain: number): void => {
  const name = `${holdings.join()} ${strain}`;
  if (name !== lastLaidOut) {
    forgetResults();
    lastResult = -1;
  }
  lastLaidOut = name;
  layOut(holdings, strain);
};

const tricksLeft = (): number => inPlay.reduce((cards, suit) => cards + countCards(suit), 0) / 4;

/** A rough count of North-South's tricks, from their honours and trumps. Each trick that it is out costs one more search. */
const roughTricks = (strain: number): number => {
  let tricks = tricksLeft() / 2;
  held.forEach((holding, place) => {
    const honours =
      4.4 * (holding >> 12) + 2.8 * ((holding >> 11) & 1) + 1.6 * ((holding >> 10) & 1) + 0.8 * ((holding >> 9) & 1);
    const worth =
      strain === 4 ? honours / 4.2 : honours / 5.6 + ((place & 3) === strain ? countCards(holding) / 2.4 : 0);
    tricks += place & 4 ? -worth : worth;
  });
  return Math.round(tricks);
};

/** The most tricks for which a test holds, found by stepping from a guess. */
const mostWith = (isTaken: (need: number) => boolean, guess: number): number => {
  let tricks = Math.max(0, Math.min(tricksLeft(), guess));
  if (!isTaken(tricks)) {
    while (!isTaken(tricks - 1)) tricks--;
    return tricks - 1;
  }
  while (isTaken(tricks + 1)) tricks++;
  return tricks;
};

/** North-South's tricks with a seat on lead. */
export const northSouthTricks = (holdings: readonly number[], strain: number, leader: number): number => {
  setUp(holdings, strain);
  const left = tricksLeft();
  return (lastResult = mostWith(
    (need) => takes(leader, left, need),
    lastResult < 0 ? roughTricks(strain) : lastResult,
  ));
};

/** Puts the first cards of a trick on the table, and gives the turn that is winning it. */
const beginTrick = (leader: number, trick: readonly number[], left: number): number => {
  const powers = trick.map((card) => powerOf(card, (trick[0] as number) >> 4));
  trick.forEach((card, turn) => {
    take((leader + turn) & 3, card, 1);
    played[4 * left + turn] = card;
  });
  return Math.max(0, powers.indexOf(Math.max(...powers)));
};

/** North-South's tricks after each of some cards, listed from the top of each suit down. The holdings include the cards of the trick so far. */
export const northSouthTricksAfter = (
  holdings: readonly number[],
  strain: number,
  leader: number,
  trick: readonly number[],
  cards: readonly number[],
): readonly number[] => {
  setUp(holdings, strain);
  const [left, seat] = [tricksLeft(), (leader + trick.length) & 3];
  let guess = lastResult < 0 ? roughTricks(strain) : lastResult;
  const winner = beginTrick(leader, trick, left);
  const isTakenAfter = (card: number) => (need: number) =>
    need <= 0 || (need <= left && takesAfter(card, seat, trick.length, winner, left, need));
  return cards.map((card, place) => {
    const [suit, higher] = [card >> 4, cards[place - 1] ?? -1];
    const between = (inPlay[suit] as number) & ((1 << (higher & 15)) - (2 << (card & 15)));
    return higher >> 4 === suit && between === 0 ? guess : (guess = mostWith(isTakenAfter(card), guess));
  });
};
