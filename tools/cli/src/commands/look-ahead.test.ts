import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { bid, Notrump } from "@bidbox/core";
import { isThorough } from "@bidbox/testing";
import { expect, onTestFinished, test } from "vitest";

const BIN = join(import.meta.dirname, "../../bin/bidbox.js");
const bidbox = (args, input = "") => spawnSync(process.execPath, [BIN, ...args], { input, encoding: "utf8" });
const jsonLines = ({ stdout }) =>
  stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const HAND = "AQ6.K74.K742.QT3";

test("--candidates prices the calls that the user names, and says that tricks are estimates", () => {
  const args = ["bid", HAND, "1NT P", "--calls", "2NT,7S", "--samples", "16"];
  expect(bidbox(args).stdout).toMatch(
    /\n7♠ \* +-\d+ ± \d+ +-\d+\.\d ± \d\.\d +-\d+\.\d +-\d+\.\d [^]*16 deals\. Tricks are estimates/,
  );
  const [reply] = jsonLines(bidbox([...args, "--scoring", "mp", "--format", "jsonl"]));
  expect(reply).toMatchObject({ scoring: "MP", samples: 16, tricks: "estimated" });
  expect(reply.candidates.map(({ call }) => call)).toEqual(expect.arrayContaining(["2NT", "7S", reply.rulesCall]));
  for (const { gain, plainGain, doubledGain } of reply.candidates)
    expect(plainGain + doubledGain).toBeCloseTo(2 * gain);
});

test("--candidates says when no deal fits", () => {
  expect(bidbox(["bid", "AKQJ.AKQ.AKQ.AKQ", "1NT P", "--candidates"]).stdout).toContain("no call is priced");
});

test("--scoring is the line protocol's default, and a request's own comes first", () => {
  const request = { hand: HAND };
  const lines = [undefined, "MP", "imp"].map((scoring) => JSON.stringify({ ...request, scoring })).join("\n");
  const folder = mkdtempSync(join(tmpdir(), "bidbox-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const probe = join(folder, "probe.mjs");
  writeFileSync(
    probe,
    `export const propose = ({ situation }) =>
      ({ _tag: "Some", value: { call: ${bid(7, Notrump)}, rule: "probe", priority: 1000, reason: () => situation.scoring } });`,
  );
  const replies = jsonLines(bidbox(["bid", "--jsonl", "--scoring", "mp", "--with", probe], lines));
  expect(replies.map(({ reason }) => /I?MP$/.exec(reason)?.[0])).toEqual(["MP", "MP", "IMP"]);
});

test("deal --hand seats the hand at the turn to call, even after its own off-system bid", () => {
  const flags = ["--hand", HAND, "--auction", "3H P 4H P", "--dealer", "W", "--vulnerable", "NS", "--format", "jsonl"];
  const dealt = (count, seed) => jsonLines(bidbox(["deal", ...flags, "--count", count, "--seed", seed]));
  const boards = dealt("3", "1");
  expect(boards).toMatchObject([1, 2, 3].map((board) => ({ board, dealer: "W", vulnerable: "NS" })));
  expect(boards.map(({ deal }) => deal.split(" ")[3])).toEqual([HAND, HAND, HAND]);
  expect(dealt("2", "1")).toEqual(boards.slice(0, 2));
  expect(dealt("2", "2")).not.toEqual(boards.slice(0, 2));
});

test.runIf(isThorough)("the look-ahead has no agreements, so it leaves the card as it was", () => {
  const card = ["card", "--system", "classic"];
  expect(bidbox([...card, "--with", "look-ahead"])).toMatchObject({ status: 0, stdout: bidbox(card).stdout });
});

test.each([
  [["bid", HAND, "--scoring", "rubber"], "imp or mp"],
  [["bid", HAND, "--samples", "32"], "--samples needs --candidates"],
  [["bid", HAND, "1NT P", "--candidates", "2NT"], "with --calls"],
  [["deal", "--hand", HAND, "--cycle"], "cannot be used with"],
  [["deal", "--hand", HAND, "--quiet-opponents"], "need a pattern"],
])("%j is bad usage", (args, cause) => {
  expect(bidbox(args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
});
