import { CALLS, formatCall, parseCalls, parseHand } from "@bidbox/core";
import { configure } from "@bidbox/look-ahead";
import { bidDeal, chooseCall, createSystem } from "@bidbox/router";
import { must, refusal, sayc } from "@bidbox/testing";
import { describe, expect, test } from "vitest";
import { auditBoard, libraryBoards, playMatch } from "./index.ts";
import { decisionRows, formatRegret, regretOn, regretReport } from "./search.ts";

const BOARDS = Array.from({ length: 8 }, (_, index) => must(libraryBoards({ boards: 8 }))(index));
/** With no margin and few samples, it soon finds something to change. */
const eager = must(configure({ samples: 16, margin: 0 }));
const withPlugin = (plugin) => must(createSystem([...sayc.plugins, plugin], { name: "searching" }));
const searching = withPlugin(eager);
const callOf = (system, { hand, auction, dealer, vulnerable, scoring }) =>
  must(
    chooseCall(system, must(parseHand(hand)), {
      dealer,
      vulnerable,
      scoring,
      calls: must(parseCalls(auction.join(" "))),
    }),
  );

describe("regret", () => {
  const boards = BOARDS.map((board) => must(regretOn(searching, board)));
  const regrets = boards.flatMap((board) => board.regrets);
  const report = regretReport("sayc", boards);

  test("each case is the rules' own call, set against the look-ahead's", () => {
    expect(regrets.length).toBeGreaterThan(0);
    for (const regret of regrets) {
      const byRules = callOf(sayc, regret);
      expect([formatCall(byRules.call), byRules.rule]).toEqual([regret.call, regret.rule]);
      expect(formatCall(callOf(searching, regret).call)).toBe(regret.better);
    }
  });

  test("rules and auctions share out the whole gain, largest first", () => {
    for (const groups of [report.byRule, report.byAuction]) {
      const totals = groups.map(({ total }) => total);
      expect(totals).toEqual(totals.toSorted((x, y) => y - x));
      expect(totals.reduce((sum, total) => sum + total)).toBeCloseTo(report.total);
      expect(groups.reduce((sum, { count }) => sum + count, 0)).toBe(regrets.length);
    }
    expect(formatRegret(report)).toContain(report.byRule[0].examples[0].hand);
  });

  test("the report says which figures rest on estimated tricks", () => {
    expect(report.tricks).toEqual({ total: "estimated", actual: "double-dummy" });
    expect(formatRegret(report)).toContain("Expected gain, from estimated tricks");
  });

  test("the actual gain is known only on a solved deal", () => {
    const board = BOARDS[boards.findIndex((each) => each.regrets.length > 0)];
    expect(report.actual).toBeTypeOf("number");
    expect(regretReport("sayc", [must(regretOn(searching, { ...board, tricks: undefined }))]).actual).toBeNull();
  });
});

test("a side that looks ahead is bid at both tables", async () => {
  const { results } = await playMatch({ a: sayc, b: searching }, BOARDS);
  expect(results.map(({ tables }) => tables[1].auction)).toEqual(
    BOARDS.map((board) => must(bidDeal({ NS: searching, EW: sayc }, board)).calls.map(formatCall)),
  );
  expect(results.some(({ parting }) => parting?.b.startsWith("look-ahead/"))).toBe(true);
});

test("an audit searches once at each turn, and the look-ahead keeps every promise", () => {
  let searches = 0;
  const counting = withPlugin({ ...eager, propose: (features) => (searches++, eager.propose(features)) });
  const audits = BOARDS.slice(0, 4).map((board) => auditBoard(counting, board));
  expect(audits.flatMap(({ faults }) => faults)).toEqual([]);
  expect(searches).toBe(audits.flatMap(({ rules }) => rules).length);
});

describe("training rows", () => {
  const [board] = BOARDS;

  test("each is a request that gives its call again", () => {
    const rows = must(decisionRows(sayc, board, { scoring: "MP" }));
    expect(rows.map(({ auction }) => auction.length)).toEqual([...rows.keys()]);
    expect(rows[0]).toMatchObject({ version: 1, seat: "N", scoring: "MP" });
    expect(rows[0].legal).toEqual(CALLS.map(formatCall).filter((call) => !call.startsWith("X")));
    for (const row of rows) {
      expect(row.legal).toContain(row.call);
      expect(row).toMatchObject({ call: formatCall(callOf(sayc, row).call), rule: callOf(sayc, row).rule });
      expect(row).not.toHaveProperty("prices");
    }
  });

  test("the fitting calls are those that prices count as fitting", () => {
    const rows = BOARDS.slice(0, 2).flatMap((each) => must(decisionRows(sayc, each, { prices: true, samples: 2 })));
    expect(rows.map(({ fitting }) => fitting.toSorted())).toEqual(
      rows.map(({ prices }) => prices.candidates.flatMap(({ call, fits }) => (fits ? call : [])).sort()),
    );
    expect(rows.some(({ fitting }) => fitting.length > 1)).toBe(true);
  });

  test("prices cover the call that was made", () => {
    for (const { call, prices } of must(decisionRows(sayc, board, { prices: true, samples: 2 })))
      expect(prices).toMatchObject({
        tricks: "estimated",
        candidates: expect.arrayContaining([expect.objectContaining({ call, gain: 0, plainGain: 0, doubledGain: 0 })]),
      });
    expect(refusal(decisionRows(sayc, board, { prices: true, samples: 0 })).message).toContain("samples");
  });
});
