import { boardConditions, Pass } from "@bidbox/core";
import { randomDeal } from "@bidbox/dealer";
import { bidDeal, chooseCall, createSystem } from "@bidbox/router";
import { none } from "fp-ts/lib/Option.js";
import { expect, test } from "vitest";
import { modern, must } from "./index.ts";

const boards = Array.from({ length: 150 }, (_, index) => ({
  ...boardConditions(index + 1),
  deal: randomDeal(11, index),
}));
const bidAll = (system) => boards.map((board) => must(bidDeal(system, board)));
const inWords = (auctions) =>
  auctions.map(({ decisions }) => decisions.map(({ call, rule, meaning, reason }) => [call, rule, meaning, reason]));

test.each([0, 7, 100])(
  "a cache of %i positions changes no call and no text, even when the texts are read long after",
  (cacheSize) => {
    expect(inWords(bidAll(must(createSystem(modern.plugins, { cacheSize }))))).toEqual(inWords(bidAll(modern)));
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
