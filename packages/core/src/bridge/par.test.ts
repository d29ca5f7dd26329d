import { expect, test } from "vitest";
import { formatContract } from "./auction.ts";
import { parOf } from "./par.ts";

const FITS = [6, 6, 10, 4, 6, 6, 6, 3, 8, 6];

test.each([
  ["a cheap sacrifice is par", [...FITS, ...FITS], "NS", 300, ["4SX E", "4SX W"]],
  ["a dear one is not", [...FITS, ...FITS], "EW", 420, ["4H N", "4H S"]],
  ["only the partner who makes it declares", [...FITS, ...FITS.with(2, 9)], "EW", 420, ["4H N"]],
  ["a deal on which nothing makes is passed out", new Array(20).fill(6), "None", 0, []],
])("%s", (_, table, vulnerable, score, contracts) => {
  const par = parOf(table, "N", vulnerable);
  expect([par.score, par.contracts.map((each) => `${formatContract(each)} ${each.declarer}`)]).toEqual([
    score,
    contracts,
  ]);
});
