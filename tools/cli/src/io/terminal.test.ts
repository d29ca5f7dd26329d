import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { harmless } from "./terminal.ts";

const BIN = join(import.meta.dirname, "../../bin/bidbox.js");
const cwd = mkdtempSync(join(tmpdir(), "bidbox-"));
afterAll(() => rmSync(cwd, { recursive: true }));
const shell = (line) =>
  spawnSync("sh", ["-c", `bidbox() { "${process.execPath}" "${BIN}" "$@"; }; ${line}`], { cwd, encoding: "utf8" });

const ESCAPES = "\u001b[2J\u009b2J\u0007\r.";
const json = JSON.stringify;
writeFileSync(join(cwd, "name.json"), json({ version: 1, extends: "natural", name: `Ours${ESCAPES}` }));

test("control characters are spelled out, line ends are kept, and JSON keeps its value", () => {
  expect(harmless(`é\t${ESCAPES}\r\n`)).toBe("é\t\\u001b[2J\\u009b2J\\u0007\\u000d.\r\n");
  expect(JSON.parse(harmless(json(`\\\u009b${ESCAPES}`)))).toBe(`\\\u009b${ESCAPES}`);
});

test.each([
  ["an alert", `bidbox explain 2D --alert '${json({ turn: 0, says: `Ours${ESCAPES}` })}'`],
  ["a system's name", "bidbox card --system name.json"],
  ["a request's id", `printf %s '${json({ id: `Ours${ESCAPES}` })}' | bidbox bid --jsonl`],
  ["a file's name", `bidbox convert 'Ours${ESCAPES}'`],
  ["an unknown flag", `bidbox deal '--Ours${ESCAPES}'`],
  ["a script's label", `echo 'produce 1 action average "Ours${ESCAPES}" hcp(north)' | bidbox deal -`],
])("escapes in %s do not reach the terminal", (_, line) => {
  const { stdout, stderr } = shell(line);
  expect(stdout + stderr).toContain("Ours");
  expect(stdout + stderr).not.toMatch(/[^\P{Cc}\n]/u);
});

test.each([
  "match sayc classic --boards 5 --workers 1 --json",
  "card --system natural",
  "deal --count 20",
  "deal --help",
])("a disk that fills during the last write of %s is an error", (command) => {
  expect(shell(`ulimit -f 1; bidbox ${command} > out`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("cannot write standard output"),
  });
});

test.each(["deal --count 1000000000", "rows --random 1000000000 --system natural --workers 1"])(
  "%s stops with its reader",
  (command) => {
    const { stdout, stderr } = shell(`(bidbox ${command} --seed 1; echo $? >&2) | head -1`);
    expect([stdout.split("\n").length, stderr]).toEqual([2, "0\n"]);
  },
);

test("a disk that fills during the line protocol's last reply is an error", () => {
  expect(shell(`printf %s '${json({ id: "x".repeat(2000) })}' | (ulimit -f 1; bidbox bid --jsonl > out)`).status).toBe(
    1,
  );
});

test("a handout, which is held until its end, has a limit", () => {
  expect(shell("bidbox deal --count 10000000 --format html")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("at most 10000 boards"),
  });
});

test("a slow reader gets everything, though threads make the pipe stop blocking", () => {
  const rows = "bidbox rows --random 60 --seed 1 --system natural --workers 1";
  expect(shell(`${rows} > all; ${rows} | (head -c 1; sleep 0.2; cat) | cmp - all`).status).toBe(0);
});
