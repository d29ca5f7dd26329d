import { auditBoard } from "@bidbox/arena";
import { boardConditions, CALLS, hasEnded, isLegal, Pass, seatToCall } from "@bidbox/core";
import { OPENING_STANDING, standingAfter } from "@bidbox/core/internal";
import { randomDeal } from "@bidbox/dealer";
import { bidDeal, chooseCall, readAuction } from "@bidbox/router";
import { assemble } from "@bidbox/router/internal";
import { buildSystem, catalogue, preset, presetNames } from "@bidbox/systems";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cases, modern, must, sayc } from "./index.ts";

const boards = (seed, count) =>
  Array.from({ length: count }, (_, index) => ({ ...boardConditions(index + 1), deal: randomDeal(seed, index) }));

const lessEach = (system, plugins) =>
  plugins
    .filter(({ tier }) => tier === "convention")
    .map(({ id }) => [
      `${system.name} without ${id}`,
      must(buildSystem({ extends: system, without: [id] })),
      cases(8, 32),
    ]);

const variants = [
  ...presetNames.map((name) => [name, must(preset(name)), cases(48, 100)]),
  ...lessEach(sayc, sayc.plugins),
  ...lessEach(
    modern,
    modern.plugins.filter((plugin) => plugin.id === "blackwood" || !sayc.plugins.includes(plugin)),
  ),
];

describe.each(variants.map((variant, seed) => [...variant, seed]))("%s", (_, system, count, seed) => {
  test("self-play is legal, ends, passes no force, strands nobody and tells the truth", () => {
    expect(boards(seed, count).flatMap((board) => auditBoard(system, { board: 0, ...board }).faults)).toEqual([]);
  });

  test("one seat still answers, legally and without passing a force, whatever the other three call", () => {
    // Mostly cheap calls, so that auctions are long enough to get strange.
    const picks = fc.array(
      fc.oneof({ arbitrary: fc.constant(0), weight: 4 }, { arbitrary: fc.nat(7), weight: 5 }, fc.nat(37)),
      { minLength: 24, maxLength: 24 },
    );
    const property = fc.property(fc.nat(10_000), fc.constantFrom("N", "E", "S", "W"), picks, (index, seat, choices) => {
      const deal = randomDeal(seed, index);
      let auction = { ...boardConditions(index + 1), calls: [] };
      let standing = OPENING_STANDING;
      const chosenTurns = [];
      while (!hasEnded(standing)) {
        const legal = CALLS.filter((call) => isLegal(standing, call));
        const isOurs = seatToCall(auction) === seat;
        const call = isOurs
          ? must(chooseCall(system, deal[seat], auction)).call
          : (legal[choices[standing.turn] ?? 0] ?? Pass);
        expect(legal).toContain(call);
        if (isOurs && call === Pass && legal.length > 2) chosenTurns.push(standing.turn);
        auction = { ...auction, calls: [...auction.calls, call] };
        standing = standingAfter(standing, call);
      }
      const read = must(readAuction(system, auction));
      expect(
        chosenTurns.filter(
          (turn) => read[turn - 2]?.forcing && read[turn - 2].call > 2 && auction.calls[turn - 1] === Pass,
        ),
      ).toEqual([]);
    });
    return fc.assert(property, { seed, numRuns: count / 4 });
  });
});

test.each(presetNames)("%s gives the same calls, whatever the cache and the order of plugins", (name) => {
  const system = must(preset(name));
  const other = assemble(name, system.plugins.toReversed(), 0);
  for (const board of boards(presetNames.indexOf(name), cases(20, 40)))
    expect(must(bidDeal(other, board)).calls).toEqual(must(bidDeal(system, board)).calls);
});

test.each(catalogue.map((plugin) => [plugin.id, plugin]))("%s has all its teaching notes", (_, plugin) => {
  const { link: _optional, ...notes } = plugin.notes;
  expect(Object.values(notes).filter((text) => text.length > 5)).toHaveLength(8);
});
