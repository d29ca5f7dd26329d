import { gradeCall } from "@bidbox/coach";
import { boardConditions, contains, formatCall, parseHand, SUITS, seatAfter } from "@bidbox/core";
import { randomDeal } from "@bidbox/dealer";
import { priceCalls } from "@bidbox/prices";
import { bidDeal, chooseCall, readAuction } from "@bidbox/router";
import { buildSystem } from "@bidbox/systems";
import { expect, test } from "vitest";
import { auctionOf, must, presets, refusal, sayc } from "./table.ts";

const book = must(buildSystem({ extends: sayc, without: ["experience"] }));
const withMargin = (margin, more = {}) =>
  must(buildSystem({ extends: sayc, options: { experience: { margin } }, ...more }));

const departuresOf = (system, boards) =>
  Array.from({ length: boards }, (_, index) => ({ ...boardConditions(index + 1), deal: randomDeal(7, index) })).flatMap(
    ({ deal, dealer, vulnerable }) => {
      const { calls, decisions } = must(bidDeal(system, { dealer, vulnerable, deal }));
      return decisions
        .map((decision, turn) => ({
          decision,
          hand: deal[seatAfter(dealer, turn)],
          auction: { dealer, vulnerable, calls: calls.slice(0, turn) },
        }))
        .filter(({ decision }) => decision.convention === "experience");
    },
  );

const departures = departuresOf(withMargin(0), 300);

test("every preset has it but the two that play by the book", () => {
  const without = presets().filter(({ plugins }) => plugins.every(({ id }) => id !== "experience"));
  expect(without.map(({ name }) => name)).toEqual(["classic", "natural"]);
});

test("it leaves only natural calls of the rules', and its reason names both calls", () => {
  expect(departures.length).toBeGreaterThan(40);
  for (const { decision, hand, auction } of departures) {
    const usual = must(chooseCall(book, hand, auction));
    expect(decision.call).not.toBe(usual.call);
    expect(book.plugins.find(({ id }) => id === usual.convention)?.tier ?? "judgement").toMatch(/natural|judgement/);
    expect(usual.alert).toBe(false);
    expect(decision.reason).toMatch(/We probably hold about \d+ HCP.*The rules say \S+, but the hand fits \S+ too/);
  }
});

test("the hand has the lengths that its call usually shows, and the points to within one", () => {
  for (const { decision, hand, auction } of departures) {
    const read = must(readAuction(book, { ...auction, calls: [...auction.calls, decision.call] })).at(-1);
    expect(decision.meaning).toBe(read.meaning);
    expect(contains(read.shown.hands(), hand)).toBe(true);
    const { hcp, lengths } = read.usual;
    expect(hand.hcp).toBeGreaterThanOrEqual(hcp[0] - 1);
    expect(hand.hcp).toBeLessThanOrEqual(hcp[1] + 1);
    for (const suit of SUITS) {
      const [fewest, most] = lengths["CDHS"[suit]];
      expect(hand.lengths[suit]).toBeGreaterThanOrEqual(fewest);
      expect(hand.lengths[suit]).toBeLessThanOrEqual(most);
    }
  }
});

test("a wide enough margin leaves every call to the rules", () => {
  expect(departuresOf(withMargin(24), 60)).toEqual([]);
  expect(refusal(buildSystem({ extends: sayc, options: { experience: { margin: -1 } } })).message).toContain(
    "experience.margin must be",
  );
});

test("it never leaves a row of a partnership's notes", () => {
  const { hand, auction } = departures.find(
    (each) =>
      each.auction.calls.length < 4 && formatCall(must(chooseCall(book, each.hand, each.auction)).call) !== "Pass",
  );
  const usual = must(chooseCall(book, hand, auction)).call;
  const calls = auction.calls.map((call, turn) =>
    (auction.calls.length - turn) % 2 === 0 ? formatCall(call) : `(${formatCall(call)})`,
  );
  const text = `${calls.join("-")}-\n${formatCall(usual)} = ${hand.hcp}+ HCP`;
  const decision = must(chooseCall(withMargin(0, { notes: text }), hand, auction));
  expect([decision.call, decision.convention]).toEqual([usual, "notes"]);
});

test("prices are counted from its choice, and the book's call is no mistake", () => {
  const system = withMargin(0);
  for (const { decision, hand, auction } of departures.slice(0, 8)) {
    expect(must(priceCalls(system, hand, auction, { samples: 2 })).rulesCall).toBe(decision.call);
    const usual = must(chooseCall(book, hand, auction)).call;
    expect(must(gradeCall(system, hand, auction, usual)).grade).toBe("acceptable");
  }
});

test.each([
  ["a preemptor", "3H 3S P 4S", "5.KQJT872.QT93.4"],
  ["a notrump opener after a sign-off", "1NT P 2H P 2S P 4S P", "AK5.AQ2.KJT9.T94"],
])("%s stays quiet, however eager the plugins", (_, calls, hand) => {
  const options = { experience: { margin: 0 }, "look-ahead": { margin: 0, samples: 16 } };
  const eager = must(buildSystem({ extends: sayc, with: ["look-ahead"], options }));
  const decision = must(chooseCall(eager, must(parseHand(hand)), auctionOf(calls)));
  expect(formatCall(decision.call)).toBe("Pass");
});

test("a side with most of the points does not let them play two of a suit undoubled", () => {
  const decision = must(chooseCall(withMargin(0), must(parseHand("J9.A932.72.AQ875")), auctionOf("1S P 2C 2H P P")));
  expect(formatCall(decision.call)).not.toBe("Pass");
});
