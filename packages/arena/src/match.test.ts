import { anyHand, bid, Clubs, defineConvention, formatDeal, hcp, Notrump, Pass, rule } from "@bidbox/core";
import { chooseCall, createSystem } from "@bidbox/router";
import { classic, must, refusal, sayc } from "@bidbox/testing";
import { left, right } from "fp-ts/lib/Either.js";
import { none, some } from "fp-ts/lib/Option.js";
import { describe, expect, test } from "vitest";
import {
  auditBoard,
  auditReport,
  formatReport,
  formatReportHtml,
  libraryBoards,
  parScore,
  playMatch,
  reportOn,
} from "./index.ts";
import { decodePart, mergeParts, shardIndexes } from "./internal.ts";
import { LIBRARY_SIZE } from "./library.ts";
import { pack, unpack } from "./packing.ts";

const boards = (count, choice = {}) =>
  Array.from({ length: count }, (_, index) => must(libraryBoards({ boards: count, ...choice }))(index));
const BOARDS = boards(120);
const reportOf = async (a, b, more = {}) =>
  reportOn(a.name, b.name, (await playMatch({ a, b, ...more }, BOARDS)).results);
/** The same bidding from plugins that are not the same objects, so that both tables are really bid. */
const twinOf = (system) => ({ ...system, plugins: system.plugins.map((plugin) => ({ ...plugin })) });
const withoutStayman = must(
  createSystem(
    sayc.plugins.filter(({ id }) => id !== "stayman"),
    { name: "plain" },
  ),
);

test("the library holds whole deals, in order or drawn by seed, and no more than it has", () => {
  expect(LIBRARY_SIZE).toBe(24_000);
  const [last] = boards(1, { skip: LIBRARY_SIZE - 1 });
  expect(last).toMatchObject({ board: 24_000, dealer: "W", vulnerable: "All", ...unpack(pack(last)) });
  expect(Object.values(last.deal).map(({ lengths }) => lengths.reduce((sum, cards) => sum + cards))).toEqual([
    13, 13, 13, 13,
  ]);
  expect(new Set([1, 1, 2].map((seed) => formatDeal(boards(1, { seed })[0].deal))).size).toBe(2);
  expect(refusal(libraryBoards({ boards: 24_001 })).message).toContain("holds 24000 deals");
});

test("a system ties with itself exactly, and the report says so", async () => {
  const report = await reportOf(sayc, twinOf(sayc));
  expect(report).toMatchObject({ boards: 120, differed: 0, imps: { mean: 0, margin: 0 }, matchpoints: { mean: 50 } });
  expect(formatReport(report)).toContain("spans zero");
});

test.each([false, true])("swapping the sides negates every board (uncontested: %s)", async (uncontested) => {
  const [forth, back] = [
    await reportOf(sayc, classic, { uncontested }),
    await reportOf(classic, sayc, { uncontested }),
  ];
  expect(forth.differed).toBeGreaterThan(10);
  expect(back.results.map(({ imps, impsDoubled }) => [0 - imps, 0 - impsDoubled])).toEqual(
    forth.results.map(({ imps, impsDoubled }) => [imps, impsDoubled]),
  );
  expect(forth.byRule.reduce((sum, { gained, lost }) => sum + gained - lost, 0)).toBe(
    Math.round(forth.imps.mean * 120),
  );
});

test("skipping a second table that must repeat the first changes nothing", async () => {
  const report = await reportOf(sayc, withoutStayman);
  expect(report.byRule.map(({ a }) => a)).toContain("stayman/ask");
  expect(report).toEqual(await reportOf(sayc, twinOf(withoutStayman)));
});

