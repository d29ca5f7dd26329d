// Responder's second call after a one-level response and a suit rebid. Stronger hands are left to judgement.
import * as b from "@bidbox/core";
import { theirSuitStopped as guarded, inUnbidSuit, replacing, table, unbidStopped } from "@bidbox/core";
import { OWN_MAJOR } from "./own-major.ts";
import { cards, fit, game, not, opening, PREFERENCE, rebid, response, slam } from "./row-parts.ts";

const RAISE = "A simple raise of opener's second suit";
const INVITES = "Four or more trumps, and nearly enough for game";
const LONG_SUIT = "A weak hand with long {#}";

const reverse = b.meaning(({ kind, forces }) => kind === "rebid" && forces === "round");
const jumpRebid = b.meaning(({ kind, invites }) => kind === "rebid" && invites === true);

const noFit = ({ z }: b.At) => b.length(z, 0, b.isMajor(z) ? 3 : 4);
const minimum = (at: b.At) =>
  b.and(b.not(b.and(b.hcp(10), game("N", "notrumpInView")(at), unbidStopped(at))), noFit(at));
const noGameInOwn = (at: b.At) => b.or(b.hcp(0, 8), b.not(game("y", "minimum")(at)));
/** With a fair hand, a false preference gives a strong partner another turn. */
const prefers = (at: b.At) =>
  b.and(
    b.not(b.and(fit(at), game("x", "minimum")(at))),
    b.or(b.asLongAs(at.x, at.z), b.and(b.hcp(8), b.length(at.z, 0, 3))),
  );
/** A six-card major is worth more than a preference or a raise, unless those find a major-suit fit. */
const noLongMajor = (at: b.At) =>
  at.y === undefined || b.isMinor(at.y) || b.or(b.length(at.y, 0, 5), b.isMajor(at.x) ? fit(at) : b.noHand);
const worthRaising = (at: b.At) =>
  b.isMajor(at.z)
    ? b.and(b.or(b.hcp(9), b.not(b.semiBalanced)), b.not(game("z", "pastRaise")(at)))
    : b.and(b.or(b.hcp(9), b.length(at.z, 5)), b.not(game("N", "pastRaise")(at)));
const betterThanSecondSuit = ({ y, z }: b.At) =>
  b.or(b.length(z, 0, 3), b.isMajor(y) ? b.or(b.length(y, 7), b.goodSuit(y)) : b.noHand);
const stoppedOrAtMost = (most: number) => (at: b.At) => b.or(b.length(at.x, 0, most), unbidStopped(at));
const majorOrNoLongMajor = (at: b.At) => b.isMajor(at.z) || noLongMajor(at);
const noLongMajorFit = ({ x }: b.At) => b.isMinor(x) || b.length(x, 0, 1);
const noMajorRaise = ({ z }: b.At) => b.isMinor(z) || b.length(z, 0, 3);
/** Their double takes the force from a reverse. */
const mayPass = ({ situation }: b.At) => !situation.forced;
const mayForce = ({ situation }: b.At) => !situation.me.passedHand;
const spades = ({ y }: b.At) => y === b.Spades;
/** A reverse shows about 17 points, or the top of an opening that is limited below that. */
const weak = ({ situation }: b.At) => 24 - Math.min(17, b.openingPromise(situation)?.range[1] ?? 17);

const SIGN_OFF = table`
  2y = [sign-off] ${LONG_SUIT}: 6+y, longest, 0-10 HCP, S/O; when ${minimum}, ${noGameInOwn}, ${betterThanSecondSuit}
`;
const PASS = table`P = [pass] A weak hand, content with opener's second suit: 3+z, 0-7 HCP`;

/** A long major that is not quite worth an invitation is still repeated. */
const LONG_MAJOR = table`
  ${OWN_MAJOR}
  2y = [long-major] ${LONG_SUIT}: ${b.ifMajor("y")}, 6+y, 0-10 HCP, S/O, as fallback; when ${not(game("y"))}, ${noFit}
`;

