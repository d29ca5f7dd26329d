import { anyHand, flat, type Hand, handOf, type Rule, SUITS, type Suit } from "@bidbox/core";
import { bySuit, MAX_HCP, meetsWithin, SHADE } from "@bidbox/core/internal";

const LONG_SUIT = 5;

/** Moves the lowest card of one suit to the lowest free place in another. */
const withCardMoved = ({ holdings }: Hand, from: Suit, to: Suit): Hand =>
  handOf(
    bySuit((suit) => {
      const held = holdings[suit];
      return suit === from ? held & (held - 1) : suit === to ? held | (held + 1) : held;
    }),
  );

/** The hands that a player might pass this one off as: with a card more or less in a long suit, or not quite so flat. */
const shadedShapes = (hand: Hand): readonly Hand[] =>
  SUITS.filter((from) => hand.lengths[from] > 0).flatMap((from) =>
    SUITS.filter(
      (to) => to !== from && (flat.test(hand) || Math.max(hand.lengths[from], hand.lengths[to]) >= LONG_SUIT),
    ).map((to) => withCardMoved(hand, from, to)),
  );

/**
 * Whether a hand is further from a rule than any player would shade. That is two points or one card from what the rule
 * promises, and three times as many points from the strength that it only looks for.
 */
export const isFarFrom = ({ shows, terms: { when = anyHand } }: Rule, hand: Hand): boolean =>
  (!meetsWithin(shows, hand, SHADE.most) && !shadedShapes(hand).some((near) => shows.test(near))) ||
  (!meetsWithin(when, hand, 3 * SHADE.most) && meetsWithin(when, hand, MAX_HCP));
