import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const BIN = join(import.meta.dirname, "../../bin/bidbox.js");
const bidbox = (args, input = "") => spawnSync(process.execPath, [BIN, ...args], { input, encoding: "utf8" });
const linesOf = (text) => text.trim().split("\n");

test.each([[["--convention", "michaels"]], [["--name", "michaels cuebid"]], [["--auction", "1D 2D"]]])(
  "boards dealt with %j pipe into auction and use the convention",
  (flags) => {
    const pbn = bidbox(["deal", ...flags, "--count", "5", "--seed", "1", "--format", "pbn"]).stdout;
    expect(
      linesOf(bidbox(["auction", "--format", "jsonl"], pbn).stdout).filter((line) => line.includes("michaels/cuebid")),
    ).toHaveLength(5);
  },
);

test("a script, a pattern and a rule all hold on each board", () => {
  const flags = ["--auction", "1M-2M", "--rule", "responses/raise", "--count", "3", "--seed", "1", "--format", "pbn"];
  const { stdout, stderr } = bidbox(["deal", "-", ...flags], "dealer west spades(east) == 0");
  expect(stderr).toBe("bidbox: read the auction as 1H Pass 2H, or 1S Pass 2S\n");
  const bid = linesOf(bidbox(["auction", "--format", "jsonl"], stdout).stdout);
  expect(bid.filter((line) => /"dealer":"W".*"N:\S+ \..*"1H".*"2H".*responses\/raise/.test(line))).toHaveLength(3);
});

test("a handout has a board on which the convention is wrong, unless its lesson is contested", () => {
  const handout = (...flags) =>
    bidbox(["deal", "--convention", "gerber", "--count", "6", "--seed", "1", "--format", "html", ...flags]).stdout;
  expect(handout()).toMatch(/System: [^]*Why not 4♣/);
  expect(handout("--lesson", "contested")).toMatch(/Answer key(?![^]*Why not)/);
  expect(bidbox(["deal", "--lesson", "first"]).stderr).toContain("--lesson needs --convention");
});

test("--count and --format override a script, and statistics go to standard error", () => {
  const { stdout, stderr, status } = bidbox(
    ["deal", "-", "--count", "3", "--format", "jsonl", "--seed", "1"],
    'produce 9 dealer west hcp(north) == 20 action printall, average "N" hcp(north)',
  );
  expect(linesOf(stdout).map((line) => JSON.parse(line))).toMatchObject(
    [1, 2, 3].map((board) => ({ board, dealer: "W" })),
  );
  expect([status, stderr]).toEqual([0, "N: 20\n"]);
});

test("the Generated and Produced lines follow the deals, but stay out of a file for other programs", () => {
  const tally = "Generated 3 hands\nProduced 3 hands\n";
  expect(bidbox(["deal", "-"], 'seed 1 generate 3 action printes "x"')).toMatchObject({
    status: 0,
    stdout: `xxx${tally}`,
    stderr: "",
  });
  expect(bidbox(["deal", "-", "--format", "jsonl"], "seed 1 generate 3").stderr).toBe(tally);
  expect(bidbox(["deal", "-"], "seed 1 generate 3 action printpbn").stderr).toBe(tally);
});

test("--seed overrides a script's seed", () => {
  expect(bidbox(["deal", "-", "--seed", "5"], "seed 4 produce 1").stdout).toBe(
    bidbox(["deal", "-"], "seed 5 produce 1").stdout,
  );
});

test("without DDS, a script that counts tricks is solved all the same, unless DDS is asked for", () => {
  const cache = mkdtempSync(join(tmpdir(), "bidbox-"));
  onTestFinished(() => rmSync(cache, { recursive: true }));
  const deal = (...flags) =>
    spawnSync(process.execPath, [BIN, "deal", "-", ...flags], {
      input: "seed 1 produce 1 hcp(north) > 31 action printes tricks(north, notrump) > 8",
      encoding: "utf8",
      env: { ...process.env, BIDBOX_DDS: "no-such-solver", BIDBOX_CACHE: cache },
    });
  expect(deal("--solver", "dds")).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining("libdds0") });
  expect(deal()).toMatchObject({ status: 0, stdout: "1" });
});

test("reading stops at a script's size limit", () => {
  const { status, stderr } = bidbox(["deal", "-"], "# filler\n".repeat(200_000));
  expect([status, stderr]).toEqual([1, "bidbox: standard input is longer than 1000000 characters\n"]);
});

test("a rare request keeps its deals, says how many, and exits 1", () => {
  const { stdout, stderr, status } = bidbox(
    ["deal", "-", "--count", "500", "--budget", "20", "--seed", "1"],
    "aces(north) == 2 action printoneline",
  );
  expect([status, stderr]).toEqual([
    1,
    `bidbox: stopped after ${linesOf(stdout).length} deals: no such deal turned up in 20 attempts\n`,
  ]);
});

test.each([
  [["--convention", "staymen"], "", 'did you mean "stayman"?'],
  [["--convention", "gambling-3nt"], "", "add --with gambling-3nt"],
  [["--rule", "gambling-3nt/opening"], "", "add --with gambling-3nt"],
  [["--name", "Stamen"], "", 'did you mean "Stayman"?'],
  [["--scenario", "-"], "[{}]", 'has no "setup"'],
  [["-"], "\nopc(north)", "-:2: opc is not supported"],
])("deal %j is refused", (flags, input, cause) => {
  expect(bidbox(["deal", ...flags], input)).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining(cause),
  });
});
