import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isThorough } from "@bidbox/testing";
import { afterAll, expect, test } from "vitest";

const BIN = join(import.meta.dirname, "../../bin/bidbox.js");
const folder = mkdtempSync(join(tmpdir(), "bidbox-"));
const cache = join(folder, "cache");
afterAll(() => rmSync(folder, { recursive: true }));

const bidbox = (args, input) =>
  spawnSync(process.execPath, [BIN, ...(Array.isArray(args) ? args : args.split(" "))], {
    encoding: "utf8",
    cwd: folder,
    input,
    env: { ...process.env, BIDBOX_CACHE: cache, BIDBOX_DDS: join(folder, "no-solver") },
  });

test.runIf(isThorough)("regret is the same with one worker and with two", () => {
  const [one, two] = [1, 2].map((workers) =>
    bidbox(
      `audit --regret --with look-ahead --set look-ahead.samples=16 --set look-ahead.margin=0 --boards 6 --json --workers ${workers}`,
    ),
  );
  expect(JSON.parse(one.stdout).byRule.length).toBeGreaterThan(0);
  expect(two.stdout).toBe(one.stdout);
});

test.runIf(isThorough)("rows come in board order, alike from a seed and from a file of its boards", () => {
  const { stdout } = bidbox("rows --random 8 --seed 4 --workers 2");
  const boards = stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line).board);
  expect([...new Set(boards)]).toEqual(Array.from({ length: 8 }, (_, index) => index + 1));
  expect(bidbox("rows --workers 1", bidbox("auction --random 8 --seed 4 --format jsonl").stdout).stdout).toBe(stdout);
});

test("without DDS, fresh deals are solved exactly, and the answers are kept", () => {
  const { status, stdout } = bidbox("match sayc classic --fresh --seed 1 --boards 1 --workers 1");
  expect([status, stdout.includes("ESTIMATES"), existsSync(cache)]).toEqual([0, false, true]);
});

test("an outside bidder is told of matchpoints, and so is the merged report", () => {
  writeFileSync(
    join(folder, "pairs.cjs"),
    `require("readline").createInterface({ input: process.stdin }).on("line", (line) => console.log(JSON.parse(line).scoring === "MP" ? '{"call":"Pass"}' : "{}"))`,
  );
  const side = `exec:"${process.execPath}" pairs.cjs`;
  expect(bidbox(["match", "sayc", side, ..."--scoring mp --boards 2 --workers 1 --shard 1/1".split(" ")]).status).toBe(
    0,
  );
  expect(JSON.parse(bidbox("merge match-1-of-1.json --json").stdout)).toMatchObject({ scoring: "MP", boards: 2 });
});
