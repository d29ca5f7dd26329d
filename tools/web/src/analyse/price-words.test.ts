import { Pass } from "@bidbox/core";
import { expect, test } from "vitest";
import { differenceInWords } from "./price-words.ts";

const STILL_WRONG = "It is wrong because it misleads partner, even though on these deals it";

test.each([
  [-3.2, "IMP", true, "Loses 3.2 IMPs beside Pass."],
  [-0.4, "IMP", true, "Loses 0.4 IMPs beside Pass, within the margin of error."],
  [1.7, "IMP", false, "On these deals it gains 1.7 IMPs beside Pass."],
  [1.7, "IMP", true, `${STILL_WRONG} gains 1.7 IMPs beside Pass.`],
  [-0.3, "MP", true, `${STILL_WRONG} does as well as Pass.`],
] as const)("a gain of %d at %s, wrong: %s", (gain, scoring, isWrong, words) => {
  expect(differenceInWords({ gain, standardError: 0.3 }, { scoring, rulesCall: Pass }, isWrong)).toBe(words);
});
