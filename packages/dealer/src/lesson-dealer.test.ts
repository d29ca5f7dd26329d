import { formatCall, formatDeal, isGame, Pass, seatAfter, sideOf, standingOf } from "@bidbox/core";
import { bidDeal } from "@bidbox/router";
import { modern, must, presets, refusal, sayc } from "@bidbox/testing";
import { expect, test } from "vitest";
import { conventionDealer, lessonDealer, lessonTopics } from "./index.ts";
import { topicTurn } from "./internal.ts";

const NATURAL = ["balancing", "reverses", "game-tries", "penalty-doubles", "competing"];

const lesson = (topic, count, system = sayc, options = {}) => {
  const dealer = must(lessonDealer(system, topic, { seat: "S", ...options }));
  return Array.from({ length: count }, (_, index) => {
    const auction = must(bidDeal(system, must(dealer(1, index))));
    const turn = topicTurn(system, topic, auction, "S");
    const calls = auction.calls.filter((call) => call !== Pass).map(formatCall);
    return { auction, turn, calls, student: turn === undefined ? undefined : seatAfter(auction.dealer, turn) };
  });
};

test("twelve Stayman boards find fits and miss them, and often start with 1NT", () => {
  const boards = lesson("stayman", 12);
  expect(boards.filter(({ calls }) => /^[34][HS]$/.test(calls.at(-1))).length).toBeGreaterThan(1);
  expect(boards.filter(({ calls }) => calls.at(-1).endsWith("NT")).length).toBeGreaterThan(1);
  expect(boards.filter(({ calls }) => calls.join(" ").startsWith("1NT 2C")).length).toBeGreaterThan(3);
});

test("twelve Blackwood boards differ in route, answer and level", () => {
  const boards = lesson("blackwood", 12);
  const kinds = (part) => new Set(boards.map(part)).size;
  expect(kinds(({ auction, turn }) => auction.calls.slice(0, turn).join())).toBeGreaterThan(3);
  expect(kinds(({ auction, turn }) => auction.calls[turn + 2])).toBeGreaterThan(2);
  expect(kinds(({ calls }) => calls.at(-1)[0])).toBeGreaterThan(1);
});

test("a board is the same whichever were dealt before it", () => {
  const fresh = () => must(lessonDealer(sayc, "reverses"));
  const used = fresh();
  for (const [seed, index] of [
    [1, 3],
    [2, 0],
    [1, 12],
  ])
    must(used(seed, index));
  expect(formatDeal(must(used(1, 2)).deal)).toBe(formatDeal(must(fresh()(1, 2)).deal));
});

test("a uniform lesson is the convention's own stream", () => {
  const deal = (dealer) => formatDeal(must(must(dealer)(5, 3)).deal);
  expect(deal(lessonDealer(sayc, "stayman", { uniform: true }))).toBe(deal(conventionDealer(sayc, "stayman")));
});

test.each(presets().map((system) => [system.name, system]))("%s gives the student each natural topic", (_, system) => {
  expect(lessonTopics(system).map(({ id }) => id)).toEqual(expect.arrayContaining(NATURAL));
  for (const topic of NATURAL) expect(lesson(topic, 1, system)[0].student).toBe("S");
});

test("a convention that stands aside is no topic, and is dealt for the side that does play it", () => {
  const without = { ...sayc, plugins: sayc.plugins.filter(({ id }) => id !== "jacoby") };
  const offers = (system) => lessonTopics(system).some(({ id }) => id === "minor-bust");
  expect([sayc, without].map(offers)).toEqual([true, false]);
  const table = { NS: without, EW: sayc };
  const auction = must(bidDeal(table, must(must(conventionDealer(table, "minor-bust"))(1, 0))));
  expect(topicTurn(table, "minor-bust", auction, "E")).toBeDefined();
});

test("a lesson on competing stays in part-scores", () => {
  expect(lesson("competing", 4).filter(({ auction }) => isGame(standingOf(auction.calls).highBid))).toEqual([]);
});

test("the opponents can be kept quiet after any of a natural topic's calls", () => {
  for (const { auction, turn } of lesson("balancing", 3, sayc, { quietOpponents: true, cycle: true }))
    expect(
      auction.calls.filter((call, at) => at > turn && call !== Pass && sideOf(seatAfter(auction.dealer, at)) === "EW"),
    ).toEqual([]);
});

test("a misspelt topic is refused with the right name", () => {
  expect(JSON.stringify(refusal(lessonDealer(sayc, "balancng")))).toContain("balancing");
});

test("Blackwood is no topic where key cards take its 4NT", () => {
  expect([sayc, modern].map((system) => lessonTopics(system).some(({ id }) => id === "blackwood"))).toEqual([
    true,
    false,
  ]);
  expect(refusal(lessonDealer(modern, "blackwood")).message).toContain("another convention takes its calls");
});
