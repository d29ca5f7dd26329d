// Responder's second call after a new suit at the one level and opener's notrump rebid.
import * as b from "@bidbox/core";
import { table } from "@bidbox/core";
import type { Options } from "./options.ts";
import { OWN_MAJOR } from "./own-major.ts";
import { cards, fit, game, not, opening, response, slam } from "./row-parts.ts";

const { invite, game: enough } = b.notrumpSteps;
const balanced = b.meaning(({ kind, notrumpBase }) => kind === "rebid" && notrumpBase !== undefined);

const lower = ({ y, suit }: b.At) => suit < y;
const higher = ({ y, suit }: b.At) => suit > y;
const forGame = (at: b.At) => b.or(b.hcp(enough()(at) || 0), game("N", "force")(at));
/** Both majors have no invitation, and the chance of a fit makes up for a point. */
const forJumpShift = (at: b.At) => b.or(forGame(at), b.isMajor(at.z) ? b.hcp(enough(-1)(at) || 0) : b.noHand);
const weak = not(game("y", "weak"));
const needsSecondSuit = (at: b.At) =>
  b.or(b.length(at.y, 5, 5), b.isMajor(at.z) ? b.length(at.z, 5) : slam("y", "slamHope")(at));
const saferThanNotrump = ({ y, z }: b.At) => b.or(b.isMajor(z) ? b.length(y, 5, 5) : b.noHand, b.length(z, 5));
const playsBetterInSuit = ({ y }: b.At) =>
  b.or(b.length(y, 6), b.not(b.semiBalanced), b.isMajor(y) ? b.and(b.hcp(0, 8), b.fairSuit(y)) : b.noHand);
const fiveOrSlam = (at: b.At) => b.or(b.length(at.y, 5, 5), slam("y", "slamHope")(at));
const noMajorFit = ({ x }: b.At) => b.isMinor(x) || b.length(x, 0, 2);

const REVERSE = table`
  2z = [reverse] A reverse into {z}, with the values for game:
    4+z, ${higher}, y longer than z, ${invite()}+ HCP, FG; when ${forGame}
`;

const SIGN_OFFS = table`
  #EACH 0-${invite(-1)} HCP, S/O; when ${weak}
  2y = [sign-off] A weak hand with five or more {y}: 5+y; when ${playsBetterInSuit}
  2x = [preference] A weak hand with support for opener's suit: ${cards("x", 3, 4)}+x; when ${fit}, unbalanced
`;

const AFTER_1NT = {
  "sign-off": table`
    ${REVERSE}
    3z = [jump-shift] A jump shift in {z}, with the values for game: ${lower}, 5+y, 4+z, ${invite()}+ HCP, FG;
      when ${forJumpShift}, ${needsSecondSuit}
    2z = [second-suit] A second suit, {z}, without the values for game: ${lower}, 5+y, 4+z, 0-${invite()} HCP;
      when ${not(game("N", "nearGame"))}, ${saferThanNotrump}
    ${SIGN_OFFS}
  `,
  invitational: table`
    ${REVERSE}
    3x/3z = [jump-invite] Long {#}, and nearly enough for game:
      5+#, ${lower}, ${invite(-1)}-${enough(-1)} HCP, INV; when 6+#
    2z = [suit-invite] A second suit, {z}, and nearly enough for game:
      5+y, 4+z, ${lower}, ${invite(-1)}-${invite()} HCP, INV
    ${SIGN_OFFS}
    3N = [3nt] Enough for game: ${enough()}-${enough(4)} HCP, no singleton or void, 0-5y, ${noMajorFit}, S/O
    2N = [invite] Asks partner to bid 3NT with a maximum: ${invite()}-${enough(-1)} HCP, 0-5y, ${noMajorFit}, INV
  `,
};

const AFTER_2NT = {
  forcing: table`
    P = [pass] Too weak for game, even facing this rebid: 0-5 HCP, 0-5y
    #EACH any strength, FG
    3z = [second-suit] A second suit, {z}, looking for a fit: ${b.ifMajor("z")}, 4+z; when 0-5y
    3y = [own-suit] Five or more {y}, looking for support: ${b.ifMajor("y")}, 5+y; when ${fiveOrSlam}
    3x = [preference] Support for opener's suit, with slam in mind: 3+x, agrees x;
      when ${fit}, ${slam("x", "slamInView")}
    3z = [second-suit] A second suit, {z}, looking for a fit: ${b.ifMinor("z")}, 4+z; when 5+z, 0-5y, unbalanced, 8+ HCP
  `,
  invitational: table`
    3y = [suit-invite] Six or more {y} and a bare response: 6+y, 0-6 HCP, INV
    3x = [preference] Support for opener's suit, and a bare response: ${cards("x", 3, 5)}+x, 0-6 HCP, INV
  `,
};

export const afterNotrump = ({ afterOneNotrump, afterTwoNotrump }: Options) => table`
  1x${opening}-(any)-1y${response}-(any)-
    1N${balanced}-(P/D!)-
      ${AFTER_1NT[afterOneNotrump]}
      ${OWN_MAJOR}
    2N${balanced}-(P/D!)-
      ${AFTER_2NT[afterTwoNotrump]}
`;
