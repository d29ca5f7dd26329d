import { formatCall, Pass, parseCall, parseDeal, Redouble, seatToCall } from "@bidbox/core";
import { chooseCall, readAuction } from "@bidbox/router";
import { must, refusal, sayc } from "@bidbox/testing";
import { left, right } from "fp-ts/lib/Either.js";
import { none } from "fp-ts/lib/Option.js";
import { describe, expect, test } from "vitest";
import { auditExternal, auditReport, formatAudit, playMatch } from "./index.ts";
import { playedRows } from "./search.ts";

/** North opens 1NT, and South asks for a major. */
const BOARD = {
  board: 1,
  dealer: "N",
  vulnerable: "None",
  deal: must(parseDeal("N:KQ82.AJ7.K94.K32 T9.KT98.QJT.QJT9 AJ63.Q2.A862.654 754.6543.753.A87")),
  tricks: [7, 8, 6, 10, 9, 5, 5, 7, 3, 4, 7, 8, 6, 10, 9, 5, 5, 7, 3, 4],
};
const MULTI = { call: must(parseCall("2D")), alert: true, meaning: "Multi", usual: { hcp: [6, 10], lengths: {} } };

/** Opens with one reply and then passes. It keeps what it was told at its last turn in each seat. */
const program = (opening = { call: Pass }) => {
  const told = {};
  const ask = async (_, auction, opponents) => {
    told[seatToCall(auction)] = { alerts: auction.alerts, opponents };
    return right(auction.calls.length === 0 ? opening : { call: Pass });
  };
  return { name: "program", ask, told };
};

test("a program is told the opponents' system and what their alerted calls show, and no more", async () => {
  const b = program();
  await playMatch({ a: sayc, b }, [BOARD]);
  const [stayman] = b.told.E.alerts;
  expect(b.told.E.opponents).toBe(sayc);
  expect(stayman).toMatchObject({ turn: 2, artificial: true, forcing: true, says: expect.stringContaining("major") });
  expect(Object.keys(stayman).sort()).toEqual(["artificial", "forcing", "hcp", "lengths", "says", "turn"]);
});

test("an alert reaches both opponents and not partner", async () => {
  const both = program({ ...MULTI, rule: "weak-in-hearts" });
  await auditExternal(both, BOARD);
  const heard = { alerts: [{ turn: 0, hcp: [6, 10], lengths: {}, artificial: true, says: "Multi" }] };
  expect(both.told).toEqual({ N: {}, E: heard, S: {}, W: heard });
});

test.each([
  ["its alert", program(MULTI), true],
  ["its own system, if there is no alert", program({ ...MULTI, alert: false }), false],
  ["the declared system", { ...program(MULTI), system: sayc }, false],
])("a system reads a program's 2♦ by %s", async (_, a, isArtificial) => {
  const read = [];
  const listener = { id: "listener", propose: ({ situation }) => (read.push(situation.history[0]), none) };
  await playMatch({ a, b: { ...sayc, plugins: [...sayc.plugins, listener] } }, [BOARD]);
  expect([formatCall(read[0].call), read[0].terms.artificial === true]).toEqual(["2D", isArtificial]);
});

test("an alert that quotes the system changes no reading, and one with another range does", () => {
  const auction = { dealer: "N", vulnerable: "None", calls: ["1NT", "P", "2C"].map((call) => must(parseCall(call))) };
  const read = (alerts) => must(readAuction(sayc, { ...auction, alerts }))[2];
  const { usual, meaning } = read();
  expect(read([{ turn: 2, ...usual, says: meaning }])).toMatchObject({ usual, meaning });
  expect(read([{ turn: 2, ...usual, hcp: [12, 14], says: meaning }]).usual.hcp).toEqual([12, 14]);
});

describe("an audit of a program", () => {
  const reportOn = async (bidder) => auditReport(bidder, [must(await auditExternal(bidder, BOARD))]);

  test("sets its usual hand against the real one, and claims nothing of its rules", async () => {
    const report = await reportOn(program(MULTI));
    expect(report).toMatchObject({ external: true, passed: true, meanings: { calls: 1, asDescribed: 0, farOff: 1 } });
    expect(report.invariants.map(({ id }) => id)).toEqual(["illegalCalls"]);
    expect(formatAudit(report)).toContain("2D, Multi; 6–10 HCP");
    expect(formatAudit(report)).not.toContain("never fired");
  });

  test("fails on an illegal call, and ends if the program dies", async () => {
    expect(await reportOn(program({ call: Redouble }))).toMatchObject({ passed: false, invariants: [{ count: 1 }] });
    const dead = { name: "dead", ask: async () => left({ code: "bidder-failed", message: "it died" }) };
    expect(refusal(await auditExternal(dead, BOARD)).message).toBe("board 1, N to call first: dead: it died");
  });
});

describe("played rows", () => {
  test("give the outcome from the board's table, with each side's own score", async () => {
    const rows = must(await playedRows(sayc, BOARD, { outcome: true }));
    const outcome = { deal: expect.stringMatching(/^N:KQ82/), contract: "4S", declarer: "N", tricks: 10 };
    expect(rows[0]).toMatchObject({ ...outcome, call: "1NT", usual: { hcp: [15, 17] }, score: 420 });
    expect(rows[1]).toMatchObject({ ...outcome, score: -420 });
    expect(must(await playedRows(sayc, BOARD))[0]).not.toHaveProperty("deal");
  });

  test("of a board that is passed out have no tricks", async () => {
    const [, row] = must(await playedRows(program(), BOARD, { outcome: true }));
    expect(row).toMatchObject({ contract: "Pass", declarer: null, tricks: null, score: 0 });
  });

  test("of a program are a system's, without the fitting calls or prices", async () => {
    const wrapped = { name: "wrapped", ask: async (hand, auction) => chooseCall(sayc, hand, auction) };
    expect(must(await playedRows(wrapped, BOARD))).toEqual(
      must(await playedRows(sayc, BOARD)).map((row) => ({ ...row, fitting: undefined })),
    );
    expect(refusal(await playedRows(wrapped, BOARD, { prices: true })).message).toContain("must be systems");
  });
});
