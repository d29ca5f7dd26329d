// Responses to one of a suit when the next player passed.
import * as b from "@bidbox/core";
import { type At, oneOfAMajor, oneOfAMinor, opened, table, unpassedHand } from "@bidbox/core";
import * as c from "./counts.ts";
import { fit, LIMIT_RAISE, minorFit, PREEMPTIVE_RAISE, respond, seldomBelow, simpleFit } from "./counts.ts";
import { forcing, jumpShifts, ONE_OVER_ONE, simpleShifts, TWO_OVER_ONE } from "./new-suits.ts";
import type { Options } from "./options.ts";

const passedHand = (at: At) => !unpassedHand(at);
const tooWeak = (at: At) => respond(at) - 1;
const forRaise = (at: At) => (respond(at) > 6 ? 7 : 6);
const mostForNotrump = (at: At) => (passedHand(at) ? 12 : 10);

/** A raise that may leave seven trumps wants a ruff, and no spades to show at the one level. */
const worthRaising = (at: At) =>
  simpleFit(at) === fit(at) ? undefined : `${fit(at)}+M or 5-9 HCP with 0-3!s and not 4333`;

const majorRaises = (options: Options) => table`
  #EACH raise
  4M = [game-raise] Support and the values for game: ${options.gameRaise === "strong"},
      with ${fit}+M, 13+ ${c.raisePoints(options)} in M
  4M = [preemptive-raise] ${PREEMPTIVE_RAISE}: ${options.gameRaise === "preemptive"},
      5+M, 2-9 HCP, ${seldomBelow(4)}, 5-8 HCP or UNBAL, S/O
  3M = [limit-raise] ${LIMIT_RAISE}: ${fit}+M, ${c.limitValues(options)}, INV
  2M = [raise] A simple raise: ${simpleFit}+M, ${forRaise}-10 ${c.raisePoints(options)} in M,
      with ${options.lightResponses ? seldomBelow(4) : "6+ HCP"}; when ${worthRaising}
`;

/** A minor is never raised with a major that can be shown. */
const minorRaises = ({ lightResponses }: Options) => {
  const tooWeakForMajor = b.exceptionally(b.and(b.hcp(0, 5), ...b.MAJORS.map((major) => b.length(major, 0, 4))));
  const values = lightResponses ? "6-10 HCP or 4-5 HCP with 5+m and 0-1 any suit" : "6-10 HCP";
  return table`
    3m = [limit-raise] ${LIMIT_RAISE}: no major, ${minorFit}+m, longest, 11-12 HCP or 10 HCP UNBAL, raise, INV
    2m = [raise] A simple raise: ${tooWeakForMajor} or no major, 5+m or ${minorFit}+m UNBAL, ${values}, raise
  `;
};

const partnersSuit = (at: At) => b.strainName(opened(at).suit);
const fourTrumps = (at: At) => b.length(opened(at).suit, 4);
const bothSuits = (at: At): b.Terms => ({ suits: [at.y, opened(at).suit], agrees: at.M });

/** A passed hand cannot be strong, so its jump shift shows a maximum that the opening has improved. */
const jumps = (options: Options) => table`
  jump y = [fit-jump] A maximum pass, with good {y} and support for ${partnersSuit}:
      good 5+y, 9-12 HCP, ${passedHand}, ${fourTrumps}, F1, ${bothSuits}
  ${jumpShifts(options)}
`;

const notrumps = ({ twoNotrump }: Options, forThree: b.Range, preferred: string, inviting = "any shape") => table`
  2N = [invite] Balanced, with a maximum for a passed hand: 11-12 HCP, INV, ${passedHand}
  #EACH ${twoNotrump === "invitational"}, ${unpassedHand}
  3N = [3nt] Balanced, with the values for game: 13-15 HCP; when ${preferred}
  2N = [invite] Balanced, and nearly enough for game: 11-12 HCP, INV; when ${inviting}
  #EACH ${twoNotrump === "forcing"}, ${unpassedHand}
  3N = [3nt] Balanced, with more than enough for game: ${forThree} HCP
  2N = [2nt] Balanced, with the values for game: 13-15 HCP, FG
`;

