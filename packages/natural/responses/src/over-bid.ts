// Responses to one of a suit when the next player bid.
import * as b from "@bidbox/core";
import { type At, oneOfAMajor, oneOfAMinor, oneOfASuit, opened, table, unpassedHand } from "@bidbox/core";
import { fit, LIMIT_RAISE, limitValues, PREEMPTIVE_RAISE, raisePoints, seldomBelow, simpleFit } from "./counts.ts";
import { cardsOrTrumps, defensive, noClearBid } from "./doubles.ts";
import { MARGINS } from "./margins.ts";
import { forcing, jumpShifts, simpleShifts, TWO_OVER_ONE } from "./new-suits.ts";
import type { Options } from "./options.ts";

const isNaturalNotrump = ({ call, terms }: b.Reading) => b.isNotrump(call) && !terms.artificial;
const notrump = b.callThat(["1N"], isNaturalNotrump);
const overcall = b.callThat(["1S", "2C"], (reading) => b.isBid(reading.call) && !isNaturalNotrump(reading));
const twoSuiter = b.callThat(["2N"], ({ call, terms }) => b.isBid(call) && terms.artificial === true);
const highOvercall = b.callThat(
  ["3S"],
  ({ call, terms }) => b.levelOf(call) > 2 && !b.isNotrump(call) && !terms.artificial,
);

const TWO_NOTRUMP = b.bid(2, b.Notrump);
const isJump = ({ situation, call, suit }: At) => call > b.cheapest(situation, suit);
const noJump = (at: At) => !isJump(at);

/** Game is preemptive while there is room for a limit raise and a cuebid. Otherwise good hands need it too. */
const gameRaises = ({ cuebid, raiseCount }: Options) => {
  const hasRoom = ({ situation, M }: At) => cuebid && situation.highBid < b.bid(2, M);
  const noRoom = (at: At) => !hasRoom(at);
  const weak = ({ M }: At) => b.and(b.length(M, 5), b.hcp(3, 9), seldomBelow(4));
  const worth = raiseCount === "dummy-points" ? b.dummyPoints : b.support;
  const weakOrSound = (at: At) => b.or(weak(at), b.and(b.length(at.M, fit(at)), worth(at.M, 10)));
  const nothingBetter = (at: At) => {
    const { situation, M } = at;
    const mayCuebid = cuebid && situation.highBid < TWO_NOTRUMP;
    const limited = mayCuebid ? b.hcp(0, 10) : b.not(b.slamValues(situation, M, MARGINS.slamInView));
    return b.or(b.and(weak(at), b.or(b.unbalanced, b.hcp(6))), b.and(b.gameValues(situation, M), limited));
  };
  return table`
    #EACH raise, S/O
    4M = [preemptive-raise] ${PREEMPTIVE_RAISE}: ${hasRoom}, ${weak}; when 6+ HCP or UNBAL
    4M = [game-raise] Support, with the strength or the shape for game: ${noRoom}, ${weakOrSound}; when ${nothingBetter}
  `;
};

const majorRaises = (points: string) => table`
  2M = [raise] A simple raise: ${simpleFit}+M, 6-10 ${points} in M, ${seldomBelow(4)}, raise
  3M = [raise] A competitive raise: ${noJump}, ${fit}+M, 8-12 ${points} in M, ${seldomBelow(6)}, raise
`;
const minorRaises = (points: string) => table`
  2m = [raise] A simple raise: ${fit}+m, 6-10 ${points} in m, ${seldomBelow(4)}, raise
  3m = [raise] A competitive raise: ${noJump}, 5+m, 8-12 ${points} in m, ${seldomBelow(6)}, raise
`;

const noSlam = ({ situation, suit }: At) => b.not(b.slamValues(situation, suit));
const noMajorFit = (at: At) => b.isMinor(opened(at).suit) || b.length(opened(at).suit, 0, fit(at) - 1);
const noFit = (at: At) => b.length(opened(at).suit, 0, b.isMinor(opened(at).suit) ? 4 : fit(at) - 1);
/** Facing a major, a double jump would be a splinter. */
const naturalJump = (at: At) => isJump(at) && (b.isMinor(opened(at).suit) || at.call === b.jump(at.situation, at.suit));
const unfitForNotrump = (at: At) => b.not(b.and(stopper(at), b.semiBalanced));

/** Their preempt, or the length of the suit, takes a new suit past 3NT. */
const LONG_MAJOR = table`
  #EACH ${b.inUnbidSuit}, S/O; when ${noSlam}, ${noMajorFit}
  4SH = [long-major] Long {#}, to play: ${noJump}, 6+# 10+ HCP or 7+# 6+ HCP or rarely 5+# 13+ HCP, longest;
      when 7+# or 6+# 12+ HCP or good 6+#
  4SH = [long-major] Long {#}, to play: ${naturalJump}, 7+#, 6-10 HCP; when 8+# or good #
`;
const LONG_MINOR = table`
  4DC = [long-minor] Long {#}, and the values for game: ${b.inUnbidSuit}, ${noJump}, 5+#, longest, 10+ HCP, FG;
      when 6+# 14+ total points or 7+# or 13+ HCP and ${b.not(b.semiBalanced)}, ${unfitForNotrump}, ${noFit}
`;

const noTrap = ({ situation }: At) =>
  b.and(...b.enemySuits(situation).map((suit) => b.or(b.length(suit, 0, 4), b.hcp(17))));

const stopper = ({ situation }: At) => b.enemyStopped(situation);
const isCrowded = ({ situation }: At) => situation.highBid >= TWO_NOTRUMP;

