import { parseHand } from "@bidbox/core";
import { sampleLayouts } from "@bidbox/sampler";
import { formatCard } from "@bidbox/solver";
import { auctionOf, must, sayc } from "@bidbox/testing";
import { expect, test } from "vitest";
import { leadsByLayout, rankLeads } from "./index.ts";
import { usualRank } from "./usual-card.ts";

const RANKS = "23456789TJQKA";
const RUNNING = must(parseHand("AKQJT98.32.32.32"));

test.each([
  ["KQJ4", true, "K"],
  ["KQ742", true, "4"],
  ["KQ742", false, "K"],
  ["AK5", false, "A"],
  ["A8642", false, "A"],
  ["KJT52", true, "J"],
  ["Q8642", true, "4"],
  ["83", false, "8"],
  ["K72", false, "2"],
])("from %s, with notrump %s, a player leads the %s", (cards, isNotrump, led) => {
  const holding = cards.split("").reduce((bits, card) => bits | (1 << RANKS.indexOf(card)), 0);
  expect(RANKS[usualRank(holding, isNotrump)]).toBe(led);
});

test("a running suit is led from the top against 3NT, and the ranking fills in a layout at a time", () => {
  const steps = [...leadsByLayout(sayc, RUNNING, auctionOf("1NT P 3NT P P P"), { samples: 2 })].map((step) =>
    must(step),
  );
  expect(steps.map(({ samples }) => samples)).toEqual([1, 2]);
  const [best, ...others] = steps[1].leads;
  expect([formatCard(best.card), best.equals.length, best.beats.mean]).toEqual(["SA", 6, 1]);
  expect(others).toHaveLength(3);
});

test.each([
  ["1NT P", /not over/],
  ["P P P P", /passed out/],
])("nobody leads after %s", (calls, message) => {
  expect(rankLeads(sayc, RUNNING, auctionOf(calls)).left.message).toMatch(message);
});

test("a double of Stayman gives the leader's partner clubs", () => {
  const hand = must(parseHand("J83.Q742.J952.73"));
  const clubs = (calls) => {
    const { deals } = must(sampleLayouts(sayc, hand, auctionOf(calls), { count: 20, seat: "E" }));
    expect(deals.every((deal) => deal.E === hand)).toBe(true);
    return deals.reduce((sum, deal) => sum + deal.W.holdings[0].toString(2).replaceAll("0", "").length, 0) / 20;
  };
  expect(clubs("1NT P 2C X 2S P 3NT P P P")).toBeGreaterThan(4.8);
  expect(clubs("1NT P 2C P 2S P 3NT P P P")).toBeLessThan(4.5);
});