const shortOfFit = (at: At) => fit(at) - 1;
const sixTrumps = ({ m }: At) => b.or(b.balanced, b.exceptionally(b.and(b.semiBalanced, b.length(m, 6))));
const improvedByFit =
  ({ raiseCount }: Options) =>
  (at: At) =>
    b.exceptionally(
      b.and(b.length(at.M, fit(at)), (raiseCount === "dummy-points" ? b.dummyPoints : b.support)(at.M, 13)),
    );

const overClubs = (at: At) => opened(at).suit === b.Clubs;
const noSuitToBid = (at: At) =>
  b.exceptionally(
    b.or(b.and(b.length(at.suit, 3), b.hcp(11)), b.and(b.length(at.suit, 2), b.length(opened(at).suit, 6), b.hcp(13))),
  );
const notOverClubs = (at: At) => !overClubs(at);
/** With no forcing raise, a hand too strong for a limit raise marks time in its longer minor. */
const tooStrongToRaise = ({ M, suit }: At) =>
  b.exceptionally(b.and(b.length(M, 4), b.dummyPoints(M, 13), b.hcp(10), b.length(suit, suit === b.Clubs ? 2 : 3)));

/** Shape is worth game, but there are too few high cards for a forcing raise. */
const freakRaises = (options: Options) => table`
  #EACH ${options.gameRaise === "preemptive"}, rarely 13+ ${c.raisePoints(options)} in M, 0-9 HCP, raise
  4M = [preemptive-raise] ${PREEMPTIVE_RAISE}: 4+M, S/O
  3M = [limit-raise] ${LIMIT_RAISE}: ${fit}+M, INV
`;
const noSlam = ({ situation, M }: At) => b.not(b.slamValues(situation, M));

const OTHER_HANDS = table`
  1N = [1nt] Enough to respond, but no raise and no suit that it can afford to show:
      response, ${respond}-${mostForNotrump} HCP
  P  = [pass] Too weak to respond: 0-${tooWeak} HCP
  #EACH response, ${forcing}, as fallback
  1D = [waiting-minor] ${ONE_OVER_ONE}: ${overClubs}, ${noSuitToBid}
  2C = [waiting-minor] ${TWO_OVER_ONE}: ${notOverClubs}, ${noSuitToBid}
`;

// Facing a major, only a flat hand jumps to a 13–15 3NT: there is room to find out about a fifth trump first.
export const toSuit = (options: Options) => table`
  ${oneOfAMajor}-
  ${options.gameRaise === "strong" && majorRaises(options)}
  ${jumps(options)}
  ${options.gameRaise === "preemptive" && majorRaises(options)}
  3M = [limit-raise] ${LIMIT_RAISE}: ${passedHand}, ${improvedByFit(options)}, raise, INV
  #EACH BAL, 2-${shortOfFit}M, 0-3oM
  ${notrumps(options, [15, 17], "(4333)", "0-2M or 0-4m")}

  ${oneOfAMinor}-
  ${jumps(options)}
  ${minorRaises(options)}
  #EACH no major, ${sixTrumps}
  ${notrumps(options, [16, 18], "any shape")}

  ${b.oneOfASuit}-
  ${simpleShifts(options)}

  ${oneOfAMajor}-
  ${freakRaises(options)}

  ${b.oneOfASuit}-
  ${OTHER_HANDS}

  ${oneOfAMinor}-
  3m = [limit-raise] ${LIMIT_RAISE}: no major, rarely 4+m, 10-12 HCP, raise, INV, as fallback

  ${oneOfAMajor}-
  #EACH response, ${forcing}, as fallback, ${unpassedHand}
  2D/2C = [waiting-minor] ${TWO_OVER_ONE}: ${tooStrongToRaise}
  #EACH as fallback
  4M = [preemptive-raise] ${PREEMPTIVE_RAISE}: ${options.gameRaise === "preemptive"}, rarely 5+M, 10+ HCP, raise, S/O;
      when ${noSlam}
`;
