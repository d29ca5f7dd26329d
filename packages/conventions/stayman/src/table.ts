import * as b from "@bidbox/core";
import { MARGINS } from "./margins.ts";

export const settings = {
  style: b.setting(
    b.option.oneOf("flexible", "strict"),
    "flexible",
    "Flexible also asks with five-four in the majors or a slam-going minor, and values a fit by judgement; strict keeps to a four-card major and the count",
    {
      flexible: "Responder also asks with five-four in the majors or a slam-going minor",
      strict: "Responder asks only with a four-card major and the count to invite",
    },
  ),
  garbage: b.setting(b.option.flag, true, "In the flexible style, a weak hand short in clubs asks too"),
};
export type Options = b.OptionsOf<typeof settings>;

const { invite, game, slamTry, slam } = b.notrumpSteps;
const STAYMAN = "Stayman: asks for a four-card major, and usually holds one";

const unbidMajors = ({ situation }: b.At) => b.MAJORS.filter((major) => !b.enemySuits(situation).includes(major));
const fourCardMajor = (at: b.At) => b.or(...unbidMajors(at).map((major) => b.length(major, 4, 4)));
const noLongMajor = (at: b.At) => b.and(...unbidMajors(at).map((major) => b.length(major, 0, 4)));
const over1NT = ({ situation }: b.At) => situation.us.notrumpBase?.level === 1;
const overTwoNotrump = ({ situation }: b.At) => situation.us.notrumpBase?.level === 2;
const shapeToAsk = (at: b.At) => (over1NT(at) ? b.not(b.flat) : b.anyHand);
const shapelyOver3NT = ({ call }: b.At) => (b.levelOf(call) === 4 ? b.and(b.unbalanced, b.hcp(2)) : b.anyHand);
const seldomWeak = (at: b.At) => b.or(b.hcp(invite()(at) || 0), b.exceptionally(b.anyHand));
const seldomOverMajor = (at: b.At) => (unbidMajors(at).length === 2 ? b.anyHand : b.exceptionally(b.anyHand));
const theirs = ({ situation, suit }: b.At) => b.enemySuits(situation).includes(suit);
const notTheirs = (at: b.At) => !theirs(at);
const below3NT = ({ call }: b.At) => call < b.bid(3, b.Notrump);

const asks = (garbage: boolean) => ({
  flexible: b.table`
    cheapest C = [ask] !${STAYMAN}: ${invite()}+ HCP, ${fourCardMajor}, ${noLongMajor}, ${shapeToAsk}
    cheapest C = [ask] !${STAYMAN}: ${game()}+ HCP, ${fourCardMajor}, ${shapeToAsk}
    cheapest C = [ask] !${STAYMAN}: ${invite()}+ HCP, 5!s, 4!h
    2C = [ask] !${STAYMAN}: 0-1!c, 4-6!d, 3-4!h, 3-4!s, ${fourCardMajor}, ${seldomWeak}, ${garbage}
    2C = [ask] !${STAYMAN}: ${slamTry(-1)}+ TP, 5+m, UNBAL, ${noLongMajor}, ${seldomOverMajor}
  `,
  strict: b.table`
    cheapest C = [ask] !${STAYMAN}: ${invite()}+ HCP, ${fourCardMajor}, ${noLongMajor}
    cheapest C = [ask] !${STAYMAN}: ${invite(-1)}+ HCP, both majors, ${fourCardMajor}, ${noLongMajor}
  `,
});

const isCuebid = (call: b.Call, before: b.Situation) =>
  b.rhoBid(before) && b.enemySuits(before).some((suit) => suit === b.suitOf(call));
const stayman = b.callThat(
  ["1N-2C", "2N-3C"],
  ({ call, terms }, before) => terms.asks?.topic === "four-card-major" && !isCuebid(call, before),
);
const levelAsked = ({ situation }: b.At) => b.levelOf(situation.partner.last?.call ?? b.Pass);
/** Only the ask at the two level may come from a hand that means to pass the answer. */
const forcingOver2NT = (at: b.At) => (levelAsked(at) === 3 && at.situation.us.force !== "game" ? "F1" : "");
const forcingIfHigh = (at: b.At) => (levelAsked(at) > 2 ? "F1" : "");
const sameLevel = (at: b.At) => b.levelOf(at.call) === levelAsked(at);
const clubsDoubled = ({ situation }: b.At) => b.suitOf(situation.highBid) === b.Clubs;
const noMajor = (at: b.At) => (unbidMajors(at).length < 2 ? "No four cards in an unbid major" : "No four-card major");

