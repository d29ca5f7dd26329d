import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";

const cache = mkdtempSync(join(tmpdir(), "bidbox-"));
afterAll(() => rmSync(cache, { recursive: true }));
const withoutDds = (command, input) =>
  spawnSync(process.execPath, [join(import.meta.dirname, "../../bin/bidbox.js"), ...command.split(" ")], {
    input,
    encoding: "utf8",
    env: { ...process.env, BIDBOX_CACHE: cache, BIDBOX_DDS: "no-such-library.so" },
  });

// Unless East cashes the heart ace, North throws the loser on the club ace.
const BOARD = `[Event "Club"]
[Board "1"]
[Dealer "N"]
[Vulnerable "None"]
[Deal "N:KQJT98765432.2.. .A.AKQJT9876543. A.KQJT98765..A32 .43.2.KQJT987654"]
[Auction "N"]
7S Pass Pass Pass
[Play "E"]
DA - - -
*
`;

test("solve adds the table and par to a record, and review prices its lead", () => {
  const { status, stdout } = withoutDds("solve - --format pbn", BOARD);
  expect(status).toBe(0);
  for (const kept of ['[Event "Club"]', "7S Pass Pass Pass", "DA - - -", "N  S 12", "[OptimumScore", "[ParContract"])
    expect(stdout).toContain(kept);
  expect(JSON.parse(withoutDds("review - --no-prices --format jsonl", stdout).stdout).outcomes).toMatchObject({
    table: { contract: "7S by N", tricks: 12, nsScore: -50 },
    lead: { card: "DA", tricks: 1, points: 1560, best: ["HA"] },
  });
});

test("asking for DDS when it is absent writes no board", () => {
  expect(withoutDds("solve - --solver dds", BOARD)).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("libdds0"),
  });
});
