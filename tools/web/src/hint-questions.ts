// What a teacher would ask. It depends on the auction alone, so every hand gets the same question and none gives the call away.
import { isGame, Pass, type Situation } from "@bidbox/core";
import { hasAnswered, isInstruction } from "./hint-facts.ts";

const howHigh = ({ us, ourContract, highBid }: Situation): string =>
  us.force === "game" || (ourContract && isGame(highBid))
    ? "Is game the limit, or could there be a slam?"
    : "Add your strength to partner's: is there enough for game, or even more?";

const afterAnswer = (situation: Situation): string => {
  const { partner, me, us, highBid } = situation;
  const { counts, confirms, artificial } = partner.last?.terms ?? {};
  if (counts) return "Add your own: how many is your side missing, and how high is it safe to go?";
  if (confirms || isGame(highBid)) return "Is that what you needed to hear? Can you place the contract now?";
  if (us.agreedSuit !== undefined) return `You have a trump suit. ${howHigh(situation)}`;
  if (isInstruction(me)) return `Does partner need to know more of your shape? ${howHigh(situation)}`;
  return `${artificial ? "Could there still be" : "Is there"} an eight-card fit? ${howHigh(situation)}`;
};

/** The question that partner's latest call raises, if it raises one. */
const inReply = ({ us, partner, interference, ourContract }: Situation): string | undefined => {
  const { asks, invites, signsOff, kind } = partner.last?.terms ?? {};
  if (asks && us.pendingAsk) {
    const wish = isInstruction(partner) ? "has partner asked you to do" : "does partner want to know";
    return `What ${wish}, and ${interference === undefined ? "how does your hand reply" : "does their call change your reply"}?`;
  }
  if (kind === "penalty" && interference === undefined) return "How useful will your hand be in defence?";
  if (kind === "preempt") return "How many trumps has your side, and how many tricks can you offer partner?";
  if (invites) return "For what you have shown so far, is your hand a minimum, or how much better?";
  return signsOff && ourContract
    ? "Partner has chosen a contract. Do you hold anything that partner could not expect?"
    : undefined;
};

const inGeneral = (situation: Situation): string => {
  const { us, role, me, partner, contested, ourContract, rho, lho } = situation;
  const areCompeting = contested && (!ourContract || [rho, lho].some(({ last }) => last?.call !== Pass));
  if (us.agreedSuit !== undefined)
    return areCompeting && us.force !== "game"
      ? "How many trumps has your side, and whose deal is it: would you rather play or defend?"
      : `You have a trump suit. ${howHigh(situation)}`;
  if (partner.last?.terms.notrumpBase) return `Could there be an eight-card major fit? ${howHigh(situation)}`;
  if (me.actions.length === 0) {
    const shape =
      partner.suits.length > 0 ? "Can you support partner, or have you a suit to show?" : "Have you a suit to show?";
    return `${shape} ${role === "advancer" ? "How high is it safe to go?" : "How much is your hand worth?"}`;
  }
  return role === "opener" && me.actions.length === 1 && !me.actions[0]?.terms.notrumpBase
    ? "Is your opening a minimum, or better? What has partner yet to hear of your shape?"
    : `Have you found a fit? ${howHigh(situation)}`;
};

export const questionAt = (situation: Situation): string => {
  const { opening, partner, me, balancing } = situation;
  if (!opening) return "Is that worth an opening, for its strength or for a long suit? What would describe it best?";
  if (hasAnswered(situation)) return afterAnswer(situation);
  if (partner.actions.length > 0) return inReply(situation) ?? inGeneral(situation);
  if (me.actions.length > 0) return "Have you the extra strength or shape to act again on your own?";
  return balancing
    ? "The auction could end here, so partner may have some points. Have you the suit or the shape to compete?"
    : "Have you the suit, the shape or the strength to come in over their bidding?";
};