const found = ({ situation: { partner } }: b.At) =>
  partner.last?.terms.artificial ? undefined : b.suitOf(partner.last?.call);
const raised = (at: b.At) => at.suit === found(at);
const denied = (at: b.At) => found(at) === undefined;
const noFit = (at: b.At, major = found(at)) => (major === undefined ? b.anyHand : b.length(major, 0, 3));
const noGame = (at: b.At, major = found(at)) =>
  major === undefined ? b.anyHand : b.not(b.gameValues(at.situation, major, MARGINS.gameWhenWeak));
const noSlam = (at: b.At) =>
  b.or(b.hcp(0, slamTry(-1)(at) || 0), b.not(b.slamValues(at.situation, b.Notrump, MARGINS.slam)));
const leastFor3NT = (at: b.At) => (over1NT(at) ? game()(at) : 0);
/** Over hearts, opener may still have spades to bid. */
const finalUnlessHearts = (at: b.At) => ({ signsOff: found(at) !== b.Hearts });

const sequels = (isFlexible: boolean) => b.table`
  (P/D!)
  P    = [weak-pass] Weak: content with the answer: 0-${invite(-1)} HCP, S/O, ${isFlexible}, ${over1NT}; when ${noGame}
  #EACH ${!isFlexible}, ${raised}, 4+#, agrees #
  4HS  = [fit-game] A fit and enough for game: ${game()}-${slamTry(-1)} HCP, S/O
  3HS  = [fit-invite] A fit, inviting game: 0-${game(-1)} HCP, INV
  #EACH ${noFit}
  3M   = [long-major] Five or more {M} and enough for game: 5+M, ${game()}+ HCP, FG
  2M   = [long-major-invite] Five {M}, inviting game: 5+M, ${invite()}-${game(-1)} HCP, INV
  3CD  = [minor-slam-try] Five or more {#} and slam interest: 5+#, UNBAL, ${game()}+ HCP, FG;
         when ${slamTry(-2)}+ HCP or ${game(1)}+ HCP 6+#
  4CD  = [minor-slam-try] Five or more {#} and slam interest: ${overTwoNotrump}, 5+#, longest, UNBAL, ${game()}+ HCP, F1,
         yields; when ${slamTry(-2)}+ HCP
  4N   = [quantitative] No fit, inviting 6NT: ${slamTry()}-${slam(-1)} HCP, QUANT, ${denied}
  3N   = [no-fit-game] No fit yet, and enough for game: ${leastFor3NT}-${slam(-1)} HCP, ${finalUnlessHearts};
         when ${noSlam}
  2N   = [no-fit-invite] No fit yet, inviting game: 0-${game(-1)} HCP, INV
`;

const overTheirBid = (then?: b.Hole) => b.table`
  (bid)-
  cheapest HS = [major] Four or more {#}: 4+#, answer, ${notTheirs}, ${sameLevel}
    ${then}

  (nx!)-
  D = [penalty-double] Penalty: four good cards or more in their suit: good 4+x, any strength, penalty

  (bid)-
  P = [pass] No major to show at this level: any hand
`;

const REDOUBLE = b.table`R = [redouble] To play: good clubs: good 5+!c, offers !c, ${clubsDoubled}`;

export const table = ({ style, garbage }: Options, then = sequels(style === "flexible")) => b.table`
  ${b.naturalNotrump}-(P/D!)-
  #EACH ART, F1, asks 'four-card-major', as fit ask, offers no suit, ${shapelyOver3NT}
  ${asks(garbage)[style]}

  ${stayman}-
  (P/D!)
    #EACH answer
    cheapest HS = [major] Four or more {#}: 4+#, ${notTheirs}, ${forcingOver2NT}
      ${then}
    ${REDOUBLE}
    cheapest D = [denial] !${noMajor}: any hand, ART, ${forcingIfHigh}
      ${then}
  ${overTheirBid(then)}

  ${b.naturalNotrump}-(bid)-
  cheapest CDHS = [cuebid] !A cuebid in place of Stayman: enough for game, with a four-card major: ${theirs},
      ART, FG, ${below3NT}, asks 'four-card-major', ${game()}+ HCP, ${fourCardMajor}; when 0-3#, ${noLongMajor}
    (P/D!)
      #EACH answer
      cheapest M = [major] Four or more {M}: 4+M
      ${REDOUBLE}
      3N = [denial] ${noMajor}: any hand
    ${overTheirBid()}
`;
