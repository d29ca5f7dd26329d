import { bid, Notrump, Pass, parseDeal, Spades } from "@bidbox/core";
import { auctionOf, must, refusal, sayc } from "@bidbox/testing";
import { expect, test } from "vitest";
import { simulate } from "./index.ts";

// In spades North takes eleven tricks on the first, and on the second, where East has a fourth top diamond, ten.
const DEALS = [
  "N:AKQJT9.AK.432.32 8765.QJT9.AKQ.54 432.5432.65.AKQJ .876.JT987.T9876",
  "N:AKQJT9.AK.432.32 876.QJT9.AKQJ.54 432.543.765.AKQJ 5.8762.T98.T9876",
].map((text) => must(parseDeal(text)));
const spades = (level, risk = "") => ({ level, strain: Spades, risk, declarer: "N" });

test("contracts are scored exactly, and compared deal by deal with the first", () => {
  const { trials } = must(simulate(sayc, DEALS, auctionOf("", "NS"), { contracts: [spades(4), spades(5)] }));
  expect(trials.map(({ name, makes, score, gain }) => [name, makes.mean, score.mean, gain.mean])).toEqual([
    ["4S by N", 1, 635, 0],
    ["5S by N", 0.5, 275, -6],
  ]);
  expect(trials[1].tricks.slice(9)).toEqual([0, 1, 1, 0, 0]);
});

test("the scores are for the seat's side", () => {
  const { trials } = must(simulate(sayc, DEALS, auctionOf(""), { contracts: [spades(6, "X")], seat: "E" }));
  expect(trials[0].score.mean).toBe(200);
});

test("a call is bid on by the system, so an invitation is not scored as a part-score", () => {
  const { trials } = must(simulate(sayc, DEALS, auctionOf("1S P"), { calls: [Pass, bid(3, Spades)] }));
  expect(trials.map(({ reached }) => reached[0].contract)).toEqual(["1S by N", expect.stringMatching(/^[4-6]S by N/)]);
  expect(trials[1].gain.mean).not.toBe(0);
});

test.each([
  [{}, "at least one contract or call"],
  [{ calls: [bid(1, Notrump)] }, "1NT"],
])("%j is refused", (options, cause) => {
  expect(refusal(simulate(sayc, DEALS, auctionOf("2S P"), options)).message).toContain(cause);
});
