// The hands with which responder would rather defend.
import * as b from "@bidbox/core";

const theirSuit = ({ situation }: b.At) => b.suitOf(situation.highBid) as b.Suit;
const trumpStack = (suit: b.Suit) => b.and(b.length(suit, 4), b.honours(suit, 2, 5));

/** Against a two-suiter: no fit, no long suit, and good trumps where they may land. */
export const defensive = ({ situation, x }: b.At) =>
  b.and(
    b.isMajor(x) ? b.length(x, 0, 2) : b.anyHand,
    b.or(...b.enemySuits(situation).map(trumpStack)),
    ...b.unbidSuits(situation).map((suit) => b.length(suit, 0, b.isMajor(suit) ? 4 : 5)),
  );

export const cardsOrTrumps = (at: b.At) => b.or(b.hcp(10), b.exceptionally(b.or(b.length(theirSuit(at), 3), b.hcp(7))));

/** Over a high overcall there is no room to explore, and a good hand with no clear bid takes the penalty. */
export const noClearBid = (at: b.At) => {
  const [{ situation, x }, theirs] = [at, theirSuit(at)];
  const isThreeLevel = b.levelOf(situation.highBid) === 3;
  return b.and(
    b.or(b.hcp(isThreeLevel ? 12 : 11), b.and(b.hcp(9), trumpStack(theirs))),
    b.length(x, 0, b.isMinor(x) ? 4 : b.cheapest(situation, x) <= b.gameIn(x) ? 2 : 3),
    b.length(theirs, 1),
    // With a stopper but no stack, 3NT will score better.
    isThreeLevel ? b.or(b.not(b.stopped(theirs)), b.length(theirs, 4)) : b.anyHand,
    ...b.unbidSuits(situation).map((suit) => b.length(suit, 0, 5)),
  );
};