test("the interval is 1.96 standard errors, and the verdict follows it", async () => {
  const [sample] = (await reportOf(sayc, sayc)).results;
  const reportWith = (swings) =>
    reportOn(
      "A",
      "B",
      swings.map((imps, index) => ({ ...sample, index, imps, impsDoubled: imps, parting: { a: "x", b: "y" } })),
    );
  expect(reportWith([-2, 0, 2, 4])).toMatchObject({
    imps: { mean: 1, margin: expect.closeTo(2.53, 2) },
    verdict: expect.stringContaining("spans zero"),
  });
  expect(reportWith([-5, -6, -5, -7]).verdict).toMatch(/^B is better/);
});

test("an external bidder's illegal call costs its board, and its death ends play with the rest kept", async () => {
  const rogue = {
    name: "rogue",
    ask: async (hand, auction) => {
      const place = BOARDS.findIndex(({ deal }) => Object.values(deal).includes(hand));
      return place === 1
        ? right({ call: 2 })
        : place === 3
          ? left({ code: "bidder-failed", message: "it died" })
          : chooseCall(sayc, hand, auction);
    },
  };
  const { results, failures, stopped } = await playMatch({ a: sayc, b: rogue }, BOARDS);
  expect([results.map(({ board }) => board), stopped]).toEqual([[1, 3], true]);
  expect(failures.map(({ message }) => message)).toEqual([
    expect.stringMatching(/^board 2, .*rogue called XX, but there is no double/),
    expect.stringMatching(/^board 4, .*rogue: it died/),
  ]);
});

test("the page has charts, needs no other file, and keeps a side's name as text", async () => {
  const page = formatReportHtml({ ...(await reportOf(sayc, classic)), a: "<script>alert(1)</script>" });
  expect(page.match(/<svg/g)).toHaveLength(2);
  expect(page).not.toMatch(/<script|src=|href=|NaN/);
});

