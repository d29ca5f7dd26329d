import { parseHand } from "@bidbox/core";
import { auctionOf, must, sayc } from "@bidbox/testing";
import { expect, test } from "vitest";
import { exceptionFor } from "./exception.ts";
import { headingOf } from "./heading.ts";

const exception = (calls, hand) =>
  exceptionFor(sayc, auctionOf(calls), calls.split(" ").length - 1, must(parseHand(hand)));

test.each([
  ["1NT", "KQ3.AJ4.96.AQ853"],
  ["1S", "AKQJ8532.AK.A6.4"],
  ["1S P 2S", "K83.Q74.J962.Q53"],
])("after %s, %s is within the words", (calls, hand) => expect(exception(calls, hand)).toBeUndefined());

test.each([
  ["1NT", "KQ3.A74.QJ62.J53", "with 13 HCP: the system would not choose 1NT with it."],
  ["1NT P 2C P 2S", "K.AJ4.Q962.AQ853", "with a singleton spade: the system would not choose 1NT with it."],
  ["1NT P 2C P 2S", "KQ3.AJ4.96.AQ853", "with three spades: the system would not choose 2♠ with it."],
])("after %s, %s is an exception", (calls, hand, words) => expect(exception(calls, hand)).toContain(words));

test("only the system's own calls are called well bid", () => {
  const heading = (...grades) => headingOf(grades.map((grade) => ({ grade })));
  expect(heading("best", "best")).toMatch(/^Well bid/);
  expect(heading("best", "acceptable")).toBe("No mistakes, but the system would choose differently once");
  expect(heading("wrong", "acceptable", "wrong")).toBe("2 mistakes on this board");
});
