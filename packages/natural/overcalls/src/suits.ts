import * as b from "@bidbox/core";
import { type At, table } from "@bidbox/core";
import { isPreempted } from "./auction.ts";
import type { Options } from "./options.ts";
import { tooGoodToPass } from "./too-good-to-pass.ts";

/** A bid is natural in any suit but theirs, though a short minor or one suit of three is still free. */
const freeSuits = (situation: b.Situation): readonly b.Suit[] => {
  const [{ them, opening }, disguise] = [b.asDefended(situation), b.disguiseOf(situation)];
  if (disguise === "hidden-suit" && them.suits.length > 2) return b.SUITS;
  const short = disguise === "short-minor" ? b.suitOf(opening?.call) : undefined;
  return b.SUITS.filter((suit) => !them.suits.includes(suit) || (suit === short && suit !== them.agreedSuit));
};
const free = ({ situation, suit }: At) => freeSuits(situation).includes(suit);
const longestFree = ({ situation, suit }: At) => b.longest(suit, freeSuits(situation));
/** When they have bid two suits, a bid in either is natural. */
const oneOfTheirTwo = (at: At) =>
  b.levelOf(at.situation.highBid) === 1 && b.asDefended(at.situation).them.suits.length === 2 && !free(at);

/** Nobody preempts against a preempt or a passed-out bid, so there a jump shows a good suit and a good hand. */
const jumpsAreWeak = ({ situation }: At) => !situation.balancing && !isPreempted(situation);
const weakJump = (at: At) => jumpsAreWeak(at) && at.call > b.cheapest(at.situation, at.suit) && free(at);
const soundJump = (at: At) =>
  !jumpsAreWeak(at) && b.levelOf(at.call) <= 3 && !b.isNotrump(at.situation.opening?.call) && free(at);
const soundRange = ({ situation }: At): b.Range => (b.levelOf(situation.highBid) === 1 ? [12, 16] : [16, 18]);
const noOtherMajor = ({ situation, suit }: At) =>
  b.and(
    ...b
      .suitsExcept(suit, ...b.asDefended(situation).them.suits)
      .filter(b.isMajor)
      .map((major) => b.length(major, 0, 3)),
  );
const toJump = ({ situation: { us, them } }: At) => (us.vulnerable && !them.vulnerable ? 7 : 5);
const goodIfVulnerable = ({ situation }: At) => (situation.us.vulnerable ? "good" : "fair");
/** The hand of a weak two: no void, no bare ace and no four cards in another major. */
const weakTwoShape = ({ suit }: At) =>
  b.and(
    ...b
      .suitsExcept(suit)
      .flatMap((other) => [
        b.length(other, 1, b.isMajor(other) ? 3 : 13),
        b.not(b.and(b.length(other, 1, 1), b.honours(other, 1, 1))),
      ]),
  );
const WEAK = "A weak jump overcall, with long {#}";

const LEAP = "A preemptive leap to game, with very long {#}";
/** Within two or three tricks of the contract, and with too little outside for slam. */
const worthLeaping = ({ situation, suit }: At) =>
  b.and(b.goodSuit(suit), b.length(suit, b.isMajor(suit) ? 8 : 9), b.hcp(situation.us.vulnerable ? 7 : 5, 12));
const leaps = table`
  #EACH ${weakJump}, 7+#, ${toJump}-14 HCP, preempt; when ${worthLeaping}
  4SH = [leap] ${LEAP}: any shape
  5DC = [leap] ${LEAP}: any shape
  #EACH
`;

const jumpOverPreempt = (at: At) =>
  isPreempted(at.situation) && at.call > b.cheapest(at.situation, at.suit) && free(at);

const practicalJumps = table`
  ${leaps}
  4SH = [strong-game] A jump to game, with long, strong {#} and about nine tricks: ${jumpOverPreempt},
      7+#, good #, 10-18 HCP, as first choice; when 8+# or 14+ HCP, ${noOtherMajor}
  #EACH ${weakJump}, ${toJump}-10 HCP, preempt
  4DC = [weak-jump] ${WEAK}: 8+#, good #
  3SHDC = [weak-jump] ${WEAK}: 7+#; when 8+# or ${goodIfVulnerable} #
  2SHDC = [weak-jump] ${WEAK}: 6#, ${goodIfVulnerable} #
  #EACH
  jump SHDC = [sound-jump] A jump overcall, with six or more good {#} and a good hand: ${soundJump},
      6+#, good #, ${soundRange} HCP, INV, as first choice; when ${noOtherMajor}
`;

const strictJumps = table`
  #EACH ${weakJump}, 6-10 HCP, preempt
  5DC = [leap] ${LEAP}: 8+#, fair #; when 9+#
  4SHDC = [weak-jump] ${WEAK}: 8+#, fair #
  3SHDC = [weak-jump] ${WEAK}: 7+#, fair #
  2SHDC = [weak-jump] ${WEAK}: 6#, 2 of top 3 in #, ${weakTwoShape}
`;

const isLight = (situation: b.Situation) =>
  situation.balancing || (!situation.us.vulnerable && b.disguiseOf(situation) === "strong-opening");

const strictValues = ({ situation, call, suit }: At) => {
  const [level, light] = [b.levelOf(call), isLight(situation)];
  if (level === 5) return b.noHand;
  const least = (level === 1 ? 8 : level === 2 ? 11 : 13) - (light ? 1 : 0);
  return b.and(
    b.hcp(least, 16),
    level > 1 ? b.goodSuit(suit) : light ? b.honours(suit, 1, 5) : b.fairSuit(suit),
    b.length(suit, level > 2 ? 6 : 5),
  );
};

