import {
  type Hand,
  type HandSet,
  isGame,
  isMajor,
  isNotrump,
  MAJORS,
  Pass,
  type Shown,
  SUITS_DOWN,
  suitOf,
} from "@bidbox/core";
import { hasCell, SHAPES } from "@bidbox/core/internal";
import { holding } from "./advice.ts";
import { cardsApart } from "./misses.ts";
import { FATAL, TOLERANCE, WEIGHT } from "./tolerance.ts";
import type { Finding, Turn } from "./turn.ts";
import { cardsIn, longestSuit, midSentence, nameOf } from "./words.ts";

/** How far a hand lies from the nearest of a set, up to the point at which it stops mattering. */
const distanceFrom = (hands: HandSet, { hcp, lengths }: Hand, perCard: number, perPoint: number): number => {
  let least = 3 * FATAL;
  SHAPES.forEach((shape, index) => {
    const forShape = perCard * cardsApart(shape, lengths);
    for (let off = 0; forShape + off * perPoint < least; off++)
      if (hasCell(hands, index, hcp + off) || hasCell(hands, index, Math.max(0, hcp - off)))
        least = forShape + off * perPoint;
  });
  return least;
};

/** Objects to a first response in notrump that passes by a major which the system would look for. */
export const skippedMajor = ({ hand, situation, made, best }: Turn): Finding | undefined => {
  const { contested, role, me, us } = situation;
  const unshown = MAJORS.filter((major) => hand.lengths[major] >= 4 && !us.suits.includes(major));
  const isFirstResponse = role === "responder" && me.actions.length === 0 && !contested;
  const looksForFit = us.notrumpBase ? best.alert : unshown.some((major) => major === suitOf(best.call));
  if (!isNotrump(made.call) || made.artificial || !isFirstResponse || !looksForFit || unshown.length === 0)
    return undefined;
  const held = cardsIn(hand, longestSuit(hand, unshown));
  return { kind: "misleading", words: `You have ${held}, so look for a fit before you bid notrump` };
};

/** Objects to opening a short minor with a five-card major that the system would open. */
export const hiddenMajor = ({ hand, situation, made, best }: Turn): Finding | undefined => {
  const [opened, major] = [suitOf(made.call), suitOf(best.call)];
  if (situation.opening || made.artificial || best.alert || opened === undefined || !isMajor(major)) return undefined;
  return hand.lengths[major] >= 5 && hand.lengths[opened] < hand.lengths[major]
    ? { kind: "misleading", words: `You have ${cardsIn(hand, major)}, and should start with your longest suit` }
    : undefined;
};

/** The hand has what the call shows, but partner will rule it out, since the system has a better call for it. A shaded call is already a little way off. */
export const denial = (turn: Turn, isShaded = false): Finding | undefined => {
  const { hand, situation, made, best, bestRule } = turn;
  const name = nameOf(made.call);
  const isAnswer = situation.us.pendingAsk !== undefined && bestRule?.terms.answers === true;
  const perCard = isAnswer || !situation.opening ? FATAL : WEIGHT.card;
  const hidesRange =
    bestRule?.terms.notrumpBase && !situation.opening && MAJORS.every((major) => hand.lengths[major] < 5);
  const distanceOf = (shown: Shown): number =>
    distanceFrom(shown.hands(), hand, perCard, hidesRange ? WEIGHT.limitedPoint : WEIGHT.point);
  // What earlier calls already misdescribed is not held against this one.
  const earlier = distanceOf(situation.me.shown);
  const distance = distanceOf(made.shown) - earlier;
  const isPass = made.call === Pass;
  const [low, high] = made.usual.hcp;
  const off = earlier > 0 || isShaded ? 0 : Math.max(0, hand.hcp - high, isPass ? 0 : low - hand.hcp);
  // Keeping out of their auction misleads less than dropping one's own.
  const isCaution = isPass && (situation.contested || situation.role === undefined) && situation.opening !== undefined;
  const mostOff = isPass && (!isCaution || isGame(best.call)) ? 1 : isPass ? 2 : TOLERANCE;
  const isSerious = distance > (isCaution || isShaded ? 2 * TOLERANCE : TOLERANCE) || off > mostOff;
  const kind = isSerious ? "misleading" : "shaded";
  if (off > (isSerious ? 1 : 0)) {
    const range = hand.hcp > high ? `at most ${high}` : `at least ${low}`;
    return { kind, words: `${name} here shows ${range} HCP and you have ${hand.hcp}` };
  }
  const { lengths } = made.shown.promised();
  const denied = SUITS_DOWN.find((suit) => hand.lengths[suit] > lengths[suit][1]);
  if (isSerious && earlier === 0 && denied !== undefined)
    return { kind, words: `You have ${cardsIn(hand, denied)}, which ${midSentence(made.call)} denies` };
  const verdict =
    made.call === Pass ? "which is too much to pass" : `which partner will not expect from ${midSentence(made.call)}`;
  return isSerious ? { kind, words: `${holding(turn)}, ${verdict}` } : undefined;
};
