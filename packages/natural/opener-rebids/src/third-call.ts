// Opener's third call, while a fit in a major may still be found. y is responder's first suit.
import * as b from "@bidbox/core";
import { invitation, opening, response } from "./auctions.ts";
import { major } from "./row-parts.ts";

const rebid = b.meaning(({ kind, artificial }) => kind === "rebid" && !artificial);
const naturalForce = b.meaning(
  ({ forces, artificial, agrees }) => forces === "game" && !artificial && !b.isMajor(agrees),
);
const naturalSpades = b.meaning(({ forces, artificial }) => forces === "round" && !artificial);
const notRepeated = ({ situation, y }: b.At) => b.suitOf(situation.highBid) !== y;
const accepts = ({ situation }: b.At) => b.gameValues(situation, b.Notrump);
const doubtsNotrump = (at: b.At) => b.and(b.not(b.flat), b.or(b.unbalanced, b.not(b.unbidStopped(at))));
const noOtherFit = ({ situation, y }: b.At) =>
  b.and(...situation.partner.suits.filter((suit) => b.isMajor(suit) && suit !== y).map((suit) => b.length(suit, 0, 3)));

export const THIRD_CALLS = b.table`
  1x${opening}-(any)-1y${response}-(any)-
    1N/2x/2z${rebid}-(P)-2N${invitation}-(P)-
      3y = [delayed-support] Accepts the invitation, with three {y} in case partner has five: ${major}, 3y, FG,
        13+ HCP; when ${accepts}, ${doubtsNotrump}
    2N${rebid}-(P)-3CDH${naturalForce}-(P)-
      3y = [delayed-support] Three {y}, in case partner has five: ${major}, ${notRepeated}, 3y, FG;
        when ${noOtherFit}

  1C${opening}-(P)-1D${response}-(P)-1H${rebid}-(P)-1S${naturalSpades}-(P)-
  #EACH 0-14 HCP
  2S = [raise-spades] A minimum with four spades too: 4+!s, agrees !s
  2C = [minimum-clubs] A minimum with five or more clubs: 5+!c; when unbalanced
  1N = [minimum-notrump] A minimum with no fit: any shape
`;
