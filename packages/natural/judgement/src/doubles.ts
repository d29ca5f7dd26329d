// What a double means where no plugin has a use for it.
import * as b from "@bidbox/core";

const isPenalty = ({ terms }: b.Reading): boolean => terms.kind === "penalty" || terms.ownsHand === true;

const hasBid = ({ actions }: b.Player, suit: b.Suit, before = Infinity): boolean =>
  actions.some(({ call, turn }) => turn < before && b.suitOf(call) === suit);

/** Partner needs no asking after a preempt, or after a takeout double that promised this very suit. */
const hasToldAll = ({ partner, lho, rho }: b.Situation, suit: b.Suit): boolean =>
  partner.actions.some(
    ({ terms, turn }) =>
      terms.kind === "preempt" || (terms.kind === "takeout" && !hasBid(lho, suit, turn) && !hasBid(rho, suit, turn)),
  );

/** They have raised or jumped in their only suit, and left us no room to look for a fit. */
const isCrowded = ({ lho, rho, them, history, highBidTurn }: b.Situation, suit: b.Suit): boolean =>
  them.suits.length === 1 &&
  ((hasBid(lho, suit) && hasBid(rho, suit)) || b.levelsJumped(history[highBidTurn] as b.Reading) > 0);

/** Their suit was dragged from them by a takeout double, and may be no fit at all. */
const wasForced = ({ history, highBidTurn }: b.Situation): boolean =>
  history[highBidTurn - 1]?.call === b.Pass &&
  history[highBidTurn - 2]?.call === b.Double &&
  history[highBidTurn - 2]?.terms.forces !== undefined;

/** A double of a low suit contract is for takeout, until the side has found its fit or begun to hunt a penalty. */
export const doubleIsTakeout = (situation: b.Situation): boolean => {
  const { highBid, highBidTurn, history, ourContract, risk, balancing, us, me, partner, opening, turn } = situation;
  const [suit, level] = [b.suitOf(highBid), b.levelOf(highBid)];
  if (suit === undefined || level > 3 || ourContract || risk !== "") return false;
  if (history[highBidTurn]?.terms.artificial && !balancing) return false;
  if (us.ownsHand || us.agreedSuit !== undefined || us.suits.includes(suit)) return false;
  if (us.force !== undefined && (us.force !== "round" || us.pendingAsk)) return false;
  // A side's first double, and responder's first of an overcall of a suit, are matters of agreement.
  if (me.actions.length + partner.actions.length === 0 || (turn - 2 === opening?.turn && !us.notrumpBase)) return false;
  // Facing a silent partner, a reopening double is for takeout even after a penalty double of notrump.
  if (partner.actions.length === 0 && balancing && level <= 2) return true;
  if (me.calls.some(isPenalty) || partner.calls.some(isPenalty) || hasToldAll(situation, suit)) return false;
  if (level === 3) return isCrowded(situation, suit);
  const facesNotrump = partner.actions.some(({ terms }) => terms.notrumpBase !== undefined);
  return balancing || partner.actions.length === 0 || !(facesNotrump || wasForced(situation));
};

/** Whether partner has doubled their contract and expects to defend it. */
export const isPenalised = ({ ourContract, risk, partner }: b.Situation): boolean =>
  !ourContract && risk !== "" && partner.last?.terms.kind === "penalty";