test("the page gives the total, says what it leaves out, and words the rules of gains and losses apart", async () => {
  const report = await reportOf(sayc, classic);
  const page = formatReportHtml(report);
  const sorted = report.results.toSorted((x, y) => y.imps - x.imps);
  const [gains, losses] = [1, -1].map((sign) => sorted.filter(({ imps }) => sign * imps > 0));
  const [gained, lost] = [gains, losses].map((some) => Math.abs(some.reduce((sum, { imps }) => sum + imps, 0)));
  expect(page).toContain(`<dd>${gained}–${lost} IMPs`);
  expect(page).toContain(`leaves out the ${120 - gains.length - losses.length} flat boards`);
  const [, best, worst] = page.split(/<h2>A's largest/);
  expect(best).toContain(`5 of ${gains.length} boards`);
  expect(worst).toContain(`5 of ${losses.length} boards`);
  expect([best, worst]).toEqual([expect.not.stringMatching(/: -\d+ IMPs/), expect.not.stringMatching(/: \+\d+ IMPs/)]);
  expect(best.replaceAll(/<[^>]*>/g, "")).toContain(gains[0].partingWords.a);
});

test("a person reads calls and their meanings, and no rule's id", async () => {
  const report = reportOn("a", "b", (await playMatch({ a: sayc, b: classic }, BOARDS.slice(0, 12))).results);
  const saying = (partingWords) => ({ ...report, results: report.results.map((each) => ({ ...each, partingWords })) });
  const rule = report.byRule[0].a;
  expect(rule).toContain("/");
  for (const format of [formatReport, formatReportHtml]) {
    expect(format(report)).not.toContain(rule);
    expect(format(saying({ a: "Asks <why> [8+ HCP]" }))).toMatch(/ \(Asks (<|&lt;)why>\)/);
    // A result that was stored without words has only the name of its rule.
    expect(format(saying(undefined))).toContain(rule.replace("/", ": ").replaceAll("-", " "));
  }
});

describe("parts", async () => {
  const whole = await reportOf(sayc, classic);
  const match = { a: "sayc", b: "classic", boards: 120, shards: 7, uncontested: false, deals: "library", bidders: "x" };
  const parts = [7, 6, 5, 4, 3, 2, 1].map((shard) =>
    must(
      decodePart(
        JSON.parse(
          JSON.stringify({
            version: 1,
            match,
            shard,
            results: shardIndexes(120, shard, 7).map((index) => whole.results[index]),
          }),
        ),
      ),
    ),
  );
  const [first, ...rest] = parts;

  test("merge in any order to the report of the whole", () => {
    expect(JSON.stringify(must(mergeParts(parts)))).toBe(JSON.stringify(whole));
  });

  test.each([
    [rest, "missing part 7 of 7"],
    [[...parts, first], "part 7/7 is given twice"],
    [[...rest, { ...first, match: { ...match, deals: "other" } }], 'from a different match: "deals"'],
    [[...rest, { ...first, results: first.results.slice(1) }], "unfinished or damaged"],
  ])("are refused when they do not fit: %#", (given, cause) => {
    expect(refusal(mergeParts(given)).message).toContain(cause);
  });

  test("of another version or shape are refused", () => {
    expect(refusal(decodePart({ ...first, version: 3 })).message).toContain("version 3 is not known");
    expect(refusal(decodePart({ ...first, results: [{}] })).message).toContain('"results.0.index"');
  });
});

test("par is a sacrifice when that is cheaper, and depends on the vulnerability", () => {
  const [northSouth, eastWest] = [
    [4, 4, 10, 4, 4],
    [6, 6, 3, 8, 6],
  ];
  const table = [...northSouth, ...eastWest, ...northSouth, ...eastWest];
  expect(["None", "EW", "All"].map((vulnerable) => parScore(table, "N", vulnerable))).toEqual([300, 420, 500]);
});

describe("audit", () => {
  const auditWith = (...added) => {
    const system = must(createSystem([...sayc.plugins, ...added]));
    return auditReport(
      system,
      BOARDS.map((board) => auditBoard(system, board)),
    );
  };
  const fromRules = (rules) =>
    defineConvention({ id: "broken", name: "Broken", notes: sayc.plugins[0].notes, leadUps: [], rules });

  test("passes a sound system, and measures it", () => {
    const report = auditWith();
    expect(report).toMatchObject({ passed: true, boards: 120 });
    expect(report.games.made).toBeGreaterThan(report.games.bid / 2);
    expect(report.impsFromPar).toBeGreaterThan(2);
    expect(report.neverFired).toContain("gerber/kings-3");
    expect(report.neverFired).not.toContain("openings/1nt");
  });

  test.each([
    [
      "untrueCalls",
      {
        id: "psycher",
        priority: 99,
        propose: ({ situation, hand }) =>
          situation.turn === 0 && hand.hcp < 6 ? some({ call: bid(1, Notrump), rule: "psych" }) : none,
      },
    ],
    [
      "rejectedProposals",
      {
        id: "idler",
        priority: 99,
        propose: ({ situation }) => (situation.forced ? some({ call: Pass, rule: "idle" }) : none),
      },
    ],
    ["pluginFailures", { id: "thrower", propose: () => JSON.parse("{") }],
    [
      "conflicts",
      fromRules(({ opening, turn }) =>
        !opening && turn === 1 ? [rule("clash", bid(2, Clubs), hcp(30), "Clash")] : [],
      ),
    ],
    [
      "artificialContracts",
      fromRules(({ turn }) =>
        turn < 3
          ? [
              turn === 0
                ? rule("relay", bid(5, Clubs), anyHand, "Relay", { artificial: true, priority: 99 })
                : rule("drop", Pass, anyHand, "Drop", { signsOff: true, priority: 99 }),
            ]
          : [],
      ),
    ],
  ])("fails a plugin for %s", (id, plugin) => {
    const system = { ...sayc, plugins: [...sayc.plugins, plugin] };
    const report = auditReport(
      sayc,
      BOARDS.map((board) => auditBoard(system, board)),
    );
    expect([report.passed, report.invariants.find((each) => each.id === id).count > 0]).toEqual([false, true]);
  });
});
