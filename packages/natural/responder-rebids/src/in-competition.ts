// Responder's second call when the opponents are in the auction.
import * as b from "@bidbox/core";
import { atLevel, inUnbidSuit } from "@bidbox/core";
import { cards, fit, opening } from "./row-parts.ts";

/** Responder has claimed the deal with a double or redouble, and they have run to a suit, y. */
const theyHaveRun = b.turnWhen(["1x-(D)-R-(2y)-P-(P)"], (situation) => {
  const { role, ourContract, risk, me, partner, us, history, highBidTurn, highBid } = situation;
  if (role !== "responder" || ourContract || risk !== "" || !us.ownsHand || us.force !== undefined) return false;
  const [x, y] = [b.suitOpening(situation)?.suit, b.suitOf(highBid)];
  const isOpenerSilent = partner.actions.slice(1).every(({ call }) => !b.isBid(call));
  const isNatural = y !== undefined && !history[highBidTurn]?.terms.artificial;
  return me.actions[0]?.terms.ownsHand === true && x !== undefined && isOpenerSilent && isNatural && { x, y };
});

/** The higher they are, the fewer trumps a double needs. */
const defence = ({ situation, x, y }: b.At) => {
  const level = b.levelOf(situation.highBid);
  const noLongSuit = b.unbidSuits(situation).map((suit) => b.length(suit, 0, 4));
  return b.or(
    b.and(b.length(y, 4), b.honours(y, 1, 4)),
    level > 1 ? b.and(b.length(y, 3), b.honours(y, 2, 4), b.length(x, 0, 2)) : b.noHand,
    level > 2 && situation.forced ? b.and(b.balanced, b.not(b.enemyStopped(situation)), ...noLongSuit) : b.noHand,
  );
};

const theirSuitContract = ({ situation }: b.At) => !situation.ourContract && b.suitOf(situation.highBid) !== undefined;

/** Opener has shown nothing beyond the opening, so a late raise needs real support. */
export const AFTER_PASSING = b.table`
  1x${opening}-(any)-P-(any)-P-(any)-
  2x = [late-raise] Competes with support, having been too weak to raise: ${theirSuitContract}, ${b.ifMajor("x")},
    3+x, 0-7 HCP, S/O, agrees x, as fallback; when ${fit}, 5+ dummy points in x
`;

export const AFTER_CLAIM = b.table`
  ${theyHaveRun}-
  #EACH when 0-${cards("x", 2, 4)}x
  D = [penalty-double] For penalties: 3+y or rarely any shape, penalty; when ${defence}
  cheapest SHDC = [new-suit] Five or more {#}: ${inUnbidSuit}, ${atLevel(1, 3)}, 5+#, F1; when longest, good #
`;
