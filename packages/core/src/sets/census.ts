import { countCards, holdingHcp } from "../bridge/holding.ts";
import { ALL_LENGTHS, SHAPES } from "../bridge/shape.ts";
import { lazy } from "../lazy.ts";
import { handsBetween } from "./hand-set.ts";

/** The number of ways to pick `k` things from `n`. */
export const choose = (n: number, k: number): number => {
  if (k < 0 || k > n) return 0;
  let ways = 1;
  for (let i = 1; i <= k; i++) ways = (ways * (n - k + i)) / i;
  return ways;
};

const holdingsByHcp = (cards: number): readonly number[] => {
  const counts = Array.from({ length: 11 }, () => 0);
  for (let honours = 0; honours < 16; honours++) {
    const hcp = holdingHcp(honours << 9);
    counts[hcp] = (counts[hcp] ?? 0) + choose(9, cards - countCards(honours));
  }
  return counts;
};

const convolve = (a: readonly number[], b: readonly number[]): readonly number[] => {
  const sums = new Array<number>(a.length + b.length - 1).fill(0);
  for (let i = 0; i < a.length; i++)
    for (let j = 0; j < b.length; j++) sums[i + j] = (sums[i + j] as number) + (a[i] as number) * (b[j] as number);
  return sums;
};

/** The 39 patterns, such as 5-4-3-1 in any order: which one each shape has, and how many hands of it hold each count. */
export const census = lazy(() => {
  const byLength = ALL_LENGTHS.map(holdingsByHcp);
  const places = new Map<number, number>();
  const counts: (readonly number[])[] = [];
  const patterns = Uint8Array.from(SHAPES, (shape) => {
    const key = 5 ** shape[0] + 5 ** shape[1] + 5 ** shape[2] + 5 ** shape[3];
    if (!places.has(key))
      places.set(key, counts.push(shape.map((cards) => byLength[cards] ?? []).reduce(convolve)) - 1);
    return places.get(key) ?? 0;
  });
  return { patterns, counts };
});

/** The shapes and strengths that real hands have; thirteen spades always hold ten points, for example. */
export const realHands = lazy(() => {
  const { patterns, counts } = census();
  const least = counts.map((byHcp) => byHcp.findIndex((count) => count > 0));
  const most = counts.map((byHcp) => byHcp.findLastIndex((count) => count > 0));
  return handsBetween(
    (_, index) => least[patterns[index] as number] as number,
    (_, index) => most[patterns[index] as number] as number,
  );
});
