// Game or an invitation in responder's own major, facing a minimum rebid. Conventions and slam tries come first.
import * as b from "@bidbox/core";
import { theirSuitStopped as guarded, hcpOrShape, table, unbidStopped } from "@bidbox/core";
import { not, opening, response, slam } from "./row-parts.ts";

const major = b.ifMajor("y");
const raise = b.meaning(({ kind }) => kind === "raise");
const fit = ({ situation, y }: b.At) => b.fitIn(situation, y);
const enough = ({ situation, y }: b.At) => b.gameValues(situation, y, b.invitationMargin(situation, y));
const worthInviting = (at: b.At) => {
  const { situation, y } = at;
  const otherMajors = situation.partner.suits.filter((suit) => b.isMajor(suit) && suit !== y);
  return b.and(
    b.gameValues(situation, y, -b.invitationMargin(situation, y)),
    b.or(b.hcp(0, 10), b.not(enough(at))),
    ...otherMajors.map((suit) => b.not(b.fitIn(situation, suit))),
  );
};
const belowThree = ({ call, y }: b.At) => call < b.bid(3, y);
const noSlam = not(slam("y", "slamInView"));

export const OWN_MAJOR = table`
  #EACH ${major}, as fallback
  4y = [game] Enough for game in {y}: ${hcpOrShape(11)}, 6+y or rarely 5+y, agrees y, S/O;
    when 6+y, ${fit}, ${enough}, ${noSlam}
  3y = [suit-invite] Six or more {y}, and nearly enough for game: 6+y, ${hcpOrShape(9)}, 0-12 HCP, INV;
    when ${worthInviting}
`;

export const MAJOR_RAISED = table`
  1x${opening}-(any)-1y${response}-(any)-2y${raise}-(P/D!)-
  #EACH ${major}, BAL, 4y, ${guarded}; when (4333), ${unbidStopped}
  3N = [3nt] Balanced, offering a choice of games: 13-16 HCP
  2N = [invite] Balanced, and nearly enough for game: 11-12 HCP, INV
  #EACH ${major}, 4+y, agrees y, as fallback
  4y = [game] Enough for game in {y}: ${hcpOrShape(11)}, S/O; when ${fit}, ${enough}, ${noSlam}
  cheapest z = [game-try] A game try, usually with length in {z}: 3+z, ${hcpOrShape(9)}, INV, F1, ${belowThree};
    when ${worthInviting}, 4+z, unbalanced
  3y = [suit-invite] Asks opener to bid game with a maximum raise: ${hcpOrShape(9)}, 0-12 HCP, INV;
    when ${worthInviting}
`;
