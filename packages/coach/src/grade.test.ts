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
import { buildSystem } from "@bidbox/systems";
import { auctionOf, classic, must, sayc } from "@bidbox/testing";
import { right } from "fp-ts/lib/Either.js";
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
  ["1C", "AQ875.KJ964.8.52", "1S", "acceptable", /^1♠ also describes this hand/],
  ["1S P 3S P 4NT P 5C P", "KQ643.AQ.5.AKJ86", "6C", "wrong", /partner's answer has ruled out a slam/],
  ["1NT P 2C P 2H P", "KJ76.J5.AQ94.K96", "3H", "wrong", /play in hearts, and you have only two/],
  ["1NT P 2C P 2D P", "853.AT95.Q3.QT62", "4C", "wrong", /past 3NT with a balanced hand/],
  ["1D P 1H P 1S P 4NT P 5H P", "KQ83.A872.K95.A2", "Pass", "wrong", /no offer to play there/],
  ["1NT P 3NT P", "A5.KQ4.632.AQ652", "4C", "wrong", /^4♣ /],
  ["1NT P 3NT", "T97.J964.AT8.982", "X", "wrong", /cannot count on beating 3NT/],
  ["2D P 3D P", "K53.5.AQJ632.843", "4D", "wrong", /overrules partner/],
  ["1C P 1H P 1S P 2C", "KT65.KJ9.A943.32", "2H", "wrong", /^2♥ /],
  ["", "AQ963.KJT4.2.QT8", "1C", "wrong", /five spades, and should start with your longest suit/],
  ["", "AT7.A93.AQJ753.K", "5D", "wrong", /^5♦ /],
  ["1D X 1S P", "AKQ4.8642.AKQ7.9", "4C", "acceptable", /shows the fit and your short suit/],
  ["1S P 3D P 3S P", "3.T7.KQJT8432.QT", "Pass", "acceptable", /earlier bidding showed more than you have/],
  ["P 1D 1S", "T62.T42.AJT8653.", "5D", "acceptable", /has the trumps to compete/],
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

/** A pricer by which the graded call gains this much on the system's. */
const gaining =
  (gain) =>
  (_table, _hand, _auction, { calls }) =>
    right({
      candidates: calls.map((call, place) => {
        const own = place === 0 ? gain : 0;
        return { call, gain: own, plainGain: own, doubledGain: own, standardError: 0.2 };
      }),
    });

test("a price settles a matter of judgement, either way", () => {
  const gradesOf = (...turn) =>
    [undefined, gaining(1.7), gaining(-2), gaining(-4)].map((price) => graded(...turn, price).grade);
  expect(gradesOf("1NT P 3NT", "T97.J964.AT8.982", "X")).toEqual(["wrong", "acceptable", "wrong", "wrong"]);
  expect(gradesOf("1C", "AQ875.KJ964.8.52", "1S")).toEqual(["acceptable", "acceptable", "acceptable", "wrong"]);
});

test("a call that breaks an agreement and prices well is wrong, and says why", () => {
  expect(graded("", "AQ63.K74.K74.A53", "1S", gaining(1.7))).toMatchObject({
    grade: "wrong",
    reason: expect.stringMatching(/costs next to nothing here, but partner must be able to trust/),
    cost: { amount: 0, plain: -1.7 },
  });
});

test("the book's call is never a mistake where experience prefers another, whatever its price", () => {
  const book = must(buildSystem({ extends: "sayc", without: ["experience"] }));
  const grades = Array.from({ length: 20 }, (_, index) => boardFor(index + 1)).flatMap((board) => {
    const played = must(bidDeal(book, board));
    return played.calls.map((call, turn) => {
      const before = { ...played, calls: played.calls.slice(0, turn) };
      return must(gradeCall(sayc, board.deal[seatAfter(board.dealer, turn)], before, call, gaining(-9))).grade;
    });
  });
  expect(new Set(grades)).toEqual(new Set(["best", "acceptable"]));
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
