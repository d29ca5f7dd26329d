import * as b from "@bidbox/core";
import { type At, table } from "@bidbox/core";
import { firstChance, isPreempted } from "./auction.ts";
import type { Options } from "./options.ts";

const isSuitKnown = (situation: b.Situation) => b.asDefended(situation).them.suits.length > 0;

/** Their bidding has reached a level, in suits that we know or that an artificial bid hides. */
const over = (example: string, level: number, test: (situation: b.Situation) => boolean = () => true) =>
  firstChance([example], (situation) => {
    if (Math.min(3, b.levelOf(situation.highBid)) !== level || !test(situation)) return false;
    const disguise = b.disguiseOf(situation);
    const isReal = disguise === "hidden-suit" || (disguise !== "strong-opening" && isSuitKnown(situation));
    return isReal && !situation.history.some(({ call }) => b.isNotrump(call));
  });

/** Until their suit is known, any in which opener is likely to be long needs a guard, and none may be short. */
const guarded = ({ situation }: At) => {
  if (isSuitKnown(situation)) return b.enemyStopped(b.asDefended(situation));
  const { lengths } = (situation.opener === "lho" ? situation.lho : situation.rho).shown.expected();
  return b.and(b.stopped(...b.SUITS.filter((suit) => lengths[suit] > 3.75)), b.semiBalanced);
};
const theirSuit = ({ situation }: At) => (isSuitKnown(situation) ? "their suit" : "any likely suit of theirs");

const unbidMajors =
  (least: number, most: number) =>
  ({ situation }: At) =>
    b.and(
      ...b
        .unbidSuits(b.asDefended(situation))
        .filter(b.isMajor)
        .map((major) => b.length(major, least, most)),
    );

const base =
  (range: b.Range) =>
  ({ call }: At): b.Terms => ({
    notrumpBase: { level: b.levelOf(call), range, conventions: b.levelOf(call) < 3 },
  });

const noGoodMajor = ({ situation }: At) =>
  b.or(
    b.hcp(17),
    b.and(
      ...b
        .unbidSuits(b.asDefended(situation))
        .filter((suit) => b.isMajor(suit) && b.levelOf(b.cheapest(situation, suit)) === 1)
        .map((major) => b.not(b.and(b.length(major, 5), b.goodSuit(major)))),
    ),
  );

/** A light hand, or a minimum with a good suit, does better to bid its major, and a strong one to double in search of a fit. */
const balanced = (call: string, range: b.Range, condition: b.Hole = true) => table`
  ${call} = A balanced hand, with ${theirSuit} stopped: ${condition}, ${range} HCP, BAL, ${base(range)};
      when ${range[0] < 12 ? unbidMajors(0, 4) : call === "1NT" ? noGoodMajor : true}
`;
/** A major is worth looking for, unless the hand is too long in their suit to double and cannot bid it below game. */
const noBetterStrain = (at: At) => {
  const { situation } = at;
  const { them } = b.asDefended(situation);
  const biddable = b.unbidSuits(situation).filter((suit) => b.isMajor(suit) && b.cheapest(situation, suit) < at.call);
  const offShape = b.and(b.or(...them.suits.map((suit) => b.length(suit, 3))), b.hcp(0, 17));
  return b.or(unbidMajors(0, 3)(at), b.and(offShape, ...biddable.map((major) => b.length(major, 0, 4))));
};
/** Over a preempt a long minor will do. Partner may transfer over 2NT, so that has two of an unbid major. */
const cramped = (call: string, range: b.Range, condition: b.Hole = true) => table`
  ${call} = A strong hand for notrump, with ${theirSuit} stopped: ${condition}, ${range} HCP, ${base(range)},
      6+m or no singleton or void, 1+!c, 1+!d, 1-5!h, 1-5!s, ${call === "3NT" || unbidMajors(2, 5)};
      when ${call === "2NT" || noBetterStrain}
`;
const balancing = ({ situation }: At) => situation.balancing;
const direct = (at: At) => !balancing(at);

/** Notrump overcalls, which come before a double or a suit. */
export const notrumpOvercalls = ({ notrumpRange, balancingNotrumpRange }: Options) => table`
  #EACH ${guarded}, as first choice

  ${over("(1H)", 1)}-
    ${balanced("1NT", notrumpRange, direct)}
    ${balanced("1NT", balancingNotrumpRange, balancing)}
    ${balanced("2NT", [19, 20])}
    ${balanced("3NT", [21, 24])}

  ${over("(1H)-(2H)", 2, (situation) => !isPreempted(situation))}-
    ${balanced("2NT", [17, 19])}

  ${over("(2H)", 2, isPreempted)}-
    ${cramped("2NT", [15, 18], direct)}
    ${cramped("2NT", [14, 18], balancing)}
    ${cramped("3NT", [19, 24])}

  ${over("(3D)", 3, isPreempted)}-
    ${cramped("3NT", [16, 22])}

  #EACH

  ${over("(3D)", 3, isPreempted)}-
    3N = A strong hand for notrump, with ${theirSuit} stopped: ${guarded}, 16-22 HCP, ${base([16, 22])},
        1+!c, 1+!d, 1-5!h, 1-5!s, as fallback
`;
