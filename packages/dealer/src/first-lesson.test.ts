import { formatCall, formatDeal, Hearts, hcp, Pass, Spades, seatAfter, sideOf } from "@bidbox/core";
import { bidDeal } from "@bidbox/router";
import { modern, must, presets, refusal, sayc } from "@bidbox/testing";
import { expect, test } from "vitest";
import { lessonDealer } from "./index.ts";

const dealerOf = (topic, options) => must(lessonDealer(sayc, topic, { seat: "S", lesson: "first", ...options }));

const lesson = (topic, count, options = {}) => {
  const dealer = dealerOf(topic, options);
  return Array.from({ length: count }, (_, index) => {
    const board = must(dealer(0, index));
    const { calls, dealer: first } = must(bidDeal(sayc, board));
    const bidsOf = (side) =>
      calls.filter((call, turn) => call !== Pass && sideOf(seatAfter(first, turn)) === side).map(formatCall);
    return { ...board, calls, ours: bidsOf("NS").join(" "), theirs: bidsOf("EW") };
  });
};

test("a first lesson on Stayman is uncontested, and has the club bid on five boards in six", () => {
  const boards = lesson("stayman", 12);
  expect(boards.flatMap(({ theirs }) => theirs)).toEqual([]);
  expect(boards.map(({ ours }) => /^(1NT 2C|2NT 3C)/.test(ours))).toEqual(boards.map(({ tempting }) => !tempting));
  expect(boards.filter(({ tempting }) => tempting)).toHaveLength(2);
  // Stayman on a weak hand is for a later lesson.
  expect(boards.filter(({ ours, deal }) => ours.startsWith("1NT 2C") && deal.S.hcp < 8)).toEqual([]);
});

test.each([
  ["minor-transfers", "transfer"],
  ["smolen", "jump"],
  ["lebensohl-weak-twos", "relay"],
])("a lesson on %s is about its %s, and not the calls that it only changes", (topic, rule) => {
  const dealer = must(lessonDealer(modern, topic, { lesson: "first" }));
  for (const board of [0, 1, 2].map((index) => must(dealer(0, index))).filter(({ tempting }) => !tempting))
    expect(must(bidDeal(modern, board)).decisions.map((made) => made.rule)).toContain(`${topic}/${rule}`);
});

test("a lesson on two-over-one has two-over-one responses, though 1♣ allows none", () => {
  const system = presets().find(({ name }) => name === "two-over-one");
  const dealer = must(lessonDealer(system, "game-forcing-two-over-one", { lesson: "first" }));
  const rules = [0, 1, 2, 3].map((index) => must(bidDeal(system, must(dealer(0, index)))).decisions[2].rule);
  expect(rules).toContain("game-forcing-two-over-one/response");
});

test("a tempting transfer is the student's, after partner's notrump, without five cards in the suit", () => {
  const foils = lesson("jacoby", 12).filter(({ tempting }) => tempting);
  expect(foils).toHaveLength(2);
  for (const { tempting, calls, dealer, deal } of foils) {
    expect(seatAfter(dealer, tempting.turn)).toBe("S");
    expect(formatCall(calls[tempting.turn - 2])).toMatch(/NT/);
    expect(deal.S.lengths[formatCall(tempting.call).endsWith("D") ? Hearts : Spades]).toBeLessThan(5);
  }
});

test("the opponents make only the overcall that a negative double needs", () => {
  expect(lesson("negative-double", 4).map(({ theirs }) => theirs.length)).toEqual([1, 1, 1, 1]);
});

test("a lesson on the unusual notrump leaves out 4NT", () => {
  const examples = lesson("unusual-notrump", 4).filter(({ tempting }) => !tempting);
  expect(new Set(examples.map(({ ours }) => ours.slice(0, 3)))).toEqual(new Set(["2NT"]));
});

test("a foil meets the request, and is the same whichever boards were dealt before it", () => {
  const options = { seats: { S: hcp(9, 9) } };
  const foil = lesson("stayman", 6, options).find(({ tempting }) => tempting);
  expect(foil.deal.S.hcp).toBe(9);
  expect(formatDeal(must(dealerOf("stayman", options)(0, foil.board - 1)).deal)).toBe(formatDeal(foil.deal));
});

test("a contested lesson has no foils, and lets the opponents in", () => {
  const boards = lesson("stayman", 6, { lesson: "contested" });
  expect(boards.filter(({ tempting }) => tempting)).toEqual([]);
  expect(boards.flatMap(({ theirs }) => theirs)).not.toEqual([]);
});

test("a first lesson cannot give every rule its turn", () => {
  expect(refusal(lessonDealer(sayc, "stayman", { lesson: "first", even: true })).code).toBe("bad-request");
});
