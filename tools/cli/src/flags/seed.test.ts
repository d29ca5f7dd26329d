import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { isThorough } from "@bidbox/testing";
import { Command } from "commander";
import { afterAll, expect, test } from "vitest";
import { ALL_COMMANDS } from "../commands/all.ts";

const BIN = join(import.meta.dirname, "../../bin/bidbox.js");
const cwd = mkdtempSync(join(tmpdir(), "bidbox-"));
afterAll(() => rmSync(cwd, { recursive: true }));

const DEAL = "N:KJ4.AQ5.AJ83.J92 T95.JT9.QT6.K864 AQ63.K74.K74.QT3 872.8632.952.A75";
const board = (auction) => `${JSON.stringify({ board: 1, dealer: "N", vulnerable: "None", deal: DEAL, auction })}\n`;
writeFileSync(join(cwd, "board.jsonl"), board(["1NT", "Pass", "2NT", "Pass", "Pass", "Pass"]));
const SLAM = "N:AQJ98.A65.KQ.AQT T52.KT9.AJ2.J864 K643.QJ8.84.K532 7.7432.T97653.97";
writeFileSync(
  join(cwd, "slam.jsonl"),
  `${JSON.stringify({ board: 1, dealer: "N", vulnerable: "None", deal: SLAM })}\n`,
);
writeFileSync(join(cwd, "ours.bml"), "2D = 5-10 HCP, 6!d");
writeFileSync(
  join(cwd, "pushy.mjs"),
  'export const propose = ({ hand }) => hand.hcp > 11 ? { _tag: "Some", value: { call: 0, rule: "wait" } } : { _tag: "None" };',
);

const printed = async (line) => {
  const env = { ...process.env, BIDBOX_CACHE: cwd };
  const run = promisify(execFile)(process.execPath, [BIN, ...line.split(" ")], { cwd, env });
  // A check names its deals only when it fails.
  return (await run.catch((failed) => failed)).stdout;
};

const SAMPLING = [
  "auction --random 1",
  "audit --regret --deals slam.jsonl --workers 1 --json",
  "bid AQ63.K74.K74.QT3 1NT P --candidates --samples 4",
  "bid K643.QJ8.84.K532 2C P 2NT P 3S P --with look-ahead --set look-ahead.samples=32",
  "check ./pushy.mjs --system natural --boards 20",
  "deal",
  "deal --hand AQ63.K74.K74.QT3 --auction 1NT,P",
  "lead KQJ98.A52.432.32 1NT P 3NT P P P --samples 2",
  "match sayc natural --boards 3 --workers 1 --json",
  "notes ours.bml --system natural",
  "review board.jsonl --seat S --format jsonl",
  "rows board.jsonl --prices --samples 2 --workers 1",
  "simulate 3NT --auction 1NT,P,3NT --samples 4",
];

test("every command takes --seed, but for those that draw no samples", () => {
  const program = new Command();
  for (const add of ALL_COMMANDS) add(program);
  const named = (isSeeded) =>
    program.commands
      .filter(({ options }) => options.some(({ long }) => long === "--seed") === isSeeded)
      .map((command) => command.name())
      .sort();
  expect(named(true)).toEqual([...new Set(SAMPLING.map((line) => line.split(" ")[0]))].sort());
  // The server's requests carry their own seeds.
  expect(named(false)).toEqual(["card", "convert", "explain", "merge", "serve", "solve", "system"]);
});

const SLOW = /^(audit|check|match|notes) /;

test.each(SAMPLING.filter((line) => isThorough || !SLOW.test(line)))(
  "%s repeats itself with one seed, and draws another sample with another",
  async (line) => {
    const [first, again, other] = await Promise.all([1, 1, 2].map((seed) => printed(`${line} --seed ${seed}`)));
    expect(again).toBe(first);
    expect(other).not.toBe(first);
  },
);
