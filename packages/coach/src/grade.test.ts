import {
  bid,
  boardConditions,
  CALLS,
  isLegal,
  levelOf,
  parseCall,
  parseHand,
  STRAINS,
  seatAfter,
  standingOf,
} from "@bidbox/core";
import { randomDeal } from "@bidbox/dealer";
import { priceCalls } from "@bidbox/prices";
import { bidDeal } from "@bidbox/router";
import { auctionOf, classic, must, sayc } from "@bidbox/testing";
import { expect, test } from "vitest";
import { gradeCall, reviewBoard, summariseBoard, summariseReview } from "./index.ts";

const graded = (calls, hand, call, price?, scoring?) =>
  must(gradeCall(sayc, must(parseHand(hand)), { ...auctionOf(calls), scoring }, must(parseCall(call)), price));

test.each([
  ["1NT P", "KJ83.74.A962.J53", "2C", "best", /^You have 9 HCP and four spades\. Stayman/],
  ["1NT P", "74.KJ83.A962.KJ3", "3NT", "wrong", /^You have four hearts, so look for a fit.*Stayman/],
  ["1NT P", "K83.Q74.A962.T53", "3NT", "acceptable", /3NT needs 10 HCP and you have 9\..* invite with 2NT/],
  ["1NT P", "K83.Q74.K962.T53", "3NT", "wrong", /^3NT needs 10 HCP and you have 8\./],
  ["1NT P", "K83.Q74.A962.T53", "2C", "wrong", /four hearts or four spades, and you have neither/],
  ["1NT P", "K83.74.9762.J532", "2NT", "wrong", /\. Pass\. /],
  ["1NT P", "K83.74.9762.J532", "1S", "wrong", /illegal/],
  ["1NT P", "AQ6.K74.KQ42.QJ3", "6NT", "acceptable", /invite with 4NT/],
  ["1NT P 2C P", "KQ3.AJ4.96.AQ853", "Pass", "wrong", /You may not pass/],
  ["1NT P 2C P", "KQ3.AJ42.96.AQ85", "2D", "wrong", /four hearts, which 2♦ denies\. Answer 2♥/],
  ["1H P 3H P", "K4.AQ853.AJ62.53", "Pass", "acceptable", /would bid 4♥/],
  ["1S P", "KJ83.AQ4.K962.53", "4C", "wrong", /a singleton or void in clubs and you have two/],
  ["1H", "K3.AQ74.K962.Q53", "X", "wrong", /(hearts|spades) and you have/],
  ["1S P 3S P 4NT P 5C P", "AKQ853.KQ4.6.AK3", "5D", "wrong", /no agreed meaning/],
  ["1H P 3H P 4NT P", "A54.KJ83.Q962.53", "5H", "wrong", /shows two aces and you have one ace/],
  ["", "AQ63.K74.K74.A53", "1C", "wrong", /Open 1NT/],
  ["", "AQ63.K74.K74.A53", "1S", "wrong", /^1♠ needs five spades and you have four\./],
  ["", "J9.75.AKQ6.KQ865", "1NT", "acceptable", /shows a balanced hand/],
  ["1C", "AQ875.KJ964.8.52", "1S", "acceptable", /a reasonable choice/],
])("after %s with %s, %s is %s", (calls, hand, call, grade, reason) => {
  expect(graded(calls, hand, call)).toMatchObject({ grade, reason: expect.stringMatching(reason) });
});

test("prices give a wrong call its cost, and never excuse one that misleads", () => {
  const costOf = (call, scoring?) => graded("1NT P", "74.KJ83.A962.KJ3", call, priceCalls, scoring).cost;
  expect(["3NT", "7NT", "2C"].map((call) => costOf(call)?.severity)).toEqual(["slip", "blunder", undefined]);
  expect(costOf("7NT", "MP")).toMatchObject({ scoring: "MP", severity: "blunder" });
});

test("an overbid costs more if doubled, and the cost says that tricks are estimated", () => {
  const { amount, plain, doubled, tricks } = graded("1NT P", "74.KJ83.A962.KJ3", "7NT", priceCalls).cost;
  expect(plain).toBeGreaterThan(5);
  expect(amount).toBeGreaterThan(plain);
  expect(doubled).toBeGreaterThan(amount);
  expect(tricks).toBe("estimated");
});

test("a call that fits its meaning is wrong if it prices as a disaster", () => {
  const stopShort = (price?) => graded("1S P 3S P 4NT P 5H P", "AKQ853.KQ4.6.AK3", "5S", price).grade;
  expect([stopShort(), stopShort(priceCalls)]).toEqual(["acceptable", "wrong"]);
});

const boardFor = (index) => ({ board: index, ...boardConditions(index), deal: randomDeal(18, index), tags: [] });

test.each([sayc, classic])("no reason talks in rule logic, and wild leaps are wrong", (system) => {
  const leaps: string[] = [];
  for (let index = 1; index <= 5; index++) {
    const board = boardFor(index);
    const played = must(bidDeal(system, board));
    played.calls.forEach((best, turn) => {
      const auction = { ...played, calls: played.calls.slice(0, turn) };
      const hand = board.deal[seatAfter(board.dealer, turn)];
      const grade = (call) => must(gradeCall(system, hand, auction, call));
      const legal = CALLS.filter((call) => isLegal(standingOf(auction.calls), call));
      for (const call of legal.slice(0, 12))
        expect(grade(call).reason).not.toMatch(/comes first|not \(|; or |needs balanced|\d=\d|undefined|Infinity/);
      const level = Math.max(1, levelOf(best), levelOf(standingOf(auction.calls).highBid)) + 4;
      if (level <= 7) leaps.push(...STRAINS.map((strain) => grade(bid(level, strain)).grade));
    });
  }
  expect(leaps.filter((grade) => grade === "wrong").length / leaps.length).toBeGreaterThan(0.97);
});

test("summaries give both contracts, the costliest calls and the topics", () => {
  const deal = { N: "AQ63.K74.K74.A53", E: "JT98.QJT.QJT.JT9", S: "K2.A983.A962.Q42", W: "754.652.853.K876" };
  const board = {
    ...boardFor(1),
    deal: Object.fromEntries(Object.entries(deal).map(([seat, hand]) => [seat, must(parseHand(hand))])),
    auction: auctionOf("1NT P 7NT P P P").calls.map((call) => ({ call, alert: false, note: "" })),
  };
  const calls = must(reviewBoard(sayc, board, { seat: "S", price: priceCalls }));
  const summary = must(summariseBoard(sayc, board, calls));
  expect(summary).toMatchObject({
    contract: "7NT by N",
    systemContract: "3NT by N",
    costliest: [{ board: 1, seat: "S", call: "7NT", cost: { severity: "blunder" } }],
    topics: [{ topic: "responses", calls: 1 }],
  });
  expect(summariseReview([summary, summary])).toMatchObject({
    boards: 2,
    grades: { wrong: 2 },
    topics: [{ calls: 2 }],
  });
  expect(must(summariseBoard(sayc, { ...board, deal: { S: board.deal.S } }, calls)).systemContract).toBeNull();
});
