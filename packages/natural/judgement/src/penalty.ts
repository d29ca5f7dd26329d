import * as b from "@bidbox/core";
import { doubleIsTakeout } from "./doubles.ts";
import { MARGINS } from "./margins.ts";
import { defence } from "./reasons.ts";
import { advantage, declaring, defending, gainFromDoubling, theyMayStop } from "./stakes.ts";
import { type Stance, sideHolds } from "./stance.ts";

/** One way of choosing a penalty double. Without a condition, it takes every hand that is left. */
export const penaltyDouble = (situation: b.Situation, when?: b.Constraint): b.Rule => {
  const because = defence(situation, b.strainOf(situation.highBid));
  return b.rule("penalty-double", b.Double, b.anyHand, "For penalties", { kind: "penalty", when, because });
};

export const mayDouble = ({ situation, preempted }: Stance): boolean =>
  !situation.ourContract &&
  situation.risk === "" &&
  theyMayStop(situation) &&
  !preempted &&
  !doubleIsTakeout(situation);

/** The tricks that they are allowed beyond our estimate, when we think of doubling. */
const creditIn = ({ highBid }: b.Situation): number =>
  MARGINS.credit.doubling + (b.levelOf(highBid) <= 2 ? MARGINS.credit.lowLevel : 0);

/** The IMPs that a double promises over a pass, beyond its margin. */
export const doublingGain = (situation: b.Situation, hand: b.Hand): number =>
  gainFromDoubling(situation, hand, creditIn(situation)) -
  MARGINS.edge.double -
  (situation.scoring === "MP" ? MARGINS.matchpoints.double : 0);

/** What partner may expect of a double. The higher they are, the fewer tricks it takes to beat them. */
export const typicalDouble = (situation: b.Situation): b.Constraint =>
  b.hcp(
    Math.min(MARGINS.penalty.ownHcp, MARGINS.penalty.sideHcp - situation.outlook().combinedHcp(0)) -
      2 * Math.max(0, b.levelOf(situation.highBid) - 3),
  );

/** Whether defending doubled promises more than any game that we could bid. */
const beatsOurGames = ({ situation, suits }: Stance, hand: b.Hand): boolean => {
  const doubled = defending(situation, hand, situation.highBid, "X", creditIn(situation));
  return [...suits.filter((suit) => situation.us.suits.includes(suit)), b.Notrump as b.Strain].every((strain) => {
    const game = Math.max(b.gameIn(strain), b.cheapest(situation, strain));
    return advantage(situation, doubled, declaring(situation, hand, game, "")) > MARGINS.edge.stack;
  });
};

/** Four or more of their trumps, with honours. */
export const stackIn = (trumps: b.Suit): b.Constraint => b.and(b.length(trumps, 4), b.honours(trumps, 2, 5));

/** With their suit stacked and the balance of strength, a double comes before any thought of our own contract. */
export const trumpStackDoubles = (stance: Stance): readonly b.Rule[] => {
  const { situation, partnerActed, preempted } = stance;
  const { highBid, us, ourContract, risk } = situation;
  const trumps = b.suitOf(highBid);
  if (trumps === undefined || ourContract || risk !== "" || !partnerActed || preempted || us.suits.includes(trumps))
    return [];
  if ((!us.ownsHand && !theyMayStop(situation)) || doubleIsTakeout(situation)) return [];
  const stack = stackIn(trumps);
  const facesPreempt = situation.partner.actions.some(({ terms }) => terms.kind === "preempt");
  // When the deal is ours, or partner has preempted and left the rest to us, good trumps and no fit are reason enough.
  const isExpected = us.ownsHand
    ? b.anyHand
    : facesPreempt
      ? sideHolds(situation, MARGINS.penalty.strengthHcp - 1)
      : b.noHand;
  const fits = b.and(
    isExpected,
    b.honours(trumps, 3, 5),
    ...us.suits.filter(b.isMajor).map((suit) => b.not(b.fitIn(situation, suit))),
  );
  const pays = b.cardTest(
    "a better prospect than our own contract",
    (hand) => doublingGain(situation, hand) > 0 && beatsOurGames(stance, hand),
  );
  return [penaltyDouble(situation, b.and(stack, sideHolds(situation, MARGINS.penalty.stackHcp), b.or(fits, pays)))];
};

/** A side with most of the high cards does not let them play undoubled at a high level. */
export const strengthDoubles = (stance: Stance): readonly b.Rule[] => {
  const { situation, partnerActed } = stance;
  const level = b.levelOf(situation.highBid);
  // Points do not beat a slam that is bid on shape.
  if (level >= 6 && !situation.us.ownsHand) return [];
  if (!partnerActed || !mayDouble(stance) || !(level >= 4 || (level === 3 && situation.balancing))) return [];
  return [penaltyDouble(situation, sideHolds(situation, MARGINS.penalty.strengthHcp + (level === 3 ? 1 : 0)))];
};
