import { countCards, holdingHcp } from "../bridge/holding.ts";
import { SHAPES, type Shape } from "../bridge/shape.ts";
import { lazy } from "../lazy.ts";
import { handsBetween, MAX_HCP } from "./hand-set.ts";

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

const convolve = (a: readonly number[], b: readonly number[]): readonly number[] =>
  Array.from({ length: a.length + b.length - 1 }, (_, total) =>
    b.reduce((sum, ways, part) => sum + ways * (a[total - part] ?? 0), 0),
  );

const tally = (shape: Shape): readonly number[] => shape.map(holdingsByHcp).reduce(convolve);

/** For each shape, how many hands hold each number of high-card points. */
export const handCounts = lazy((): readonly (readonly number[])[] => {
  const byPattern = new Map<number, readonly number[]>();
  return SHAPES.map((shape) => {
    const pattern = shape.reduce((key, cards) => key + 5 ** cards, 0);
    const counts = byPattern.get(pattern) ?? tally(shape);
    byPattern.set(pattern, counts);
    return counts;
  });
});

/** The shapes and strengths that real hands have; thirteen spades always hold ten points, for example. */
export const realHands = lazy(() =>
  handsBetween(
    (_, index) => handCounts()[index]?.findIndex((count) => count > 0) ?? 0,
    (_, index) => handCounts()[index]?.findLastIndex((count) => count > 0) ?? MAX_HCP,
  ),
);
