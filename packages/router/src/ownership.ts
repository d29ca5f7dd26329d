import { type BidboxError, formatCall, Pass, type Situation } from "@bidbox/core";
import { Claim, type Offer, ruleId, takesEveryHand } from "./offer.ts";

const hasStrings = ({ rule: { terms } }: Offer): boolean =>
  terms.artificial === true || terms.asks !== undefined || terms.notrumpBase?.conventions === true;

/** Judgement may share a call only if partner would go on in the same way whichever rule made it. */
const canShare = (owner: Offer, other: Offer): boolean =>
  other.claim === Claim.judgement &&
  owner.claim !== Claim.answer &&
  !hasStrings(owner) &&
  !hasStrings(other) &&
  (takesEveryHand(other) ||
    (owner.rule.terms.forces === other.rule.terms.forces && !owner.rule.terms.invites === !other.rule.terms.invites));

const isTwoWay = (a: Offer, b: Offer): boolean => a.rule.terms.twoWay === true || b.rule.terms.twoWay === true;
const overrides = (a: Offer, b: Offer): boolean =>
  (a.rule.terms.overrides?.includes(b.plugin.id) ?? false) || (b.rule.terms.yields === true && !a.rule.terms.yields);

/** Whether one offer takes a call away from another. Pass belongs to everyone. */
export const displaces = (owner: Offer, other: Offer): boolean => {
  if (owner.call !== other.call || owner.call === Pass || owner.plugin === other.plugin) return false;
  if (owner.claim === other.claim) return overrides(owner, other) && !overrides(other, owner);
  if (owner.claim < other.claim || isTwoWay(owner, other)) return false;
  return !canShare(owner, other);
};

const clashes = (a: Offer, b: Offer): boolean =>
  a.call === b.call && a.call !== Pass && a.plugin !== b.plugin && a.claim === b.claim && !isTwoWay(a, b);

/** The first pair of conventions, if any, that both still claim one call. */
export const conflictAmong = (offers: readonly Offer[], situation: Situation): BidboxError | undefined => {
  for (const offer of offers) {
    const rival = offer.claim >= Claim.convention && offers.find((other) => clashes(offer, other));
    if (!rival) continue;
    const calls = situation.history.map(({ call }) => formatCall(call)).join(" ");
    const where = calls === "" ? "as the first call" : `after ${calls}`;
    return {
      code: "conflict",
      message: `${ruleId(offer)} and ${ruleId(rival)} both claim ${formatCall(offer.call)} ${where}; drop one, or have one override the other or share the call as two-way`,
    };
  }
  return undefined;
};
