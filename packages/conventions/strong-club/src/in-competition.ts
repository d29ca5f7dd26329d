import * as b from "@bidbox/core";
import { atLevel, below3NT, inUnbidSuit, longestUnbid, theirSuitStopped } from "@bidbox/core";
import { base, cheapestCuebid, longerMajor, notPositive } from "./shared.ts";

const theirLevel = ({ situation }: b.At) => b.levelOf(situation.highBid);
const belowFour = (at: b.At) => theirLevel(at) <= 3;
const aboveThree = (at: b.At) => theirLevel(at) > 3;
const roomToCuebid = (at: b.At) =>
  theirLevel(at) < 3 && b.enemySuits(at.situation).some((suit) => b.cheapest(at.situation, suit) < b.bid(3, b.Notrump));
const mostForDouble = (at: b.At) => (roomToCuebid(at) ? 7 : 37);
const keeps3NT = (at: b.At) => below3NT(at) || b.isGame(at.call);
const passes3NT = (at: b.At) => !keeps3NT(at);
const noJump = ({ situation, call, suit }: b.At) => call === b.cheapest(situation, suit);
const longEnough = ({ call, suit }: b.At) => b.length(suit, b.levelOf(call) === 2 ? 6 : 7);
/** Seven cards, or six good ones in a major, are bid even when there is no room for a weak jump. */
const positiveValues = ({ suit }: b.At) => {
  const goodMajor = b.isMajor(suit) ? b.and(b.hcp(6), b.length(suit, 6), b.goodSuit(suit)) : b.noHand;
  return b.or(b.hcp(8), b.exceptionally(b.or(b.and(b.hcp(5), b.length(suit, 7)), goodMajor)));
};
const unfitToDefend = ({ situation, suit }: b.At) =>
  b.or(b.length(suit, 7), b.and(b.goodSuit(suit), ...b.enemySuits(situation).map((theirs) => b.length(theirs, 0, 1))));

const theirContract = (at: b.At) => !at.situation.ourContract && belowFour(at);
const facingValues = ({ situation }: b.At) => situation.partner.last?.call === b.Double;
/** Partner's double must be answered, if need be in a four-card suit. */
const mustBid = (at: b.At) => facingValues(at) && !b.rhoBid(at.situation);
const mayPass = (at: b.At) => !mustBid(at);
const limited = (at: b.At) => (facingValues(at) ? b.and(b.hcp(0, 19), b.shortOfGame(at.situation)) : b.hcp(0, 21));
const safe = (at: b.At) =>
  mustBid(at)
    ? b.levelOf(at.call) <= 4
    : b.levelOf(at.call) < 3 || (b.levelOf(at.call) === 3 && b.or(b.length(at.suit, 6), b.points(20)));
const notrumpRange = (at: b.At): b.Range => (b.levelOf(at.call) === 1 || mustBid(at) ? [16, 19] : [19, 21]);
const notrumpBase = (at: b.At) => base(b.levelOf(at.call), notrumpRange(at), false);
const needsHelp = (at: b.At) => b.and(b.not(limited(at)), b.or(b.not(theirSuitStopped(at)), b.unbalanced));
const takeoutShape = (at: b.At) => {
  const theirs = b.enemySuits(at.situation);
  if (theirs.length === 0 || b.suitOf(at.situation.highBid) === undefined) return false;
  return b.or(b.and(b.hcp(theirLevel(at) < 3 ? 16 : 18), ...theirs.map((suit) => b.length(suit, 0, 2))), b.hcp(20));
};
/** Trumps and their level come to a total. */
const trumpsTo = (total: number) => (at: b.At) => {
  const doubled = b.enemySuits(at.situation).find((suit) => suit === b.suitOf(at.situation.highBid));
  return doubled !== undefined && b.length(doubled, total - theirLevel(at));
};
/** The games that responder can make are left to judgement. */
const noGame = ({ situation }: b.At) => b.or(b.hcp(0, 4), b.shortOfGame(situation));

export const inCompetition = b.table`
  (bid)-
  P = [bust] Too weak to act: 0-4 HCP, S/O
  jump SHDC = [weak-jump] Six or more {#}, and too weak for a positive response:
    5-7 HCP, 6+#, ${longestUnbid()}, ${keeps3NT}, ${atLevel(2, 4)}; when ${longEnough}
  cheapest SHDC = [positive-suit] A positive response with five or more {#}:
    5+#, ${positiveValues}, ${longestUnbid()}, FG, ${atLevel(1, 4)}, ${keeps3NT}
  cheapest N = [positive-notrump] A positive response with their suit stopped:
    8+ HCP, ${theirSuitStopped}, FG, ${below3NT}
  cheapest N = [positive-notrump] A positive response with their suit stopped:
    8-13 HCP, ${theirSuitStopped}, FG, ${atLevel(3)}
  cheapest DC = [positive-suit] A positive response with five or more {#}:
    5+#, ${positiveValues}, ${longestUnbid()}, FG, ${passes3NT}
  5SHDC = [positive-suit] A positive response with five or more {#}:
    6+#, ${positiveValues}, ${longestUnbid()}, FG, ${noJump}; when ${unfitToDefend}
  cheapest CDHS = [cuebid] A positive response with no long suit and no stopper:
    8+ HCP, ART, FG, ${cheapestCuebid}, ${roomToCuebid}
  D = [penalty-double] Some values, and opener will usually pass: 5+ HCP, penalty, ${aboveThree}
  D = [values] Some values, with no suit to bid: not for penalties: 5-${mostForDouble} HCP, ART, ${belowFour}

  (any)-${notPositive}-(any)-
  #EACH ${theirContract}; when ${limited}
  cheapest SH = [suit] The strong hand's real suit: {#}: 5+#, ${longestUnbid()}; when ${safe}
  cheapest N = [notrump] Balanced or nearly so, with their suit stopped:
    no singleton or void, ${notrumpRange} HCP, ${theirSuitStopped}, ${atLevel(1, 2)}, ${notrumpBase}
  cheapest DC = [suit] The strong hand's real suit: {#}: 5+#, ${longestUnbid()}; when ${safe}
  #EACH ${theirContract}, ${mustBid}
  P = [penalty-pass] Length in their suit: for penalties: ${trumpsTo(6)}, penalty
  cheapest HSCD = [suit] The strong hand's real suit: {#}: 4+#, ${inUnbidSuit}, ${atLevel(1, 4)}; when ${limited}
  cheapest CDHS = [game-force] A cuebid: game values, looking for a stopper or a fit:
    18+ HCP, ART, FG, ${cheapestCuebid}; when ${needsHelp}
  #EACH ${theirContract}, ${mayPass}
  D = [takeout] For takeout: short in their suit, or too strong to pass:
    takeout, ${takeoutShape}, F1, asks 'strong-club-takeout', ${{ overrides: ["takeout-double"] }}
    (P/R!)
      P = [penalty-pass] Length in their suit: for penalties: ${trumpsTo(7)}, penalty
      #EACH ${atLevel(1, 4)}; when ${noGame}
      cheapest M = [answer] Answers the double in {#}, and may be very weak: 4+#, ${longerMajor}
      cheapest N = [stopper] Some values, with their suit stopped:
        5-7 HCP, no singleton or void, ${theirSuitStopped}, ${atLevel(1, 2)}
      cheapest HSCD = [answer] Answers the double in {#}, and may be very weak: ${longestUnbid(4)}
`;
