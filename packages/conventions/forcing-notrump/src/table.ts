import * as b from "@bidbox/core";
import { atLevel, inUnbidSuit } from "@bidbox/core";

export const settings = {
  semiForcing: b.setting(b.option.flag, false, "Opener may pass 1NT with a balanced minimum", {
    true: "1NT is semi-forcing: opener may pass with a balanced minimum",
    false: "1NT forces for a round",
  }),
};
export type Options = b.OptionsOf<typeof settings>;

const fiveCardMajor = ({ situation }: b.At) => (b.openingPromise(situation)?.length ?? 0) >= 5;
const unpassed = ({ situation }: b.At) => !situation.me.passedHand;
const lowerSuit = (at: b.At) => inUnbidSuit(at) && at.suit < at.M;
const overSpades = ({ M }: b.At) => M === b.Spades;
/** Four spades and five hearts, too weak to reverse. */
const stuck = b.exceptionally(b.and(b.length(b.Clubs, 2), b.length(b.Spades, 4), b.length(b.Hearts, 5)));

const rebidOf = ({ situation }: b.At) => b.suitOf(situation.partner.last?.call) ?? b.Clubs;
const misfit = (at: b.At) => b.and(b.length(at.M, 0, 1), b.length(rebidOf(at), 0, b.levelOf(at.call) === 2 ? 3 : 2));
const sixOrMisfit = (at: b.At) => b.or(b.length(at.suit, 6), misfit(at));
const sevenOrMisfit = (at: b.At) => b.or(b.length(at.suit, 7), rebidOf(at) === at.M ? b.noHand : misfit(at));
const usuallyTwo = ({ M }: b.At) => b.or(b.length(M, 2), b.exceptionally(b.length(M, 1)));
/** With a doubleton, going back keeps the bidding open for an opener who may hold 18. */
const goesBack = (at: b.At) => {
  const rebid = rebidOf(at);
  const staysPut = b.isMajor(rebid) ? b.length(rebid, 4) : b.and(b.length(rebid, 5), b.hcp(0, 7));
  return b.and(b.not(staysPut), b.or(b.length(at.M, 2), b.length(rebid, 0, 2)));
};
/** Whatever the opponents have done, the raise must still be shown. Over two of the major, 3M has another meaning. */
const crowded = ({ situation, M }: b.At) =>
  situation.contested &&
  !situation.us.force &&
  situation.risk === "" &&
  (b.rhoBid(situation) || situation.partner.last?.call !== b.bid(2, M));

/** Three trumps were too good for a simple raise, or responder would have made one. A weak hand only gives preference. */
const limitRaise = b.table`
  3M = [limit-raise] A limit raise with three trumps: 3+M, 10+ dummy points in M, raise, INV
`;

/** Without a jump, a new suit is an escape from a misfit. */
const withNoFit = b.table`
  jump CDH = [one-suiter] A maximum with long {#}: 6+#, 10+ HCP, INV, ${lowerSuit}, ${atLevel(3)}
  2N = [2nt] A maximum with no fit: 11+ HCP, INV
  2HD = [long-suit] Long {#}, to play: 5+#, 0-10 HCP, S/O, ${lowerSuit}; when ${sixOrMisfit}
  cheapest HDC = [long-suit] Long {#}, to play: 6+#, 0-10 HCP, S/O, ${lowerSuit}, ${atLevel(3)};
    when 0-1M, ${sevenOrMisfit}
  2M = [preference] Prefers {M}, usually with a doubleton: ${usuallyTwo}, 0-10 HCP; when ${goesBack}
  P  = [pass] Content to play here: 0-10 HCP
`;

/** A balanced hand that would accept an invitation must keep the bidding open. */
const SEMI_FORCING = b.table`
  P  = [balanced-minimum] A minimum with no second suit to show: 0-13 HCP, BAL or 4522
  #EACH BAL, 14-15 HCP, rebid
  2D = [minor] The better minor, {#}, which may be only three cards: 3+!d, !d longer than !c
  2C = [minor] The better minor, {#}, which may be only three cards: 3+!c
`;

/** Opener makes any natural rebid first. What is left bids its longer minor, or clubs with three of each. */
export const table = ({ semiForcing }: Options) => b.table`
  1M-
  1N = [response] !The ${semiForcing ? "semi-forcing" : "forcing"} notrump: too weak to insist on game,
    and perhaps a limit raise with three trumps: response, ${semiForcing ? undefined : "F1"}, ${fiveCardMajor}, ${unpassed},
    (6-12 HCP, 0-2M, 0-3!s) or (3M, 8-12 HCP, 11-12 dummy points in M) or (3M, 10-12 HCP, 10 dummy points in M)
    (P)
      ${semiForcing && SEMI_FORCING}
      #EACH 0-18 HCP, rebid, as waiting bid
      2D = [minor] The better minor, {#}, which may be only three cards: 3+!d, !d longer than !c
      2C = [minor] The better minor, {#}, which may be only three cards: 3+!c
      2C = [minor] The better minor, {#}, which may be only three cards: ${stuck}
    (any)-2m-(P/D!)-
      ${limitRaise}
      3m = [raise] A good raise in {m}: 5+m, 9+ HCP, agrees m, INV; when (UNBAL) or (10 HCP)
      ${withNoFit}
    (any)-2M-(P/D!)-
      4M = [game] A maximum that the fit in {M} makes worth game: 2+M, agrees M, S/O,
        (3+M, 10+ dummy points in M) or (12+ HCP)
      3M = [raise] A good raise in {M}: 2+M, 8+ HCP, 10+ dummy points in M, agrees M, INV; when 10+ HCP
      ${withNoFit}
    (any)-2H-(P/D!)-
      #EACH ${overSpades}
      ${limitRaise}
      4H = [game] A maximum that the fit in hearts makes worth game: 4+!h, 13+ dummy points in !h, agrees !h, S/O
      3H = [raise] A good raise in hearts: 4+!h, 8+ HCP, 10+ dummy points in !h, agrees !h, INV
      ${withNoFit}
    (any)-any-(any)-
      #EACH ${crowded}
      ${limitRaise}
`;
