// What a player can work out from the auction and their own cards. Nothing here knows which call is right.
import * as b from "@bidbox/core";
import type { ReadCall } from "@bidbox/router";

/** A player's turn, as far as it is public. */
export interface Heard {
  readonly situation: b.Situation;
  /** Partner's calls, in order. */
  readonly partners: readonly ReadCall[];
}

/** Whether partner's latest call answered the player's question. Even a pass may. */
export const hasAnswered = ({ partner, me }: b.Situation): boolean =>
  partner.last?.terms.answers === true && me.last?.terms.asks !== undefined;

/** Whether partner's latest call told the player what to bid, as a transfer or a relay does. */
export const isInstruction = ({ last }: b.Player): boolean =>
  last?.terms.asks !== undefined && (last.terms.asks.call !== undefined || last.terms.asks.topic.includes("transfer"));

/** A meaning such as "asks for 3♣" would give the call away. */
const namesLaterBid = ({ says, call }: ReadCall): boolean =>
  b.CALLS.some((each) => b.isBid(each) && (each > call || !b.isBid(call)) && says.includes(b.displayCall(each)));

/** A natural bid speaks for itself. Any other call of partner's is put into words. */
const latestWord = (heard: Heard): string => {
  const { partner } = heard.situation;
  const last = heard.partners.at(-1);
  if (!last) return "";
  const isAnswer = hasAnswered(heard.situation);
  const isPlain = last.call === b.Pass || (b.isBid(last.call) && !last.artificial && !partner.last?.terms.asks);
  if (isPlain && !isAnswer) return "";
  if (isInstruction(partner) || namesLaterBid(last))
    return last.artificial ? "Partner's last call was artificial." : "";
  return `Partner's ${isAnswer ? "answer" : "last call"} means “${last.says.replace(/\.$/, "")}”.`;
};

const strengthAndShape = ({ partners, situation }: Heard): string => {
  const last = partners.at(-1);
  if (!last?.description) return "";
  const isLive = situation.interference === undefined && (last.forcing || last.intent === "invitational");
  const pressure = isLive && !hasAnswered(situation) ? `, and that last call was ${last.intent}` : "";
  return `Partner has shown ${last.description}${pressure}.`;
};

/** What partner has said: the latest answer or question in its own words, and then the usual hand. */
export const aboutPartner = (heard: Heard): string =>
  heard.situation.partner.actions.length === 0
    ? "Partner has not bid."
    : [latestWord(heard), strengthAndShape(heard)].filter((text) => text !== "").join(" ");

export const aboutHand = ({ hcp, lengths }: b.Hand): string =>
  `You have ${hcp} HCP and ${b.SUITS_DOWN.map((suit) => lengths[suit]).join("=")} shape.`;
