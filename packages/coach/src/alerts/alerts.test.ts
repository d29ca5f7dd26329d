import { parseHand } from "@bidbox/core";
import { priceCalls } from "@bidbox/prices";
import { auctionOf, must, sayc } from "@bidbox/testing";
import { expect, test } from "vitest";
import { reviewBoard } from "../index.ts";
import { alertsOf } from "./record.ts";

/** A board dealt by North, with the words of its alerts by turn. */
const recorded = (hands, calls, notes) => ({
  board: 1,
  dealer: "N",
  vulnerable: "None",
  tags: [],
  deal: Object.fromEntries(Object.entries(hands).map(([seat, hand]) => [seat, must(parseHand(hand))])),
  auction: auctionOf(calls).calls.map((call, turn) => ({ call, alert: turn in notes, note: notes[turn] ?? "" })),
});
const reviewed = (...board) => must(reviewBoard(sayc, recorded(...board), { price: priceCalls }));

test.each([
  ["1NT", "12-14", { hcp: [12, 14] }],
  ["2D", "11–15 HCP, 5♥, 4♠", { hcp: [11, 15], artificial: true, lengths: { H: [5, 5], S: [4, 4] } }],
  ["2H", "Weak -- 6+ !S; 10- HCP", { hcp: [0, 10], artificial: true, lengths: { S: [6, 13] } }],
  ["1C P 1D", "transfer to hearts", { artificial: true, lengths: { H: [4, 13] } }],
])("%s, explained as %s, is read", (calls, words, alert) => {
  const turn = calls.split(" ").length - 1;
  expect(alertsOf(sayc, recorded({}, calls, { [turn]: words }))).toMatchObject([{ ...alert, turn, says: words }]);
});

test.each([
  ["1C", "11-13, 17-19 or clubs"],
  ["1C", "12-14 unless I have clubs"],
  ["2D", "Multi"],
  ["1NT", "15-17"],
  ["1NT P 2C", "Stayman"],
])("%s, explained as %s, gives no meaning of its own", (calls, words) => {
  expect(alertsOf(sayc, recorded({}, calls, { [calls.split(" ").length - 1]: words }))).toEqual([]);
});

const WEAK_NOTRUMP = { N: "KQ3.A74.QJ62.J53", S: "AJ4.K92.T84.Q762" };

test("a pair that announces a weak notrump is graded on that range", () => {
  const grades = (notes) => reviewed(WEAK_NOTRUMP, "1NT P P P", notes).map(({ grade }) => grade);
  expect(grades({})).toEqual(["wrong", "wrong"]);
  expect(grades({ 0: "12-14" })).toEqual(["acceptable", "best"]);
});

test("a hand far from its own alert is wrong", () => {
  expect(reviewed(WEAK_NOTRUMP, "1NT", { 0: "18-20" })[0]).toMatchObject({
    grade: "wrong",
    reason: expect.stringMatching(/13 HCP/),
  });
});

test.each(["Multi", ""])("a convention alerted as '%s' costs nothing, and nor does the reply", (words) => {
  const calls = reviewed({ N: "KQJ743.74.Q62.53", S: "A5.Q2.T843.QJ762" }, "2D P 2H P 2S", { 0: words });
  expect(calls).toMatchObject([{ alert: words, unjudged: true }, { unjudged: true }, { unjudged: true }]);
  expect(calls.filter(({ grade, cost }) => grade === "wrong" || cost)).toEqual([]);
});

test("an alert of the system's own convention excuses nothing", () => {
  const hands = { N: "KQ3.AJ42.96.AQ85", S: "AJ74.K9.T843.K76" };
  expect(reviewed(hands, "1NT P 2C P 2D", { 2: "" }).map(({ grade }) => grade)).toEqual(["best", "best", "wrong"]);
});
