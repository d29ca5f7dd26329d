import { Ace, and, balanced, formatDeal, Hearts, hcp, King, length, Spades, stopped } from "@bidbox/core";
import { checkDeal } from "@bidbox/core/internal";
import { must, refusal } from "@bidbox/testing";
import { isLeft } from "fp-ts/lib/Either.js";
import { expect, test } from "vitest";
import { boardsFrom, createDealer } from "./index.ts";

const dealsOf = (request, count) => {
  const dealer = must(createDealer(request));
  return Array.from({ length: count }, (_, index) => must(dealer(1, index)).deal);
};
const share = (deals, holds) => deals.filter(holds).length / deals.length;

test("every deal meets its constraints, honours and conditions across seats included", () => {
  const seats = { N: and(hcp(15, 17), balanced, stopped(Hearts)), E: length(Hearts, 6) };
  const condition = ({ N, S }) => N.lengths[Spades] + S.lengths[Spades] >= 8;
  const deals = dealsOf({ seats, condition, predeal: { W: [0, 0, 0, Ace] } }, 300);
  expect(
    share(
      deals,
      (deal) =>
        must(checkDeal(deal)) &&
        seats.N.test(deal.N) &&
        seats.E.test(deal.E) &&
        condition(deal) &&
        deal.W.holdings[Spades] & Ace,
    ),
  ).toBe(1);
});

test("predealt cards leave the rest to vacant places", () => {
  // West has twelve places and the other three have thirteen each.
  const deals = dealsOf({ predeal: { W: [0, 0, 0, Ace] } }, 30_000);
  expect(share(deals, ({ W }) => W.holdings[Spades] & King)).toBeCloseTo(12 / 51, 2);
});

test("drawing seats exactly agrees with testing shuffled deals", () => {
  const [north, east] = [and(length(Spades, 5), hcp(10)), length(Spades, 0, 1)];
  const predeal = { N: [0, 0, King, 0], E: [Ace, 0, 0, 0] };
  const exact = dealsOf({ predeal, seats: { N: north, E: east } }, 12_000);
  const tested = dealsOf({ predeal, condition: ({ N, E }) => north.test(N) && east.test(E) }, 12_000);
  for (const holds of [
    ({ N }) => N.lengths[Spades] > 5,
    ({ E }) => E.lengths[Spades] === 0,
    ({ E }) => E.lengths[0] > 4,
    ({ S }) => S.hcp > 9,
  ])
    expect(Math.abs(share(exact, holds) - share(tested, holds))).toBeLessThan(0.02);
});

test("any board can be made without those before it", () => {
  const request = { seats: { S: hcp(20) } };
  expect(formatDeal(must(must(createDealer(request))(1, 40)).deal)).toBe(formatDeal(dealsOf(request, 41)[40]));
});

test.each([
  [{ seats: { N: hcp(30), S: hcp(15) } }, "North 30+ and South 15+ need more than 40 HCP"],
  [{ seats: { N: length(Spades, 7), E: length(Spades, 7) } }, "North 7+ and East 7+ need more than 13 spades"],
  [{ seats: { N: hcp(0, 9), E: hcp(0, 9), S: hcp(0, 9), W: hcp(0, 9) } }, "cannot hold all 40 HCP"],
  [{ seats: { W: and(balanced, length(Hearts, 6)) } }, "no hand meets what is asked of West"],
  [{ seats: { W: hcp(0, 3) }, predeal: { W: [Ace, 0, 0, 0] } }, "no hand that the predealt cards allow"],
  [{ predeal: { N: [Ace, 0, 0, 0], S: [Ace, 0, 0, 0] } }, "North and South are both given ♣A"],
])("an impossible request is refused with its reason: %#", (request, reason) => {
  expect(refusal(createDealer(request))).toEqual({ code: "impossible", message: expect.stringContaining(reason) });
});

test("a request too rare for its budget ends the stream with an error", () => {
  const boards = [...boardsFrom(must(createDealer({ condition: ({ N }) => N.hcp > 17 })), 1, 60)];
  expect(boards.findIndex(isLeft)).toBe(boards.length - 1);
  expect(boards.length).toBeGreaterThan(1);
  expect(refusal(boards.at(-1))).toEqual({ code: "too-rare", message: "no such deal turned up in 60 attempts" });
});
