import type { At } from "@bidbox/core";
import * as b from "@bidbox/core";

/** The fewest HCP with which a suit of so many cards must be bid, at each level from one to five. */
const LADDER = [
  { cards: 5, any: [17, 17, 16, 18, 22], good: [17, 17, 15, 16, 20] },
  { cards: 6, any: [17, 17, 15, 15, 19], good: [17, 17, 15, 14, 16] },
  { cards: 7, any: [7, 8, 10, 12, 15], good: [6, 6, 7, 9, 13] },
  { cards: 8, any: [4, 5, 7, 9, 12], good: [3, 3, 5, 6, 9] },
];
const EXTRA = { minorPastNotrump: 1, vulnerableOnLength: 1, balancingOnStrength: -2 };

const ladderFor = (suit: b.Suit, level: number, vulnerable: boolean, balancing: boolean): b.Constraint => {
  const forSuit = level === 4 && b.isMinor(suit) ? EXTRA.minorPastNotrump : 0;
  const forLength = vulnerable ? EXTRA.vulnerableOnLength : 0;
  const forStrength = balancing && level > 2 ? EXTRA.balancingOnStrength : 0;
  return b.or(
    ...LADDER.map(({ cards, any, good }) => {
      const from = (least: readonly number[]) =>
        b.hcp((least[level - 1] ?? 0) + forSuit + (cards > 6 ? forLength : forStrength));
      return b.and(b.length(suit, cards), b.or(from(any), b.and(b.goodSuit(suit), from(good))));
    }),
  );
};

const ladders: b.Constraint[] = [];

/** Hands so strong or so long that they overcall, whatever the usual range, unless a better call comes first. */
export const tooGoodToPass = ({ situation: { us, balancing }, call, suit }: At): b.Constraint => {
  const level = b.levelOf(call);
  const place = ((level * 4 + suit) * 2 + Number(us.vulnerable)) * 2 + Number(balancing);
  return (ladders[place] ??= ladderFor(suit, level, us.vulnerable, balancing));
};
