import { formatCall } from "@bidbox/core";
import { startServer } from "@bidbox/testing";
import { afterAll, expect, test } from "vitest";
import { parseBenQuery } from "./ben-query.ts";

const server = await startServer();
afterAll(server.stop);

const QUERY = { hand: "KJ853.74.A962.J5", seat: "S", dealer: "N" };
const parsed = (query) => parseBenQuery({ ...QUERY, ...query });
const get = async (route, query) => {
  const response = await fetch(`${server.url}/${route}?${new URLSearchParams({ ...QUERY, ...query })}`);
  return [response.status, await response.json()];
};

test.each([
  ["P-1N-X-XX-2D", "Pass 1NT X XX 2D"],
  ["p-1nt-db-rd-pass", "Pass 1NT X XX Pass"],
  ["--1DDbRd--", "Pass 1D X XX Pass"],
  ["Pa1NPa2C", "Pass 1NT Pass 2C"],
  ["P 1SP 3NP ", "Pass 1S Pass 3NT Pass"],
  ["1N -- 2C X", "1NT Pass 2C X"],
  ["1N-2C-2H", "1NT 2C 2H"],
  ["----", "Pass Pass"],
  ["", ""],
])("ctx %j is %j", (ctx, calls) => {
  expect(parsed({ ctx }).right.auction.calls.map(formatCall).join(" ")).toBe(calls);
});

test.each([
  ["", "E", "None"],
  ["-", "E", "None"],
  ["NS", "E", "NS"],
  ["e-w", "N", "EW"],
  ["Both", "N", "All"],
  ["@v@V", "W", "All"],
  ["@n@N", "W", "None"],
  ["@v", "S", "NS"],
  ["@n@V", "N", "EW"],
])("vul %j for %s is %s", (vul, seat, vulnerable) => {
  expect(parsed({ vul, seat }).right.auction.vulnerable).toBe(vulnerable);
});

test("the tournament sets the scoring", () => {
  expect(["MP", "imps", ""].map((tournament) => parsed({ tournament }).right.auction.scoring)).toEqual([
    "MP",
    "IMP",
    "IMP",
  ]);
});

test.each([
  ["bid", { ctx: "1N---2C" }, "stray dash"],
  ["bid", { ctx: "1N-Z" }, "not a call"],
  ["bid", { ctx: "1S-1H" }, "1H"],
  ["bid", { ctx: "1N" }, "East's turn"],
  ["bid", { ctx: "1N", seat: "E", vul: "@v" }, "either side"],
  ["bid", { vul: "ours" }, "not a vulnerability"],
  ["bid", { tournament: "pairs" }, "use mp or imps"],
  ["bid", { dealer: "" }, 'no "dealer"'],
  ["lead", { ctx: "1N--3N" }, "finished auction"],
  ["lead", { ctx: "P-P-P-P" }, "ends in a contract"],
])("%s refuses %j with a text", async (route, query, cause) => {
  expect(await get(route, query)).toEqual([400, { error: expect.stringContaining(cause) }]);
});

test.each([
  [
    { ctx: "1N--", user: "me" },
    { bid: "2H", who: "bidbox", explanation: expect.stringContaining("spades") },
  ],
  [
    { ctx: "----", details: "true" },
    { bid: "PASS", alert: "False", candidates: [{ call: "PASS" }] },
  ],
  [{ ctx: "P-P", hand: "AQx_KJx_Axxx_Qxx" }, { bid: "1N" }],
  [{ ctx: "P-1C", hand: "AQ32.KJ32.A432.2" }, { bid: "X" }],
  [{ ctx: "1N-P-P-P" }, { message: "Bidding is over" }],
])("bid answers %j in BEN's spelling", async (query, reply) => {
  expect(await get("bid", query)).toMatchObject([200, reply]);
});

test("the player on declarer's left cashes a solid suit, and nobody else leads", async () => {
  const query = { hand: "AKQJT98765432...", ctx: "1N--3N------", details: "true" };
  expect(await get("lead", { ...query, seat: "W" })).toEqual([200, { message: "Not this player to lead" }]);
  expect(await get("lead", { ...query, seat: "E" })).toMatchObject([
    200,
    { card: "SA", candidates: [{ card: "SA", expected_tricks_dd: 0, p_make_contract: 1 }] },
  ]);
});
