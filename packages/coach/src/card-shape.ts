// The shape that some kinds of hand have in common, in a card's words.
import * as b from "@bidbox/core";
import { approximate, formatLength, isEmpty, type Summary, summarise } from "@bidbox/core/internal";
import type { Alternative } from "./card-alternatives.ts";

const CARDS = 13;
const LONGEST_IF_BALANCED = 5;

const shapesOf = (kinds: readonly Alternative[]): b.HandSet =>
  approximate(b.or(...kinds.map(({ shapes }) => b.and(...shapes))), "possible");

const lengthPhrase = (
  { lengths, balanced }: Summary,
  suit: b.Suit,
  known: b.Range,
  bid?: b.Suit,
): readonly string[] => {
  const [least, most] = lengths[suit];
  // What is left once the other suits have their cards is no agreement.
  const room = CARDS + least - lengths.reduce((cards, [fewest]) => cards + fewest, 0);
  const isCapped = most < Math.min(room, known[1], balanced ? LONGEST_IF_BALANCED : 7);
  const isSuit = least >= (suit === bid ? 2 : 3) + Number(balanced && (suit === bid || b.isMinor(suit)));
  if (isSuit) return least > known[0] || isCapped ? [formatLength([least, most], isCapped ? CARDS : 0, suit)] : [];
  if (!isCapped || most > 2) return [];
  return [most === 0 ? `no ${b.strainName(suit)}` : formatLength([least, most], CARDS, suit)];
};

/** "balanced", "5+ spades" and the like, less what was known of the hand. */
export const shapePhrases = (kinds: readonly Alternative[], known: Summary, bid?: b.Suit): readonly string[] => {
  const summary = summarise(shapesOf(kinds));
  const { lengths, balanced } = summary;
  const isExactly = (suit: b.Suit, cards: number): boolean => lengths[suit].every((each) => each === cards);
  const singleton = b.SUITS.find((short) => b.SUITS.every((suit) => isExactly(suit, suit === short ? 1 : 4)));
  if (singleton !== undefined) return ["4-4-4-1", `singleton in ${b.strainName(singleton)}`];
  return [
    ...(balanced && !known.balanced ? ["balanced"] : []),
    ...b.SUITS_DOWN.flatMap((suit) => lengthPhrase(summary, suit, known.lengths[suit], bid)),
  ];
};

/** The length that they all have in some suit, if that is remarkable. */
export const longSuitPhrases = (kinds: readonly Alternative[]): readonly string[] => {
  const shapes = shapesOf(kinds);
  const isHeld = (cards: number): boolean =>
    isEmpty(approximate(b.and(...b.SUITS.map((suit) => b.length(suit, 0, cards - 1))), "possible", shapes));
  const cards = [7, 6].find(isHeld);
  return cards === undefined ? [] : [`a ${cards}+ card suit`];
};

/** Whether it is news that none of them has four cards in a major, which neither long minors nor a stated length tells. */
export const deniesMajors = (kinds: readonly Alternative[], known: Summary): boolean => {
  const { lengths } = summarise(shapesOf(kinds));
  const isDenied = (major: b.Suit): boolean => lengths[major][1] === 3 && known.lengths[major][1] > 3;
  return isDenied(b.Hearts) && isDenied(b.Spades) && lengths[b.Clubs][0] + lengths[b.Diamonds][0] < CARDS - 3;
};
