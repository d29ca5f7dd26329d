import * as b from "@bidbox/core";
import { type At, atLevel, inUnbidSuit, table, turnWhen } from "@bidbox/core";

/** We doubled their 1NT for penalties, partner has said nothing, and they have run to a suit. */
const theyRan = turnWhen([], ({ me, partner, opening, role, highBid, ourContract, risk, forced }) => {
  if (opening?.call !== b.bid(1, b.Notrump) || role === "opener" || role === "responder") return false;
  const isDoubler = me.actions.length === 1 && me.actions[0]?.terms.kind === "penalty";
  const x = b.suitOf(highBid);
  return (
    isDoubler && partner.actions.length === 0 && !ourContract && !forced && risk === "" && x !== undefined && { x }
  );
});

const worthShowing = ({ situation, call, suit, x }: At) => {
  if (b.levelOf(call) > 2) return b.length(suit, 6);
  const threeSuited = situation.balancing && b.isMajor(suit) ? b.length(x, 0, 1) : b.noHand;
  return b.or(b.length(suit, 6), b.and(b.length(suit, 5), b.length(x, 0, 2)), threeSuited);
};

/** A doubler who cannot double their escape shows a suit, rather than sell out. */
export const afterNotrumpDouble = table`
  ${theyRan}-
    cheapest HSDC = [doublers-suit] The hand for a penalty double, with a suit of {#}: ${inUnbidSuit}, ${atLevel(2, 3)},
        5+# or rarely 4#, longest, as first choice; when ${worthShowing}
`;
