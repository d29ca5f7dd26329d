import { isBalanced, SHAPES } from "../bridge/shape.ts";
import { type BySuit, bySuit, SUITS, SUITS_DOWN, strainName } from "../bridge/suit.ts";
import { type HandSet, highCounts, lowCounts, MAX_HCP } from "./hand-set.ts";
import { formatRange, type Range } from "./measures.ts";

/** The bounds within which every hand of a set lies. */
export interface Summary {
  readonly hcp: Range;
  readonly lengths: BySuit<Range>;
  readonly balanced: boolean;
}

const lowestBit = (mask: number): number => 31 - Math.clz32(mask & -mask);
const highestBit = (mask: number): number => 31 - Math.clz32(mask);

/** Finds the bounds of a set that is not empty. */
export const summarise = (set: HandSet): Summary => {
  const lengths = new Int32Array(4);
  let low = 0;
  let high = 0;
  let balanced = true;
  SHAPES.forEach((shape, index) => {
    const lower = lowCounts(set, index);
    const higher = highCounts(set, index);
    if ((lower | higher) === 0) return;
    low |= lower;
    high |= higher;
    balanced &&= isBalanced(shape);
    for (const suit of SUITS) lengths[suit] = (lengths[suit] ?? 0) | (1 << shape[suit]);
  });
  return {
    hcp: [low ? lowestBit(low) : 32 + lowestBit(high), high ? 32 + highestBit(high) : highestBit(low)],
    lengths: bySuit((suit) => [lowestBit(lengths[suit] ?? 0), highestBit(lengths[suit] ?? 0)]),
    balanced,
  };
};

/** Beyond these, a bound tells a player nothing. */
const TELLING = { maxHcp: 26, minLength: 3, maxLength: 4, ceiling: 7 };

/** The bounds in a player's words: "12–14 HCP, balanced, 2–3 spades". Empty if there is nothing to tell. */
export const describeSummary = ({ hcp, lengths, balanced }: Summary): string => {
  const isOpenEnded = hcp[1] > TELLING.maxHcp && hcp[1] - hcp[0] > 4;
  const strength = hcp[0] === 0 && isOpenEnded ? [] : [`${formatRange(hcp, isOpenEnded ? 0 : MAX_HCP + 1)} HCP`];
  const suits = SUITS_DOWN.flatMap((suit) => {
    const [min, max] = lengths[suit];
    if (min < TELLING.minLength && max >= TELLING.maxLength) return [];
    return [`${formatRange(lengths[suit], min === max ? 14 : TELLING.ceiling)} ${strainName(suit)}`];
  });
  return [...strength, ...(balanced ? ["balanced"] : []), ...suits].join(", ");
};
