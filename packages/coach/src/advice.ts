import { Double, displayCall, isBid, Pass, SUITS_DOWN, suitOf } from "@bidbox/core";
import type { Decision } from "@bidbox/router";
import type { Turn } from "./turn.ts";
import { cardsIn, longestSuit, lowerFirst, shapeInWords } from "./words.ts";

/** The system's reason, without the count of the hand with which it starts. */
export const whyOf = ({ reason }: Decision): string => reason.replace(/^With \d+ HCP and \S+ shape\. /, "");

const whyBest = ({ best }: Turn): string => `${whyOf(best)}.`;

/** The strength of the hand, and the part of its shape that bears on the system's call. */
export const holding = ({ hand, best, bestRule, situation }: Turn): string => {
  const { agrees, suits, artificial } = bestRule?.terms ?? {};
  const suit = agrees ?? suits?.[0] ?? (artificial ? undefined : suitOf(best.call));
  const major = longestSuit(hand, SUITS_DOWN.slice(0, 2));
  const seeksMajor = artificial && situation.us.notrumpBase && hand.lengths[major] >= 4;
  const shown = suit ?? (seeksMajor ? major : undefined);
  return `You have ${hand.hcp} HCP and ${shown === undefined ? shapeInWords(hand) : cardsIn(hand, shown)}`;
};

const instruction = ({ best: { call }, bestRule, situation }: Turn): string => {
  if (!isBid(call)) return call === Pass ? "Pass" : call === Double ? "Double" : "Redouble";
  const { invites, answers, artificial } = bestRule?.terms ?? {};
  const isRaise =
    !artificial && situation.partner.suits.some((suit) => suit === suitOf(call) && !situation.me.suits.includes(suit));
  const verb =
    answers && situation.us.pendingAsk ? "Answer" : invites ? "Invite with" : isRaise ? "Support partner with" : "Bid";
  return `${situation.opening ? verb : "Open"} ${displayCall(call)}`;
};

/** Why the system's call is right. */
export const praise = (turn: Turn): string => `${holding(turn)}. ${whyBest(turn)}`;

/** What to call in place of a wrong call, and why. */
export const correction = (turn: Turn): string => `${instruction(turn)}. ${whyBest(turn)}`;

/** What the system would call in place of a sound alternative, and why. */
export const preference = (turn: Turn): string => `The system would ${lowerFirst(instruction(turn))}. ${whyBest(turn)}`;