/** Both of them have bid without finding a fit, and opener is still to speak. */
const isSandwiched = ({ lho, rho, them }: b.Situation) =>
  lho.actions.length > 0 && rho.actions.length > 0 && them.agreedSuit === undefined;

const practicalValues = ({ situation, call, suit }: At) => {
  const [level, borrowed] = [b.levelOf(call), isLight(situation) ? 2 : 0];
  const six = b.length(suit, 6);
  const fiveFive = b.or(...b.suitsExcept(suit).map((other) => b.length(other, 5)));
  const caution = situation.us.vulnerable ? 1 : 0;
  // When they have a fit so do we, most likely, and shortage in their suit is the cue to come in.
  const { agreedSuit } = situation.them;
  const short = agreedSuit === undefined ? b.noHand : b.length(agreedSuit, 0, 1);
  if (level === 1)
    return b.and(
      b.hcp(7 - borrowed, 17),
      b.points(9 - borrowed),
      b.or(b.fairSuit(suit), b.hcp(11 - borrowed), b.and(b.unbalanced, b.hcp(9 - borrowed)), six),
    );
  if (level === 2)
    return b.and(
      b.hcp(0, 17),
      b.or(
        b.and(six, b.hcp(10 - borrowed)),
        b.and(six, b.or(b.goodSuit(suit), fiveFive), b.hcp(9 + caution - borrowed)),
        b.and(b.or(short, fiveFive), b.fairSuit(suit), b.hcp(10 + caution - borrowed)),
        b.and(b.hcp((isSandwiched(situation) ? 13 : 11) - borrowed), b.goodSuit(suit), b.unbalanced),
        b.and(b.hcp(13 - borrowed), b.or(b.fairSuit(suit), b.unbalanced)),
      ),
    );
  if (level === 3)
    return b.and(
      b.hcp(0, 18),
      b.or(
        b.and(six, b.hcp(12 - borrowed)),
        b.and(six, b.or(fiveFive, b.and(short, b.goodSuit(suit))), b.hcp(9 + 2 * caution)),
        b.and(b.hcp(14 - borrowed), b.goodSuit(suit)),
        isPreempted(situation) ? b.and(six, b.goodSuit(suit), b.hcp(11 + caution)) : b.noHand,
        isPreempted(situation) && b.isMajor(suit) ? b.and(b.fairSuit(suit), b.unbalanced, b.hcp(14)) : b.noHand,
      ),
    );
  const twoSuited = b.and(fiveFive, b.goodSuit(suit));
  if (level === 5) return b.and(twoSuited, b.points(18), b.or(six, b.hcp(17)));
  const sound = b.and(b.points(16 - borrowed), b.hcp(11, 19));
  if (b.isMinor(suit)) return b.and(sound, b.or(b.and(six, b.goodSuit(suit)), b.and(twoSuited, b.hcp(15))));
  const shortInTheirs = b.or(...situation.them.suits.map((theirs) => b.length(theirs, 0, 1)));
  return b.or(b.and(sound, b.or(six, twoSuited)), b.and(six, b.goodSuit(suit), shortInTheirs, b.hcp(11 + caution, 19)));
};

/** Hands for a Michaels cuebid, where that call has another use. */
const displaced = ({ situation, call }: At) => {
  const disguise = b.levelOf(call) <= 2 && b.disguiseOf(situation);
  return disguise === "short-minor" ? b.and(b.hcp(8, 17), ...b.MAJORS.map((major) => b.length(major, 5))) : b.noHand;
};

/** A notrump opener sits over us with every suit guarded. */
const shapelyOverNotrump = ({ situation, suit }: At) =>
  !b.isNotrump(situation.opening?.call) ||
  b.or(
    b.length(suit, 6),
    b.hcp(16),
    b.and(b.goodSuit(suit), b.or(...b.suitsExcept(suit).map((other) => b.length(other, 5)))),
  );
const mayBeLight = ({ situation }: At) => (isLight(situation) ? " which may be light," : "");

const STYLES = {
  practical: { jumps: practicalJumps, values: practicalValues },
  strict: { jumps: strictJumps, values: strictValues },
};

/** Overcalls in a suit. Jumps are weak, except in the balancing seat and over a preempt. */
export const suitOvercalls = ({ style }: Options) => {
  const { jumps, values } = STYLES[style];
  const worthIt = (at: At) => b.or(values(at), displaced(at), b.exceptionally(tooGoodToPass(at)));
  const seat = (balancing: boolean) => (at: At) =>
    at.situation.balancing === balancing && b.levelOf(at.call) <= 5 && free(at);
  return table`
    ${jumps}
    cheapest CDHS = [their-suit] Natural, although they have bid {#}: ${oneOfTheirTwo}, 6+#, good #, 11-16 HCP, overcall
    cheapest SHDC = [overcall] An overcall,${mayBeLight} with five or more {#}: ${seat(false)},
        5+#, ${longestFree}, ${worthIt}, ${shapelyOverNotrump}, overcall
    cheapest SHDC = [balance] A balancing overcall, which may be light, with five or more {#}: ${seat(true)},
        5+#, ${longestFree}, ${worthIt}, ${shapelyOverNotrump}, overcall
  `;
};
