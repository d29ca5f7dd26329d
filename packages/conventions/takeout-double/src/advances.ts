import * as b from "@bidbox/core";
import { type At, atLevel, inPartnersSuit, inTheirSuit, table, turnWhen } from "@bidbox/core";
import { defends, gamesOverPreempt } from "./high-level.ts";
import { MARGINS } from "./margins.ts";

export const TAKEOUT = "takeout";

/** Over the first double of a one-level bid, the ranges are agreed. */
const isAgreed = ({ highBid, partner, interference }: b.Situation) =>
  b.levelOf(highBid) === 1 && partner.actions.length === 1 && interference !== b.Redouble;
const asked = (examples: readonly string[], test: (situation: b.Situation) => boolean) =>
  turnWhen(examples, (situation) => b.wasAsked(situation, TAKEOUT) && test(situation));
const mustAnswer = asked(["(1D)-D", "(3D)-D"], ({ forced }) => forced);
const overOneBid = asked(["(1D)-D", "(1H)-D"], isAgreed);
const overHigherBid = asked(["(2H)-D"], (situation) => situation.forced && !isAgreed(situation));
const freeToPass = asked(["(1D)-D-(1H)"], ({ forced, interference }) => !forced && interference !== b.Redouble);
const redoubled = asked(["(1H)-D-(R)"], ({ forced, interference }) => !forced && interference === b.Redouble);

/** A balancing partner has already bid two of our points. */
const plus =
  (points: number) =>
  ({ situation: { history, turn } }: At) =>
    points + (history[turn - 3]?.call === b.Pass ? 2 : 0);
const belowGame = (at: At) =>
  isAgreed(at.situation)
    ? b.hcp(0, plus(11)(at))
    : b.and(
        b.shortOfGame(at.situation, MARGINS.simpleAnswer),
        b.not(b.gameValues(at.situation, b.Notrump, MARGINS.simpleAnswerNotrump)),
      );
const nearGame = ({ situation, suit }: At) => b.gameValues(situation, suit, MARGINS.jump);

/** Below game a simple answer is limited, since a better hand would jump or cuebid. */
const mostIfForced = (at: At) =>
  b.levelOf(at.call) > 3 ? 37 : plus(b.isMajor(at.suit) && b.levelOf(at.call) < 3 ? 9 : 11)(at);
const mostIfFree = (at: At) => plus(b.levelOf(at.call) === 3 ? 12 : 10)(at);
const worthFreeBid = ({ call, suit }: At) =>
  ["5+ total points", "6+ total points"][b.levelOf(call) - 1] ?? `9+ total points ${b.isMajor(suit) ? 4 : 5}+#`;

const ourSuits = (situation: b.Situation) => b.suitsExcept(...b.enemySuits(situation));
const bestMajor = (at: At) => {
  const ours = ourSuits(at.situation);
  const noLongMinor = ours.filter(b.isMinor).map((minor) => b.length(minor, 0, 5));
  return !inTheirSuit(at) && b.and(b.longest(at.suit, ours.filter(b.isMajor)), ...noLongMinor);
};
const bestSuit = (at: At) => !inTheirSuit(at) && b.longest(at.suit, ourSuits(at.situation));
const noLongSuit = ({ situation }: At) => b.and(...ourSuits(situation).map((suit) => b.length(suit, 0, 4)));
const threeCards = ({ suit }: At) => b.exceptionally(b.length(suit, 3));
/** Only when they have bid two suits can a hand lack three cards in all the others. */
const twoCards = ({ situation, suit }: At) =>
  b.unbidSuits(situation).length === 2 &&
  b.exceptionally(b.and(b.length(suit, 2, 2), b.longest(suit, b.unbidSuits(situation))));
const theirFirstSuit = ({ situation, suit }: At) => b.enemySuits(situation)[0] === suit;
const forNotrump = ({ situation }: At) =>
  b.and(
    b.enemyStopped(situation),
    b.semiBalanced,
    ...b
      .unbidSuits(situation)
      .filter(b.isMajor)
      .map((major) => b.length(major, 0, 3)),
  );

const JUMP = "A jump in {#}, to show real values";
const MINIMUM = "Answers the double in {#}, and may be very weak";

/** Majors with four cards come first; then the longest suit; and with nothing, the cheapest three-card suit. */
export const advances = (cuebid: boolean) => table`
  ${mustAnswer}-
    P = [penalty-pass] Converts the double to penalties: ${defends}, penalty
    ${(at) => gamesOverPreempt(at).filter(({ terms }) => cuebid || !terms.artificial)}

  ${overOneBid}-
    4M = [game] Five or more trumps and enough for game: 5+M, ${plus(13)}+ total points, 0-15 HCP, agrees M, S/O
    3N = [3nt] Their suit stopped, and enough for game: ${plus(13)}-17 HCP, ${forNotrump}, S/O
    2N = [2nt] Their suit stopped, and nearly enough for game: ${plus(11)}-${plus(12)} HCP, ${forNotrump}, INV
    cheapest CDHS = [cuebid] A cuebid: enough for game, asking the doubler for a suit: ${cuebid}, ${theirFirstSuit},
        ART, FG, ${plus(12)}+ HCP
    1N = [1nt] Their suit stopped, fair values and no major to bid: ${plus(6)}-${plus(10)} HCP, ${forNotrump}
    #EACH 4+#, ${plus(9)}-${plus(11)} HCP, INV
    jump SH = [jump] ${JUMP}: ${bestMajor}
    jump SHDC = [jump] ${JUMP}: ${bestSuit}

  ${overHigherBid}-
    jump M = [jump] ${JUMP}: ${atLevel(3)}, 4+M, 7-${plus(11)} HCP, INV; when ${nearGame}, ${belowGame}

  ${mustAnswer}-
    #EACH 0-${mostIfForced} HCP; when ${belowGame}
    cheapest HS = [minimum] ${MINIMUM}: ${inPartnersSuit}, 3+#
    cheapest SH = [minimum] ${MINIMUM}: 4+#, ${bestMajor}
    cheapest SHDC = [minimum] ${MINIMUM}: 4+#, ${bestSuit}
    cheapest HS = [minimum] ${MINIMUM}: ${inPartnersSuit}, 2+#
    cheapest CD = [minimum] ${MINIMUM}: ${inPartnersSuit}, 3+#
    cheapest x = [minimum] ${MINIMUM}: ${threeCards}
    cheapest x = [minimum] ${MINIMUM}: ${twoCards}

  ${freeToPass}-
    #EACH ${atLevel(1, 3)}, 4+#, ${worthFreeBid}, 0-${mostIfFree} HCP; when ${belowGame}
    cheapest SH = [free-bid] A free bid in {#}: enough to compete: ${bestMajor}
    cheapest SHDC = [free-bid] A free bid in {#}: enough to compete: ${bestSuit}

  ${redoubled}-
    #EACH ${atLevel(1, 3)}, 4+#, 0-${mostIfFree} HCP; when ${belowGame}
    cheapest SH = [free-bid] Runs from the redouble to {#}, promising no strength: ${bestMajor}
    cheapest SHDC = [free-bid] Runs from the redouble to {#}, promising no strength: ${bestSuit}
    #EACH
    cheapest SHDC = [free-bid] Runs from the redouble to {#}, promising no strength: ${atLevel(1, 3)}, ${inPartnersSuit},
        3+#, 0-${mostIfFree} HCP; when ${belowGame}
    P = [no-preference] No suit to suggest: leaves the doubler to run: any hand; when 0-9 HCP, ${noLongSuit}
`;