const notrumps = ({ twoNotrump }: Options) => {
  const overTwoOfMajor = (at: At) =>
    twoNotrump === "forcing" && at.situation.highBid >= b.bid(2, b.Hearts) && !isCrowded(at) && unpassedHand(at);
  const hasRoomToInvite = (at: At) => !overTwoOfMajor(at) && !isCrowded(at);
  return table`
    #EACH ${overTwoOfMajor}, ${stopper}
    3N = [3nt] Game values and a stopper: 15-17 HCP, no singleton or void
    2N = [2nt] A stopper and an opening hand: 12-14 HCP, FG
    #EACH ${isCrowded}, ${stopper}
    3N = [3nt] Game values and a stopper: 12-19 HCP; when no singleton or void
    #EACH ${hasRoomToInvite}, ${stopper}
    3N = [3nt] Game values and a stopper: 13-17 HCP, no singleton or void
    2N = [invite] A stopper, and nearly enough for game: 11-12 HCP, INV
    1N = [1nt] A stopper and modest values: 7-10 HCP, response
  `;
};

const noSlamInNotrump = ({ situation }: At) => b.not(b.slamValues(situation, b.Notrump));
const belowNotrumpGame = (at: At) => b.inUnbidSuit(at) && at.call < b.bid(3, b.Notrump) && b.levelOf(at.call) > 1;
const leastToForce = (at: At) => (b.levelOf(at.call) === 2 ? 11 : 13);

/** A good hand must act, unless it lies in wait with their suit, even if no call quite fits. */
const AWKWARD = table`
  #EACH as fallback; when ${noTrap}
  3N = [3nt] Game values and a stopper: rarely 13+ HCP, ${stopper}; when ${noSlamInNotrump}
  cheapest DC = [waiting-minor] ${TWO_OVER_ONE}: ${belowNotrumpGame}, rarely 4+#, ${leastToForce}+ HCP, response, ${forcing}
`;

const CUEBID = "A cuebid: support and the values for game";
/** Few hands can raise a suit that may be a doubleton, so the cuebid takes every strong one that has no other call. */
const mayBeShort = (at: At) => opened(at).length < 3;
const isRealSuit = (at: At) => !mayBeShort(at);
const trumps = (at: At) => b.length(opened(at).suit, fit(at));
const noRaise = ({ x }: At) => (b.isMajor(x) ? "0-3x" : "0-5x");

export const overBid = (options: Options) => {
  const points = raisePoints(options);
  const theirSuit = ({ situation, call, suit }: At) =>
    options.cuebid && call < b.bid(3, b.Notrump) && b.enemySuits(situation).includes(suit);
  const cuebids = (values: string, preferred: string) => table`
    #EACH ${theirSuit}, ART, FG
    cheapest CDHS = [cuebid] A cuebid: game values, looking for a stopper or a fit: ${mayBeShort}, 13+ HCP
    cheapest CDHS = [cuebid] ${CUEBID}: ${isRealSuit}, ${trumps}, ${values}, 9+ HCP, ${seldomBelow(11)};
        when ${preferred}
  `;
  return table`
    ${oneOfASuit}-(${twoSuiter})-
    D = [values-double] Our side has the balance of strength: 10+ HCP, owns the hand; when ${defensive}

    ${oneOfAMajor}-(${overcall})-
    ${gameRaises(options)}
    ${cuebids(`13+ ${points} in M agreeing M`, "any shape")}
    3M = [limit-raise] ${LIMIT_RAISE}: ${isJump}, ${fit}+M, ${limitValues(options)}, raise, INV
    ${majorRaises(points)}
    ${jumpShifts(options)}
    ${LONG_MAJOR}
    ${simpleShifts(options)}
    ${LONG_MINOR}
    ${notrumps(options)}

    ${oneOfAMinor}-(${overcall})-
    ${jumpShifts(options)}
    ${LONG_MAJOR}
    ${simpleShifts(options)}
    ${minorRaises(points)}
    ${LONG_MINOR}
    ${notrumps(options)}
    ${cuebids("13+ HCP agreeing m", "longest m")}
    3m = [limit-raise] ${LIMIT_RAISE}: ${isJump}, ${fit}+m, 11+ ${points} in m, 8-12 HCP, raise, INV

    ${oneOfASuit}-(${twoSuiter})-
    D = [values-double] Our side has the balance of strength: 10+ HCP, owns the hand

    ${oneOfASuit}-(${highOvercall})-
    D = [penalty-double] For penalties, on high cards or trumps: ${cardsOrTrumps}, penalty; when ${noClearBid}

    ${oneOfASuit}-(${overcall})-
    P = [pass] Too weak to act: 0-5 HCP; when ${noRaise}
    ${AWKWARD}

    ${oneOfAMinor}-(${overcall})-
    cheapest CDHS = [cuebid] ${CUEBID}: ${theirSuit}, ${isRealSuit}, rarely 3+m, 13+ HCP, ART, FG, agrees m, as fallback;
        when ${noTrap}

    ${oneOfASuit}-(${notrump})-
    D = [penalty-double] For penalties: our side has the balance of strength: 10+ HCP, penalty, owns the hand

    ${oneOfAMajor}-(${notrump})-
    ${gameRaises(options)}
    ${majorRaises(points)}

    ${oneOfAMinor}-(${notrump})-
    ${minorRaises(points)}

    ${oneOfASuit}-(${notrump})-
    2y = [long-suit] Long {y}, too weak to double: 5+y, 0-9 HCP, ${seldomBelow(5)}, S/O; when 6+y, 5+ HCP
  `;
};
