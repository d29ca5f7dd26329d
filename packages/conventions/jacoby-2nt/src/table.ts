import * as b from "@bidbox/core";
import { type At, oneOfAMajor, opened, table, unpassedHand } from "@bidbox/core";

const game = (at: At) => 25 - opened(at).range[0];
const belowGame = ({ y, M }: At) => y < M;
/** The major stays trumps, so a later bid of the second suit is not natural. */
const NOT_TO_PLAY_IN: b.Terms = { suits: undefined };

// 18 and 15 for a standard opening. A limited one has narrower steps.
const maximum = (at: At) => Math.min(opened(at).range[0] + 6, opened(at).range[1]);
const medium = (at: At) => Math.round((opened(at).range[0] + maximum(at)) / 2);
const belowMaximum = (at: At) => maximum(at) - 1;
const belowMedium = (at: At) => medium(at) - 1;

export const TABLE = table`
  ${oneOfAMajor}-
  2N = [raise] Jacoby 2NT: a strong raise in {M}, asking for a short suit: ${unpassedHand}, 4+M,
      10+ HCP, ${game}+ dummy points in M, ART, FG, agrees M, asks 'shortness' in M
    (P/D)
      #EACH answer
      4y = [second-suit] A good second suit: {y}: good 5+y, ART, ${belowGame}, ${NOT_TO_PLAY_IN}
      3y = [shortness] A singleton or void in {y}: 0-1y, ART
      3M = [maximum] !No short suit: a maximum: ${maximum}+ HCP or ${belowMaximum}+ HCP 6+M
      3N = [medium] No short suit: a medium hand: ${medium}-${belowMaximum} HCP, ART
      4M = [minimum] !No short suit: a minimum: 0-${belowMedium} HCP, any shape
`;