const SUIT_AT_ONE = table`
  3z = [jump-raise] ${INVITES}: 4+z, 9-12 HCP, raise, INV;
    when ${game("z", "nearGame")}, ${not(game("z", "pastJumpRaise"))}
  2z = [raise] ${RAISE}: 4+z, 0-10 HCP, raise; when 7+ HCP, ${not(game("z", "nearGame"))}
  ${SIGN_OFF}
  1S = [spades] Four or more spades, still looking for a fit: ${inUnbidSuit}, ${mayForce}, 4+!s, any strength, F1;
    when ${noFit}
  1N = [1nt] A minimum with no fit: 6-10 HCP, ${guarded};
    when ${noFit}, ${not(fit)}, ${stoppedOrAtMost(3)}, ${noLongMajor}
  2x = [preference] ${PREFERENCE}: 4+x, 0-10 HCP, S/O; when ${minimum}, ${prefers}, ${noLongMajor}
  ${PASS}
`;

const SUIT_AT_TWO = table`
  ${SIGN_OFF}
  2x = [preference] ${PREFERENCE}: 2+x, 0-10 HCP, S/O; when ${minimum}, ${prefers}, ${noLongMajor}
  3z = [raise] ${INVITES}: 4+z, 9-12 HCP, raise, INV; when ${worthRaising}, ${majorOrNoLongMajor}
  ${PASS}
`;

const HAVING_BID_NOTRUMP = table`
  2SHD = [sign-off] ${LONG_SUIT}: ${inUnbidSuit}, 5+#, longest, 0-10 HCP, S/O;
    when ${minimum}, 0-3z, 6+# or 0-1x 0-2z
  3z = [raise] ${INVITES}: 4+z, 8-12 HCP, raise, INV; when ${worthRaising}
`;

const REVERSE = table`
  3z = [weak-raise] ${RAISE}: 4+z, 0-${weak} HCP, agrees z; when ${not(game("z"))}
  2y = [own-suit] Five or more {y}, of any strength: 5+y, F1; when ${noMajorRaise}
  2N = [weak-notrump] A minimum with nothing to show: 0-${weak} HCP; when 0-3z, ${stoppedOrAtMost(2)}
  3x = [weak-preference] ${PREFERENCE}: 3+x, 0-${weak} HCP; when 0-3z
`;

const REPEAT = table`
  2H = [second-suit] Both majors, and at least an invitation:
    5+y, 4+!h, 10+ HCP, ${spades}, ${inUnbidSuit}, ${mayForce}, F1
  2y = [sign-off] Six or more {y} and a weak hand: 6+y, 0-10 HCP, S/O;
    when 0-${cards("x", 1, 2)}x or 7+y, ${not(game("y", "minimum"))}
  2N = [invite] Nearly enough for game in notrump: 11-12 HCP, ${guarded}, INV, as fallback;
    when 0-5y, 0-${cards("x", 1, 3)}x, ${unbidStopped}, ${not(game("N", "pastNotrumpInvitation"))}
`;

export const AFTER_SUIT = table`
  1x${opening}-(any)-1y${response}-(any)-
    1z${rebid}-(P/D!)-
      ${SUIT_AT_ONE}
      ${LONG_MAJOR}
    2z${rebid}-(P/D!)-
      #EACH ${mayPass}
      ${SUIT_AT_TWO}
      ${LONG_MAJOR}
    2x${rebid}-(P/D!)-
      ${REPEAT}
      ${OWN_MAJOR}
      2y = [long-major] Six or more {y} and a weak hand: ${b.ifMajor("y")}, 6+y, 0-10 HCP, S/O, as fallback;
        when 7+y or good y, ${not(game("y"))}, ${noLongMajorFit}
    cheapest z${reverse}-
      ${REVERSE}

  1x${opening}-(any)-1N${response}-(any)-
    2z${rebid}-(P/D!)-
      #EACH ${mayPass}
      ${replacing(SUIT_AT_TWO, HAVING_BID_NOTRUMP)}
    cheapest z${reverse}-
      ${replacing(REVERSE, table`2y = [own-suit] ${false}`)}

  1x${opening}-(any)-1DHSN${response}-(any)-3x${jumpRebid}-(P/D!)-
  3N = [3nt] Accepts the invitation, in notrump: ${b.ifMinor("x")}, 7+ HCP, ${guarded}, S/O, as fallback;
    when 9-13 HCP or 8 HCP 2+x and 1 of the top 3 in x, 0-5!h, 0-5!s, ${unbidStopped}, ${not(slam("x", "slamInView"))}
`;
