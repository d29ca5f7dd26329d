import * as b from "@bidbox/core";
import { natural } from "./meaning.ts";
import type { Stance } from "./stance.ts";

/** Doubled in a suit where the side may have six cards or fewer, a hand returns to a promised fit that is as cheap. */
export const refuges = (stance: Stance): readonly b.Rule[] => {
  const { situation } = stance;
  const { highBid, partner, us } = situation;
  const trumps = b.suitOf(highBid);
  if (trumps === undefined) return [];
  const havens = us.suits.filter((suit) => suit > trumps);
  const promised = partner.shown.promised().lengths;
  const isShort = b.length(trumps, 0, Math.min(2, 6 - promised[trumps][0]));
  // This high, it comes even before a convention's advice to leave the contract to partner.
  const priority =
    b.levelOf(highBid) >= 5 && situation.us.pendingAsk === undefined && !partner.last?.terms.answers
      ? b.Priority.refinement
      : undefined;
  return havens.map((suit) =>
    natural(
      stance,
      "run",
      b.cheapest(situation, suit),
      b.and(isShort, b.length(suit, 8 - promised[suit][0])),
      undefined,
      priority,
    ),
  );
};

/** Partner has left the agreed suit for a natural game in another, which stands only if it is the better fit. */
export const secondFits = ({ situation }: Stance): readonly b.Rule[] => {
  const { highBid, history, highBidTurn, us } = situation;
  const suit = b.suitOf(highBid);
  if (us.agreedSuit === undefined || suit === undefined || history[highBidTurn]?.terms.artificial) return [];
  const shows = b.and(b.length(suit, 4), b.longerThan(suit, us.agreedSuit));
  return [b.rule("second-fit", b.Pass, shows, "Prefers partner's second suit", { signsOff: true })];
};

/** Partner has offered two suits, and even a bust returns to the first with clearly better support for it. */
export const preferences = (stance: Stance): readonly b.Rule[] => {
  const { situation } = stance;
  const { highBid, partner, me } = situation;
  const [first, second] = [partner.suits[0], b.suitOf(highBid)];
  if (first === undefined || second === undefined || first === second) return [];
  if (partner.last?.call !== highBid || me.suits.includes(second) || (situation.us.agreedSuit ?? second) !== second)
    return [];
  const call = b.cheapest(situation, first);
  const isHigher = b.levelOf(call) > b.levelOf(highBid);
  if (isHigher && b.levelOf(call) > 3) return [];
  const better = [3, 4, 5].map((cards) =>
    b.and(b.length(first, cards), b.length(second, 0, cards - (isHigher ? 2 : 1))),
  );
  return [natural(stance, "preference", call, b.or(...better))];
};
