import { formatCall, Pass, seatToCall } from "@bidbox/core";
import { bidDeal } from "@bidbox/router";
import { classic, must, sayc } from "@bidbox/testing";
import { right } from "fp-ts/lib/Either.js";
import { expect, test } from "vitest";
import { formatReport, libraryBoards, playMatch, reportOn } from "./index.ts";
import { decodePart, mergeParts, partOf } from "./internal.ts";

const BOARDS = Array.from({ length: 32 }, (_, index) => index).map(must(libraryBoards({ boards: 32 })));
const passer = (hear = () => undefined) => ({
  name: "passer",
  ask: async (_, auction) => (hear(auction), right({ call: Pass })),
});

test("a pair is seated as its results say, and bids as a table with a system for each seat does", async () => {
  const { results } = await playMatch({ a: [classic, sayc], b: sayc }, BOARDS.slice(0, 12));
  const auctionAt = (seats, board) =>
    must(bidDeal({ N: sayc, E: sayc, S: sayc, W: sayc, [seats]: classic }, board)).calls.map(formatCall);
  expect(results.map(({ tables }) => tables.map(({ auction }) => auction))).toEqual(
    results.map(({ firstSeats, index }) => firstSeats.split("").map((seat) => auctionAt(seat, BOARDS[index]))),
  );
  expect(results.some(({ parting }) => parting)).toBe(true);
});

test("in 32 boards each partner has every seat once with every dealer and vulnerability", async () => {
  const met = [];
  const first = passer((auction) => met.push(`${seatToCall(auction)} ${auction.dealer} ${auction.vulnerable}`));
  await playMatch({ a: [first, passer()], b: passer() }, BOARDS);
  expect([met.length, new Set(met).size]).toEqual([64, 64]);
});

test("shards seat a pair as the whole match does, and the merged report names the seats", async () => {
  const [sides, boards] = [{ a: [passer(), sayc], b: sayc }, BOARDS.slice(0, 6)];
  const match = { a: "pair", b: "sayc", boards: 6, shards: 2, uncontested: false, deals: "", bidders: "" };
  const shard = async (first) => {
    const own = boards.filter((_, index) => index % 2 === first);
    const { results } = await playMatch(sides, own, (place) => 2 * place + first);
    return must(decodePart(JSON.parse(JSON.stringify(partOf(match, first + 1, results)))));
  };
  const merged = must(mergeParts([await shard(1), await shard(0)]));
  expect(merged).toEqual(reportOn("pair", "sayc", (await playMatch(sides, boards)).results));
  expect(formatReport(merged)).toContain("The first-named partner is");
});

test.each([[[sayc]], [[sayc, sayc, sayc]], [[sayc, "sayc"]]])("a side that is no pair is refused", async (a) => {
  expect((await playMatch({ a, b: sayc }, BOARDS)).failures[0].message).toContain("two such partners");
});
