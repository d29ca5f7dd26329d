import { formatDeal, Spades } from "@bidbox/core";
import { checkDeal } from "@bidbox/core/internal";
import { must } from "@bidbox/testing";
import { expect, test } from "vitest";
import { randomDeal } from "./index.ts";

const COUNT = 20_000;
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

test("a deal is fixed by its seed and number, and uses every card once", () => {
  expect(formatDeal(randomDeal(5, 9))).toBe(formatDeal(randomDeal(5, 9)));
  expect(must(checkDeal(randomDeal(5, 9)))).toEqual(randomDeal(5, 9));
  expect(new Set([randomDeal(5, 9), randomDeal(9, 5), randomDeal(5 + 2 ** 32, 9)].map(formatDeal)).size).toBe(3);
});

test.each([
  ["consecutive deals", (index) => randomDeal(1, index)],
  ["neighbouring seeds", (index) => randomDeal(index, 0)],
])("%s are fair and unrelated", (_, dealAt) => {
  const deals = Array.from({ length: COUNT }, (_, index) => dealAt(index));
  for (const seat of ["N", "E", "S", "W"]) {
    const surplus = deals.map((deal) => deal[seat].hcp - 10);
    expect(Math.abs(mean(surplus))).toBeLessThan(0.12);
    expect(mean(deals.map((deal) => deal[seat].lengths[Spades]))).toBeCloseTo(3.25, 1);
    expect(Math.abs(mean(surplus.slice(1).map((value, index) => value * surplus[index])))).toBeLessThan(0.5);
  }
});
