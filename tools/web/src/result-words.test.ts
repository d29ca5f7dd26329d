import { expect, test } from "vitest";
import { worthInWords } from "./contract-words.ts";
import { causeOfSwing, costInWords } from "./result-words.ts";

test.each([
  [-450, "IMP", "you lose 10 IMPs"],
  [10, "IMP", "you tie with the system"],
  [10, "MP", "you win the matchpoint, by 10 points"],
])("a difference of %i at %s: %s", (difference, scoring, words) => {
  expect(worthInWords(difference, scoring)).toBe(words);
});

test.each([
  ["wrong", 6, -450, /^That follows your mistake, 4♥\.$/],
  ["wrong", 6, 450, /luck of this layout: 4♥ is still a mistake/],
  ["acceptable", 0.2, -720, /judgement.*4♥ where the system calls 3NT.*costs little, so this layout was unlucky/],
  ["acceptable", 2, -720, /judgement.*costs about 2\.0 IMPs\.$/],
  ["acceptable", 2, 720, /costs about 2\.0 IMPs, so this layout was lucky/],
])("a call that is %s, costs %d and swings %i", (grade, amount, gain, words) => {
  const grades = [
    { call: "2C", best: "2C", grade: "best" },
    { call: "4H", best: "3NT", grade, cost: { amount } },
  ];
  expect(causeOfSwing(grades, gain, "IMP")).toMatch(words);
});

test("a call that prices well is not said to gain under its grade", () => {
  expect(costInWords("4H", { amount: 0, plain: -1.7, doubled: -1, scoring: "IMP" })).toMatch(/4♥ costs little\.$/);
});
