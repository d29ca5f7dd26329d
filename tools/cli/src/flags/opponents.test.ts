import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseDeal } from "@bidbox/core";
import { isThorough, must } from "@bidbox/testing";
import { afterAll, expect, test } from "vitest";

const BIN = join(import.meta.dirname, "../../bin/bidbox.js");
const folder = mkdtempSync(join(tmpdir(), "bidbox-"));
afterAll(() => rmSync(folder, { recursive: true }));
const bidbox = (args, input = "") =>
  spawnSync(process.execPath, [BIN, ...args], { input, encoding: "utf8", cwd: folder });
const jsonLines = (args, input) =>
  bidbox(args, input)
    .stdout.trim()
    .split("\n")
    .map((line) => JSON.parse(line));

const WEAK = ["--opponents", "weak-notrump"];
const THIRTEEN = "KQ8.AJ7.K942.432";
/** North and East are both balanced with 13 HCP. */
const board = (dealer) =>
  `[Dealer "${dealer}"]\n[Vulnerable "None"]\n[Deal "N:${THIRTEEN} AJ2.KQ2.876.K765 T976.T98.AQ.AQJT 543.6543.JT53.98"]\n\n`;

test("a request's system and opponents outrank the flags, and its id is repeated", () => {
  const theirNotrump = { hand: "KQ8.AJ7.K942.K32", auction: ["1NT"] };
  const lines = [
    { id: "a", hand: THIRTEEN },
    { id: 2, hand: THIRTEEN, system: "weak-notrump" },
    { id: [3], hand: THIRTEEN, system: { version: 1, extends: "weak-notrump" } },
    { id: 4, ...theirNotrump, opponents: "./file.json" },
    { id: 5, hand: THIRTEEN, auction: ["1NT"], opponents: { version: 1, extends: "sayc", without: ["nothing"] } },
  ].map((line) => JSON.stringify(line));
  expect(jsonLines(["bid", "--jsonl", ...WEAK], lines.join("\n"))).toMatchObject([
    { id: "a", call: "1D" },
    { id: 2, call: "1NT" },
    { id: [3], call: "1NT" },
    { id: 4, error: { message: expect.stringContaining("opponents: unknown system") } },
    { id: 5, error: { message: expect.stringContaining("opponents: ") } },
  ]);
  expect(bidbox(["bid", "--jsonl"], '{"id":9007199254740993}').stdout).toMatch(/^\{"id":9007199254740993,"error"/);
});

test("the player to call reads the other side by --opponents, or by the request's", () => {
  writeFileSync(
    join(folder, "echo.mjs"),
    'export const propose = ({ situation: { rho } }) => ({ _tag: "Some", value: { call: 0, rule: rho.shown.promised().hcp.join("-"), priority: 999 } });',
  );
  const lines = [{ dealer: "N" }, { dealer: "E" }, { opponents: "sayc" }].map((more) =>
    JSON.stringify({ hand: THIRTEEN, auction: ["1NT"], ...more }),
  );
  const replies = jsonLines(["bid", "--jsonl", "--with", "./echo.mjs", ...WEAK], lines.join("\n"));
  expect(replies.map(({ rule }) => rule)).toEqual(["echo/12-14", "echo/12-14", "echo/15-17"]);
});

test("explain reads East-West by --opponents, and takes an alert's word", () => {
  expect(jsonLines(["explain", "P 1NT", "--format", "json", ...WEAK])[0].known.E).toContain("12–14");
  const alert = JSON.stringify({ turn: 0, hcp: [6, 10], artificial: true });
  expect(jsonLines(["explain", "2D", "--format", "json", "--alert", alert])[0].calls).toMatchObject([
    { systemic: true, alert: true, denies: [] },
  ]);
});

test("rows are bid by each side's own system", () => {
  const rows = jsonLines(["rows", "--workers", "1", ...WEAK], board("N") + board("E"));
  expect(rows.filter(({ auction }) => auction.length === 0).map(({ call }) => call)).toEqual(["1D", "1NT"]);
});

test.each([
  [["--auction", "1NT P", "--seat", "S"], "E"],
  [["--auction", "P 1NT"], "E"],
  [["--auction", "1NT", "--hand", "T976.T98.Q53.JT9"], "N"],
])("deal %j gives the opponents their own notrump", (flags, opener) => {
  const boards = jsonLines(["deal", ...flags, ...WEAK, "--count", "6", "--seed", "1", "--format", "jsonl"]);
  expect(boards.filter(({ deal }) => must(parseDeal(deal))[opener].hcp <= 14)).toHaveLength(6);
});

test.runIf(isThorough)("an exec: side may declare its system and have many requests open", () => {
  const program = `exec:"${process.execPath}" "${BIN}" bid --jsonl --system weak-notrump`;
  const tables = (...args) => {
    bidbox(["match", "sayc", ...args, "--boards", "60", "--workers", "1", "--shard", "1/1", "--out", "part.json"]);
    return JSON.parse(readFileSync(join(folder, "part.json"), "utf8")).results;
  };
  expect(tables(program, ...WEAK, "--in-flight", "16")).toEqual(tables("weak-notrump"));
});

test.each([
  [["match", "sayc", "classic", ...WEAK], "declares the system of an exec: side"],
  [["match", "sayc", "classic", "--in-flight", "2"], "needs an exec: side"],
  [
    [
      "match",
      "sayc",
      `exec:while read line; do echo '{"id":2,"call":"Pass"}'; done`,
      "--in-flight",
      "2",
      "--workers",
      "1",
    ],
    "must keep their order",
  ],
  [["deal", ...WEAK], "--opponents needs"],
  [["deal", "--convention", "texas"], "use --system modern"],
])("%j is refused", (args, words) => {
  expect(bidbox(args).stderr).toContain(words);
});
