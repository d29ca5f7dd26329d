import { contains, parseHand, seatAfter } from "@bidbox/core";
import { bidDeal, chooseCall, cursorAt, finishAuction, readAuction } from "@bidbox/router";
import { sampleLayouts } from "@bidbox/sampler";
import { auctionOf, decisionWith, must, refusal, sayc } from "@bidbox/testing";
import { expect, test } from "vitest";
import { buildSystem, decodeSystem } from "./index.ts";
import { buildFromCatalogue } from "./internal.ts";

/** A fresh system, which remembers nothing. With no margin it often leaves the rules. */
const eager = () =>
  must(buildSystem({ extends: "sayc", with: ["look-ahead"], options: { "look-ahead": { samples: 16, margin: 0 } } }));

const system = eager();
const { deals } = must(sampleLayouts(sayc, must(parseHand("AQ63.K874.K7.AT3")), auctionOf(""), { count: 40, seed: 1 }));
const departures = deals.flatMap((deal) => {
  const { calls, decisions } = must(bidDeal(system, { dealer: "N", vulnerable: "None", deal }));
  return decisions
    .map((decision, turn) => ({
      decision,
      hand: deal[seatAfter("N", turn)],
      auction: { ...auctionOf(""), calls: calls.slice(0, turn) },
    }))
    .filter(({ decision }) => decision.convention === "look-ahead" && decision.rule !== "look-ahead/no-evidence");
});
const gist = ({ call, rule, reason }) => ({ call, rule, reason });

test("it leaves the rules' call on some of these boards, and gives its evidence", () => {
  expect(departures.length).toBeGreaterThan(2);
  for (const { decision, hand, auction } of departures) {
    expect(decision.call).not.toBe(must(chooseCall(sayc, hand, auction)).call);
    expect(decision.reason).toMatch(/\d+ deals that fit the auction/);
    expect(decision.reason).toMatch(/gains \d+\.\d IMPs over/);
    expect(decision.reason).toMatch(/By estimated tricks, .* \((\d+\.\d as bid, \d+\.\d if|whether or not) failing/);
  }
});

test("it makes only calls whose meaning the hand fits, and partner reads them as the rules' own", () => {
  for (const { decision, hand, auction } of departures) {
    const read = must(readAuction(sayc, { ...auction, calls: [...auction.calls, decision.call] })).at(-1);
    expect(read.systemic).toBe(true);
    expect(decision.meaning).toBe(read.meaning);
    expect(contains(read.shown.hands(), hand)).toBe(true);
  }
});

test("its call and its evidence do not depend on the unseen cards", () => {
  for (const { decision, hand, auction } of departures.slice(0, 3))
    for (const deal of must(sampleLayouts(sayc, hand, auction, { count: 2, seed: 2 })).deals) {
      const { decisions } = must(finishAuction(must(cursorAt(eager(), auction)), deal));
      expect(gist(decisions[0])).toEqual(gist(decision));
    }
});

test("it repeats itself, whatever it was asked before", () => {
  const other = eager();
  for (const { decision, hand, auction } of departures.toReversed())
    expect(gist(must(chooseCall(other, hand, auction)))).toEqual(gist(decision));
});

test("when the auction and the hand need more than the pack holds, the rules' call stands and it says so", () => {
  const hand = "AKQJ2.AK2.32.432";
  const findings = ["2C 2S", "2NT 3NT", "2C 3D"].map((calls) => {
    const decision = decisionWith(system, calls, hand);
    expect(decision.call).toBe(decisionWith(sayc, calls, hand).call);
    return decision.reason;
  });
  expect(findings).toContainEqual(expect.stringMatching(/No deal that fits .* the rules' call stands/));
});

test("a system file adds it and sets its options, and it can be taken out again", () => {
  const file = { version: 1, extends: "sayc", with: ["look-ahead"], options: { "look-ahead": { samples: 64 } } };
  const added = must(decodeSystem(file));
  expect(added.plugins.find(({ id }) => id === "look-ahead").options.samples).toBe(64);
  expect(must(buildSystem({ extends: added, without: ["look-ahead"] })).plugins).toEqual(sayc.plugins);
});

test.each([
  [{ without: ["look-ahead"] }, 'plugin "look-ahead" is not in this system'],
  [{ options: { "look-ahead": { samples: 64 } } }, 'plugin "look-ahead" is not in this system'],
  [{ with: ["lookahead"] }, 'did you mean "look-ahead"?'],
  [{ with: ["look-ahead"], options: { "look-ahead": { samples: 4 } } }, "look-ahead.samples must be"],
])("%j is refused", (changes, cause) => {
  expect(refusal(buildSystem({ extends: "sayc", ...changes })).message).toContain(cause);
});

test("the page's builder does not know it", () => {
  expect(refusal(buildFromCatalogue({ extends: "sayc", with: ["look-ahead"] })).message).toContain("unknown plugin");
});
