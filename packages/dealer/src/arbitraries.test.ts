import { checkAuction, hasEnded, hcp, length, Spades, standingOf } from "@bidbox/core";
import { auctionOf, must } from "@bidbox/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { auctionArbitrary, dealArbitrary, handArbitrary } from "./arbitraries.ts";

const sample = (arbitrary) => fc.sample(arbitrary, { seed: 1, numRuns: 200 });

test("hands and deals meet their constraints, and vary", () => {
  expect(new Set(sample(handArbitrary(hcp(20, 22))).map((hand) => hand.hcp))).toEqual(new Set([20, 21, 22]));
  expect(
    Math.min(...sample(dealArbitrary({ seats: { E: length(Spades, 7) } })).map(({ E }) => E.lengths[Spades])),
  ).toBe(7);
});

test.each([true, false])("auctions are legal, keep their start, and are finished: %s", (finished) => {
  const { calls } = auctionOf("1NT P");
  for (const auction of sample(auctionArbitrary({ calls, finished }))) {
    expect(must(checkAuction(auction)).calls.slice(0, 2)).toEqual(calls);
    expect(hasEnded(standingOf(auction.calls))).toBe(finished);
  }
});

test("an impossible constraint fails when the arbitrary is made", () => {
  expect(() => handArbitrary(hcp(38))).toThrow("no such deal");
});
