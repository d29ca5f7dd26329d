import { expect, test } from "vitest";
import { gainsInWords } from "./gain-words.ts";

test.each([
  [0.4, -2.14, "IMP", "gains 0.4 IMPs as bid, and loses 2.1 IMPs if failing contracts are doubled"],
  [-0.04, -3, "IMP", "breaks even as bid, and loses 3.0 IMPs if failing contracts are doubled"],
  [-30.2, -29.9, "MP", "loses 30% of a top whether or not failing contracts are doubled"],
])("gains of %d as bid and %d doubled, at %s, are put in words", (plain, doubled, scoring, words) => {
  expect(gainsInWords(plain, doubled, scoring)).toBe(words);
});
