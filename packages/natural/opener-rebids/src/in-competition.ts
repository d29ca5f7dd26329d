// Opener's second call when the opponents have taken the room for an ordinary rebid.
import * as b from "@bidbox/core";
import { aJump, atLevel, theirSuitStopped as guarded, table } from "@bidbox/core";
import { isResponse, opening } from "./auctions.ts";
import { lower } from "./row-parts.ts";

/** The higher partner must go to return to the first suit, the more a second one needs. */
const twoSuiters = ({ situation, call, x, z }: b.At) => {
  const preference = b.levelOf(call) + (z > x ? 1 : 0);
  const forBiddingAlone = situation.partner.actions.length > 0 ? 0 : situation.balancing ? 1 : 2;
  const least = 6 + 2 * Math.max(2, preference) + forBiddingAlone;
  return {
    fiveFive: b.and(b.length(z, 5), b.or(b.hcp(least), b.and(b.length(x, 6), b.hcp(least - 4)))),
    fiveFour: preference > 3 ? b.noHand : b.and(b.length(z, 4), b.hcp(least + (preference > 2 ? 4 : 3))),
    light: b.exceptionally(b.and(b.length(z, 5), b.hcp(least - 3))),
  };
};
const twoSuited = (at: b.At) => b.or(...Object.values(twoSuiters(at)));
const worthShowing = (at: b.At) => {
  const { fiveFive, fiveFour } = twoSuiters(at);
  return b.or(fiveFive, b.and(fiveFour, b.isMajor(at.z) ? b.anyHand : b.length(at.x, 5, 5)));
};
const shortInTheirs = ({ situation }: b.At) => b.and(...b.enemySuits(situation).map((suit) => b.length(suit, 0, 2)));
const noMajorFit = ({ situation }: b.At) =>
  b.and(...situation.partner.suits.filter(b.isMajor).map((major) => b.not(b.fitIn(situation, major))));

export const secondSuit = (condition: b.Hole) => table`
  cheapest z = [competitive-second-suit] A second suit, {z}, with extra shape or strength:
    5+x, ${condition}, ${twoSuited}; when ${worthShowing}, ${shortInTheirs}, ${noMajorFit}
`;

/** Partner's double or redouble says that the deal is ours. */
const claim = b.meaning(({ ownsHand }) => ownsHand === true);
const newSuit = b.callThat([], isResponse);
const otherAction = b.callThat(
  [],
  (reading) => !reading.terms.ownsHand && !(isResponse(reading) && b.levelOf(reading.call) <= 2),
);

const penaltyDouble = b.meaning(({ kind, ownsHand }) => kind === "penalty" && !ownsHand);
const belowGame = ({ call }: b.At) => !b.isGame(call);
/** They have outbid the opening, or doubled it for takeout. */
const challenged = ({ situation: { ourContract, rho } }: b.At) => !ourContract || rho.last?.call === b.Double;
const freeToCompete = ({ situation: { us }, call }: b.At) =>
  us.force === undefined && us.agreedSuit === undefined && b.levelOf(call) <= 4;
const safeAlone = ({ situation: { highBid, balancing }, call }: b.At) =>
  !b.isNotrump(highBid) && b.levelOf(call) <= (balancing ? 2 : 1);
const overOneSuit = ({ situation: { ourContract, highBid } }: b.At) => !ourContract && !b.isNotrump(highBid);
const atTwo = ({ situation }: b.At) => b.levelOf(situation.highBid) <= 2;
const higherUp = (at: b.At) => !atTwo(at);
const mayPass = ({ situation }: b.At) => !situation.forced;
const mustBid = ({ situation }: b.At) => situation.forced;
const long = ({ x }: b.At) => (b.isMajor(x) ? 6 : 7);
const noRaise = ({ y }: b.At) => b.isMinor(y) || b.length(y, 0, 2);

export const inCompetition = (strongNotrump: b.Range) => table`
  1x${opening}-(any)-P-(any)-
  #EACH ${challenged}
  cheapest N = [reopening-notrump] Balanced, with a stopper, and strong enough to bid alone:
    BAL, ${strongNotrump} HCP, ${guarded}, ${safeAlone}, as first choice
  ${secondSuit(atLevel(1, 4))}
  3x = [jump-rebid] A jump rebid: six or more {x} and a strong hand:
    6+x, 16+ HCP, ${aJump}, INV, as fallback; when 17+ HCP
  2x = [competitive-rebid] Competes with long {x}, usually six:
    6+x 0-16 HCP or rarely 5+x unbalanced 0-17 HCP, as fallback; when 6+x, 0-16 HCP
  cheapest x = [long-rebid] Competes alone with a long, strong suit of {x}: ${atLevel(3, 4)}, ${overOneSuit}, good 6+x,
    as fallback; when 7+x, 13+ HCP

  1x${opening}-(any)-R/D${claim}-(ny)-
  D = [penalty-double] For penalties: ${atTwo}, 3+y, penalty; when 4+y, 1 of the top 4 in y
  D = [penalty-double] For penalties: ${higherUp}, 2+y, penalty;
    when 4+y and 1 of the top 4 in y or 3+y and 2 of the top 5 in y
  2z = [weak-second-suit] A minimum two-suiter with {z}, unwilling to defend: ${lower}, 5+z, 0-13 HCP
  2x = [weak-rebid] A minimum with long {x}, unwilling to defend: 6+x, 0-13 HCP
  P = [wait] Leaves the next move to partner, who may wish to double: ${mayPass}, any hand;
    when 0-5x 1+y or no singleton or void

  1x${opening}-(3y)-D${penaltyDouble}-(P)-
  #EACH ${b.inUnbidSuit}, F1
  cheapest HS = [unbid-major] Four or more {#}, and too few of their suit to defend: ${belowGame}, 4+#, 0-2y

  1x${opening}-(any)-3y${newSuit}-(any)-
  3x = [rebid] Long {x}, usually six: ${mustBid}, 6+x or rarely 5+x, as fallback; when ${long}+x, ${noRaise}

  1x${opening}-(any)-bid/D/R${otherAction}-(bid)-
  ${secondSuit(freeToCompete)}
`;
