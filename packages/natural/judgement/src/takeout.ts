// The competitive double: values, short trumps and no clear bid. Partner takes it out unless holding their suit.
import * as b from "@bidbox/core";
import { MARGINS } from "./margins.ts";
import { natural } from "./meaning.ts";
import { defence } from "./reasons.ts";
import { advantage, declaring, defending, type Prospect } from "./stakes.ts";
import { newSuitForces, type Stance, sideHolds } from "./stance.ts";

export const COMPETITIVE = "competitive";

export const competitiveDoubles = ({ situation, preempted }: Stance): readonly b.Rule[] => {
  const { highBid, balancing, me, partner } = situation;
  const theirs = b.suitOf(highBid);
  if (theirs === undefined) return [];
  const { takeout } = MARGINS;
  const { hcp } = me.shown.expected();
  const level = b.levelOf(highBid);
  const needed = takeout.sideHcp + (level === 3 ? takeout.threeLevel : 0) - (balancing ? takeout.balancing : 0);
  // In the direct seat, a hand that has already spoken needs more than it has shown.
  const own =
    me.actions.length === 0 || balancing ? takeout.ownHcp : Math.min(hcp + takeout.extra, takeout.aloneHcp + 1);
  const hasNoBid = b.and(
    b.length(theirs, 1, 3),
    ...b.suitsExcept(theirs).map((suit) => b.length(suit, 2, 5)),
    ...partner.suits.map((suit) => (b.isMajor(suit) ? b.not(b.fitIn(situation, suit)) : b.length(suit, 0, 3))),
    ...b
      .unbidSuits(situation)
      .filter(b.isMajor)
      .map((major) => b.length(major, 3, 4)),
  );
  const values = b.or(
    b.and(b.length(theirs, 0, 2), sideHolds(situation, needed)),
    sideHolds(situation, needed + takeout.thirdTrump),
    level < 3 ? b.hcp(takeout.aloneHcp + (balancing ? 0 : 1)) : b.noHand,
  );
  // Other players double on less, so partner counts on little more than the hand had shown already.
  const least = b.or(sideHolds(situation, needed - takeout.shaded), b.hcp(Math.max(takeout.ownHcp, hcp)));
  const chosen = b.and(hasNoBid, values, b.hcp(own));
  return [
    b.rule(
      "competitive-double",
      b.Double,
      b.and(b.length(theirs, 0, 3), b.hcp(takeout.ownHcp - 2), least),
      "Takeout: values to compete, and no clear bid",
      {
        kind: "takeout",
        forces: "round",
        asks: { topic: COMPETITIVE },
        when: b.cardTest("values and no clear bid", (hand) => chosen.test(hand), chosen),
        explainsOnly: preempted,
      },
    ),
  ];
};

/** The fewest cards with which a suit is offered in answer. */
const lengthToAnswer = ({ me, partner, outlook }: b.Situation, suit: b.Suit): number => {
  if (partner.suits.includes(suit)) return Math.min(3, Math.max(2, outlook().lengthForFit(suit) - 1));
  return me.suits.includes(suit) ? 5 : 4;
};

/** The cheap bids among which the doubler's partner chooses, and the shape for each. */
const answersIn = (stance: Stance): readonly (readonly [b.Call, b.Constraint])[] => {
  const { situation, suits, guarded } = stance;
  const inSuits = suits
    .filter((suit) => situation.us.suits.includes(suit) || !newSuitForces(stance, suit))
    .map((suit) => [b.cheapest(situation, suit), b.length(suit, lengthToAnswer(situation, suit))] as const);
  const notrump = b.bid(1, b.Notrump);
  return situation.highBid < notrump ? [...inSuits, [notrump, b.and(guarded, b.semiBalanced)]] : inSuits;
};

/** The answer that promises most, if the hand has the shape for any. */
const bestAnswer = (stance: Stance, hand: b.Hand): readonly [b.Call, Prospect] | undefined => {
  let best: readonly [b.Call, Prospect] | undefined;
  for (const [call, shape] of answersIn(stance)) {
    if (!shape.test(hand)) continue;
    const prospect = declaring(stance.situation, hand, call, "");
    if (!best || advantage(stance.situation, prospect, best[1]) > 0) best = [call, prospect];
  }
  return best;
};

/** The double is left in only with trumps, and then only if defending promises more than any bid. */
export const penaltyPasses = (stance: Stance): readonly b.Rule[] => {
  const { situation } = stance;
  const { highBid, us } = situation;
  const theirs = b.suitOf(highBid);
  if (theirs === undefined) return [];
  const level = b.levelOf(highBid);
  const trumps = level === 3 ? b.length(theirs, 3) : b.and(b.length(theirs, 4), b.honours(theirs, 3 - level, 5));
  const pays = (hand: b.Hand): boolean => {
    const doubled = defending(situation, hand, highBid, "X", MARGINS.credit.doubling);
    const games = [...us.suits.filter(b.isMajor), b.Notrump as b.Strain].map((strain) =>
      declaring(situation, hand, b.gameIn(strain), ""),
    );
    const answer = bestAnswer(stance, hand);
    return [...games, ...(answer ? [answer[1]] : [])].every((other) => advantage(situation, doubled, other) > 0);
  };
  return [
    b.rule("penalty-pass", b.Pass, trumps, "Converts the double to penalties", {
      kind: "penalty",
      when: b.cardTest("a better prospect than bidding", pays, b.length(theirs, 5)),
      because: defence(situation, theirs),
    }),
  ];
};

/** For a hand with no game in view. One with nothing to offer returns to partner's suit, or finds three cards. */
export const takeouts = (stance: Stance): readonly b.Rule[] => {
  const { situation, suits } = stance;
  const makeshift = (some: readonly b.Suit[], least: number): readonly b.Rule[] =>
    some
      .filter((suit) => suits.includes(suit) && (situation.us.suits.includes(suit) || !newSuitForces(stance, suit)))
      .map((suit) => natural(stance, "takeout", b.cheapest(situation, suit), b.exceptionally(b.length(suit, least))));
  return [
    ...answersIn(stance).map(([call, shape]) =>
      natural(
        stance,
        "takeout",
        call,
        shape,
        b.cardTest("the best place to play", (hand) => bestAnswer(stance, hand)?.[0] === call),
      ),
    ),
    ...makeshift(situation.partner.suits, 2),
    ...makeshift(situation.me.suits, 4),
    ...makeshift(b.unbidSuits(situation), 3),
  ];
};
