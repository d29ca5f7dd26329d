import { must } from "@bidbox/testing";
import { expect, test } from "vitest";
import { parseCall } from "./auction-text.ts";
import { levelOf, strainOf } from "./call.ts";
import { duplicateScore, imps } from "./scoring.ts";

test.each([
  ["1C", "", 7, 70, 70],
  ["2NT", "", 9, 150, 150],
  ["3NT", "", 9, 400, 600],
  ["4S", "", 11, 450, 650],
  ["5D", "", 11, 400, 600],
  ["6H", "", 12, 980, 1430],
  ["7NT", "", 13, 1520, 2220],
  ["2D", "X", 8, 180, 180],
  ["2S", "X", 9, 570, 870],
  ["1NT", "XX", 8, 760, 1160],
  ["7NT", "XX", 13, 2280, 2980],
  ["4S", "", 7, -150, -300],
  ["4S", "X", 9, -100, -200],
  ["4S", "X", 7, -500, -800],
  ["4S", "X", 5, -1100, -1400],
  ["7NT", "XX", 0, -7000, -7600],
])("%s%s with %i tricks scores %i, or %i vulnerable", (text, risk, tricks, plain, vulnerable) => {
  const call = must(parseCall(text));
  const contract = { level: levelOf(call), strain: strainOf(call), risk };
  expect([duplicateScore(contract, tricks, false), duplicateScore(contract, tricks, true)]).toEqual([
    plain,
    vulnerable,
  ]);
});

test("the IMP scale steps where the laws say", () => {
  expect([0, 10, -10, 20, 40, 50, 420, 430, -500, 3990, 4000, 9000].map(imps)).toEqual([
    0, 0, 0, 1, 1, 2, 9, 10, -11, 23, 24, 24,
  ]);
});
