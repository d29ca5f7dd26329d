import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";

const BIN = join(import.meta.dirname, "../../bin/bidbox.js");
const HAND = "AQ63.874.K74.AT3";
const folder = mkdtempSync(join(tmpdir(), "bidbox-"));
afterAll(() => rmSync(folder, { recursive: true }));

const bidbox = (args, input = "") =>
  spawnSync(process.execPath, [BIN, ...args], { input, encoding: "utf8", cwd: folder, maxBuffer: 1 << 26 });
const file = (name, contents) => {
  writeFileSync(join(folder, name), contents);
  return name;
};
const jsonLines = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test("bid gives the call, its meaning and its reason", () => {
  expect(bidbox(["bid", "AQ63.87.K742.AT3", "1NT Pass"]).stdout).toMatch(
    /^2♣ \(alert\)\nMeaning: Stayman.*\nReason: +With 13 HCP.*\nRule: +stayman\/ask\n$/,
  );
});

test.each([
  [["bid", "AQ63.874.K74.AT"], "has 12 cards"],
  [["bid", "AA63.874.K74.AT3"], "holds ♠A twice"],
  [["bid", HAND, "1S 1H"], "insufficient"],
  [["bid", HAND, "1S P X"], "cannot double its own bid"],
  [["bid", HAND, "1S P P P"], "the auction is over"],
  [["bid", HAND, "--without", "staymen"], 'did you mean "stayman"?'],
  [["bid", HAND, "--system", "missing.json"], "no such file"],
  [["bid", HAND, "--with", "./missing.js"], "cannot load plugin"],
  [["auction", "missing.pbn"], "no such file"],
  [["auction"], "holds no boards"],
])("bad input %j is one line and status 1", (args, cause) => {
  const { status, stdout, stderr } = bidbox(args);
  expect({ status, stdout, lines: stderr.trim().split("\n") }).toEqual({
    status: 1,
    stdout: "",
    lines: [expect.stringContaining(cause)],
  });
});

test.each([
  [["bid"]],
  [["bid", HAND, "--nope"]],
  [["auction", "--random", "many"]],
  [["bid", HAND, "--set", "x"]],
  [["shuffle"]],
])("bad usage %j is status 2", (args) => {
  expect(bidbox(args).status).toBe(2);
});

test("a system comes from flags, a file or a plugin module", () => {
  const callOf = (...flags) => jsonLines(bidbox(["bid", HAND, "--format", "jsonl", ...flags]).stdout)[0].call;
  const system = file(
    "weak.json",
    `\uFEFF${JSON.stringify({ version: 1, extends: "sayc", options: { openings: { notrumpRange: [12, 14] } } })}`,
  );
  const plugin = file("meek.mjs", 'export const propose = () => ({ _tag: "Some", value: { call: 0, rule: "pass" } });');
  expect([
    callOf(),
    callOf("--set", "openings.notrumpRange=12-14"),
    callOf("--system", system),
    callOf("--with", plugin),
  ]).toEqual(["1C", "1NT", "1NT", "Pass"]);
});

test("the line protocol answers each line at once, and goes on after a bad one", async () => {
  const child = spawn(process.execPath, [BIN, "bid", "--jsonl"]);
  const ask = async (line) => {
    child.stdin.write(`${line}\n`);
    return JSON.parse(String((await once(child.stdout, "data"))[0]));
  };
  expect((await ask("{oops")).error.code).toBe("bad-request");
  expect(await ask(JSON.stringify({ hand: HAND, auction: [], dealer: "N", vulnerable: "None" }))).toEqual({
    call: "1C",
    convention: "openings",
    rule: "openings/clubs",
    alert: false,
    meaning: expect.any(String),
    usual: expect.objectContaining({ lengths: expect.objectContaining({ C: [3, expect.any(Number)] }) }),
    reason: expect.any(String),
  });
  child.stdin.end();
  expect(await once(child, "exit")).toEqual([0, null]);
});

test("a seed gives the same boards twice, and PBN in any encoding bids the same again", () => {
  const random = ["auction", "--random", "6", "--seed", "1", "--format"];
  const first = bidbox([...random, "jsonl"]).stdout;
  const pbn = bidbox([...random, "pbn"]).stdout;
  expect(jsonLines(first)).toHaveLength(6);
  for (const bytes of [pbn, pbn.replaceAll("\n", "\r\n"), Buffer.from(`\uFEFF${pbn}`, "utf16le")])
    expect(bidbox(["auction", "--format", "jsonl"], bytes).stdout).toBe(first);
});

test("text shows the hands, four columns and the meanings; a damaged board does not stop the rest", () => {
  const deal = "N:AKQJ.T98.765.432 T98.765.432.AKQJ 765.432.AKQJ.T98 432.AKQJ.T98.765";
  const boards = [deal.replace("AKQJ", "AKQ"), deal].map(
    (text, index) => `[Board "${index + 1}"]\n[Dealer "N"]\n[Vulnerable "None"]\n[Deal "${text}"]\n\n`,
  );
  const { status, stdout, stderr } = bidbox(["auction", file("two.pbn", boards.join(""))]);
  expect(status).toBe(1);
  expect(stderr).toMatch(/^bidbox: two\.pbn:4: board 1: .*12 cards/);
  expect(stdout).toMatch(/^Board 2\.[^]*♠ AKQJ[^]*West +North +East +South\n +Pass[^]*N Pass +No .*opening bid/);
});
