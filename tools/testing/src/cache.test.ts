import { boardConditions, Pass } from "@bidbox/core";
import { randomDeal } from "@bidbox/dealer";
import { bidDeal, chooseCall, createSystem, cursorAt } from "@bidbox/router";
import { assemble } from "@bidbox/router/internal";
import { none } from "fp-ts/lib/Option.js";
import { expect, test } from "vitest";
import { auctionOf, cases, modern, must } from "./index.ts";

const boards = Array.from({ length: cases(30, 60) }, (_, index) => ({
  ...boardConditions(index + 1),
  deal: randomDeal(11, index),
}));
const bidAll = (system) => boards.map((board) => must(bidDeal(system, board)));
const inWords = (auctions) =>
  auctions.map(({ decisions }) => decisions.map(({ call, rule, meaning, reason }) => [call, rule, meaning, reason]));

// `createSystem` reads every lead-up auction, which is slow with next to no cache.
const withCache = (cacheSize) =>
  cacheSize < 100 ? assemble("custom", modern.plugins, cacheSize) : must(createSystem(modern.plugins, { cacheSize }));

test.each([0, 7, 100])(
  "a cache of %i positions changes no call and no text, even when the texts are read long after",
  (cacheSize) => {
    expect(inWords(bidAll(withCache(cacheSize)))).toEqual(inWords(bidAll(modern)));
  },
);

test("a plugin with no rule in a position is consulted once there, and never asked about a hand", () => {
  const counts = { read: 0, propose: 0 };
  const idle = {
    id: "idle",
    read: ({ turn }) => ((counts.read += Number(turn === 3)), []),
    propose: () => (counts.propose++, none),
  };
  const system = must(createSystem([...modern.plugins, idle]));
  counts.read = 0;
  const auction = { dealer: "N", vulnerable: "All", calls: [Pass, Pass, Pass] };
  for (const { deal } of boards) must(chooseCall(system, deal.W, auction));
  expect(counts).toEqual({ read: 1, propose: 0 });
});

const turns = new Set();
const watcher = { id: "watcher", read: (situation) => (turns.add(situation.turn), []), propose: () => none };
const watched = { ...modern, plugins: [...modern.plugins, watcher], cacheSize: 0 };

test.each([
  ["a silent defender's later pass", "1S P 2S P 3S P", 5, false],
  ["the pass that settles a game", "1S 2H 4S P P", 4, false],
  ["a defender's first pass", "1S P 2S P", 3, true],
  ["a pass in the balancing seat at a low level", "1S P 1NT P P P", 5, true],
  ["a pass by a defender whose partner has bid", "1S 2H 2S P 3S P", 5, true],
])("reading %s, in %s, lists the rules only if it may tell something", (_, calls, turn, isListed) => {
  turns.clear();
  must(cursorAt(watched, auctionOf(calls)));
  expect(turns.has(turn)).toBe(isListed);
});
