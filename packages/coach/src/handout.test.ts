import { parseHand } from "@bidbox/core";
import { auctionDealer, lessonDealer } from "@bidbox/dealer";
import { bidLessonBoard } from "@bidbox/dealer/internal";
import { bidDeal } from "@bidbox/router";
import { auctionOf, classic, must, sayc } from "@bidbox/testing";
import { expect, test } from "vitest";
import { formatHandout } from "./index.ts";

const lessonOn = (calls, question) => {
  const board = { ...must(must(auctionDealer(sayc, auctionOf(calls).calls, { dealer: "N" }))(1, 0)), tags: [] };
  return { board, auction: must(bidDeal(sayc, board)), question };
};
const contested = lessonOn("1D 1S X 2S", 2);
const passedOut = lessonOn("P P P P");
const parts = (...args) => formatHandout("Lesson", ...args).split('<section class="key">');
const words = (html) => html.replaceAll(/<\/?span[^>]*>/g, "").replaceAll(/(<[^>]*>)+/g, " ");

test("a competitive problem gives the opponents' calls, but not the answer", () => {
  const problems = words(parts([contested], "S")[0]);
  expect(problems).toContain("West North East South 1 – 1♦ 1♠ ? 2 3");
  expect(problems).toContain("West bids 2♠ in row 2");
});

test("the key gives the contract, and reasons without shapes in figures", () => {
  const key = words(parts([contested, passedOut], "S")[1]);
  expect(key).toMatch(/South X Holds \d+ HCP and [a-z]+ hearts\. Negative/);
  expect(key).toMatch(/Contract: [1-7]\S+ (doubled )?by [^]*Passed out/);
  expect(key).not.toMatch(/\d=\d|With \d+ HCP/);
});

test("every grid is the same size, and longer than the longest auction", () => {
  const [, long, short] = parts([contested, passedOut])[0]
    .split("<article>")
    .map((html) => html.match(/<td>/g)?.length);
  expect(short).toBe(long);
  expect(long).toBeGreaterThan(contested.auction.calls.length + 4);
});

test("a note stays text", () => {
  expect(parts([passedOut], "S", "<i>x")[0]).toContain("&lt;i>x");
});

test("problems and key both name the system, or each side's", () => {
  for (const part of parts([passedOut], "S", undefined, sayc)) expect(words(part)).toContain("System: sayc.");
  expect(parts([passedOut], "S", undefined, { NS: sayc, EW: classic })[0]).toContain("East-West play classic");
});

test("the key says why a tempting call is wrong, and the problem does not give it away", () => {
  const dealer = must(lessonDealer(sayc, "jacoby", { seat: "S", lesson: "first" }));
  const lesson = [0, 1, 2, 3, 4, 5].map((index) => must(bidLessonBoard(sayc, must(dealer(0, index)), "jacoby", "S")));
  const [problems, key] = parts(lesson, "S", undefined, sayc).map(words);
  expect(problems.match(/[12]NT Pass \?/g)).toHaveLength(6);
  expect(problems).not.toContain("Why not");
  expect(key.match(/Why not [23][♦♥]\? .*? needs five (hearts|spades)/g)).toHaveLength(1);
});

test("a hand outside the usual range of its call is called an exception", () => {
  // Stayman usually has eight points, but this hand means to pass any answer.
  const predeal = { S: must(parseHand("J753.T842.97652.")).holdings };
  const board = must(must(auctionDealer(sayc, auctionOf("1NT P 2C").calls, { dealer: "N", predeal }))(1, 0));
  const key = words(parts([must(bidLessonBoard(sayc, board, "stayman", "S"))], "S", undefined, sayc)[1]);
  expect(key).toMatch(/South 2♣ [^[]*\[8\+ HCP[^\]]*\] This hand is an exception, with 1 HCP/);
});
