import * as b from "@bidbox/core";
import { atLevel, below3NT, belowGame, inPartnersSuit, inUnbidSuit } from "@bidbox/core";
import { MARGINS } from "./margins.ts";

/** Partner's preempt in `x`, whether it opened the bidding or was a jump overcall. */
const preempt = b.callThat(["2H", "3S", "2D"], ({ call, terms }, { partner }) => {
  const x = b.suitOf(call);
  return terms.kind === "preempt" && !terms.artificial && partner.actions.length === 0 && x !== undefined && { x };
});

/** The cards that partner's suit is good for. A weak two that is only rarely five cards counts as six. */
const partnersLength = ({ situation: { partner }, x }: b.At) =>
  Math.max(partner.shown.promised().lengths[x][0], partner.shown.expected().chance(x, 6, 13) > 0.5 ? 6 : 5);
/** So many trumps facing six or more, and one more facing five. */
const trumps = (cards: number) => (at: b.At) => cards + Number(partnersLength(at) < 6);

const levelOpened = ({ situation }: b.At) => b.levelOf(situation.partner.last?.call ?? b.Pass);
const overWeakTwo = (at: b.At) => levelOpened(at) === 2;
const singleRaise = (at: b.At) => b.levelOf(at.call) === levelOpened(at) + 1;
const unpassed = ({ situation }: b.At) => !situation.me.passedHand;
const inMajor = ({ x }: b.At) => b.isMajor(x);
const gameValues = ({ situation, x }: b.At, margin: number) =>
  b.gameValues(situation, b.isMajor(x) ? x : b.Notrump, margin);

const tenTrumpsOrGame = (at: b.At) =>
  b.or(
    b.length(at.x, 10 - partnersLength(at)),
    b.and(b.length(at.x, trumps(1)(at)), gameValues(at, overWeakTwo(at) ? MARGINS.gameFacingWeakTwo : 0)),
  );
const soundIfVulnerable = (at: b.At) =>
  !at.situation.us.vulnerable ||
  b.or(gameValues(at, MARGINS.vulnerableSacrifice), b.length(at.x, 11 - partnersLength(at)));
const noSlam = ({ situation, x }: b.At) => b.not(b.slamValues(situation, x));
const gameInterest = (at: b.At) => gameValues(at, MARGINS.gameInterest);
const noGame = (at: b.At) =>
  b.and(b.not(gameValues(at, MARGINS.tooGoodToObstruct)), b.not(b.gameValues(at.situation, at.x)));
const canRuff = (at: b.At) => b.or(b.not(b.flat), b.length(at.x, 4));
const strongEnough = ({ suit }: b.At) =>
  b.or(b.hcp(14), b.exceptionally(b.and(b.hcp(12), b.length(suit, 7), b.goodSuit(suit))));
const noMajorFit = (at: b.At) => !b.isMajor(at.x) || b.length(at.x, 0, trumps(1)(at));
const sideSuit = ({ situation, suit, x }: b.At) => suit !== x && !b.enemySuits(situation).includes(suit);
const belowThreeOfMine = ({ call, x }: b.At) => call < b.bid(3, x);

export const responses = (featureAsk: boolean) => b.table`
  ${preempt}-(any)-
  4x = [game-raise] To play: for game or to obstruct: ${tenTrumpsOrGame}, ${inMajor}, raise, S/O;
    when ${noSlam}, ${soundIfVulnerable}
  cheapest SHDC = [new-suit] A strong hand with five or more {#}, looking for support:
    ${strongEnough}, 5+#, longest, F1, ${inUnbidSuit}, ${below3NT}, ${unpassed}; when (good 6+#) or (16+ HCP), ${noMajorFit}
    (P/D!)
      cheapest HS = [support] Support for partner's major: three cards or more: 3+#, ${inPartnersSuit}, agrees #
      cheapest y = [side-suit] A maximum with a side suit of {y}: 9+ HCP, 4+y, ${belowThreeOfMine}
      cheapest N = [notrump] A maximum, with no suit to raise or show: 9+ HCP, ${atLevel(2, 3)}
      cheapest x = [rebid] Returns to the long suit, with nothing else to show: any hand
  2N = [feature-ask] Interested in game: asks for a feature: 13+ HCP, ART, F1, asks 'feature' in x, ${featureAsk};
    when 2+x, ${gameInterest}, ${overWeakTwo}, ${unpassed}
    (P/D!)
      #EACH answer
      3SHDC = [feature] A maximum with the ace or king of {#}: 9+ HCP, feature, ${sideSuit}, ART, F1
      3N = [maximum] A maximum with no side ace or king to show: 9+ HCP
      3x = [minimum] A minimum: returns to the long suit, whatever else it holds: any hand
  cheapest x = [raise] Extends the preempt: not an invitation:
    raise, S/O, any strength, ${trumps(3)}+x, ${singleRaise}, ${belowGame}; when 4+ HCP, ${noGame}, ${canRuff}
`;
