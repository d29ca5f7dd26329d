import * as b from "@bidbox/core";

/** After the penalty double, a double of their escape is for penalties too. Advancer's shows that the deal is ours. */
export const pursuit = (situation: b.Situation): readonly b.Rule[] => {
  const { me, partner, highBid, highBidTurn, history, risk, ourContract, balancing, opening, role } = situation;
  if (opening?.call !== b.bid(1, b.Notrump) || role === "opener" || role === "responder") return [];
  const trumps = b.suitOf(highBid);
  const actions = [...me.actions, ...partner.actions];
  const isHunting = actions[0]?.call === b.Double && actions.every(({ terms }) => terms.kind === "penalty");
  if (!isHunting || trumps === undefined || ourContract || risk !== "" || b.levelOf(highBid) > 3) return [];
  if (situation.us.ownsHand) return [];
  // A transfer will not be left in, so it is doubled only with the suit itself.
  const mayStay = balancing || !history[highBidTurn]?.terms.artificial;
  const isDoubler = me.actions.length > 0;
  const least = isDoubler ? 16 : 6;
  return [
    b.rule(
      "double-escape",
      b.Double,
      b.or(
        b.and(b.length(trumps, 4), b.hcp(least)),
        mayStay ? b.and(b.length(trumps, 3), b.hcp(least + 2)) : b.noHand,
        balancing ? b.and(b.length(trumps, 2), b.hcp(least + (isDoubler ? 1 : 3))) : b.noHand,
      ),
      "Penalty: their escape is no better than their notrump",
      {
        kind: "penalty",
        ownsHand: !isDoubler,
        when: b.and(...b.suitsExcept(trumps).map((suit) => b.length(suit, 0, 5))),
        yields: true,
      },
    ),
  ];
};
