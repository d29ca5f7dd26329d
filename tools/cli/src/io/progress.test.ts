import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { progressLine } from "./progress-line.ts";

test.each([
  [1200, undefined, 5000, "boards so far: 1,200"],
  [10, 5000, 200, "10 of 5,000 boards"],
  [1000, 5000, 5000, "1,000 of 5,000 boards, about 20 s left"],
  [1000, 5000, 45_000, "1,000 of 5,000 boards, about 3 min left"],
  [10, 5000, 20_000, "10 of 5,000 boards, about 3 h left"],
  [5000, 5000, 5000, "5,000 of 5,000 boards"],
])("%d of %s after %d ms is shown as %s", (done, total, ms, line) =>
  expect(progressLine(done, "boards", total, { done, ms })).toBe(line),
);

const cwd = mkdtempSync(join(tmpdir(), "bidbox-"));
afterAll(() => rmSync(cwd, { recursive: true }));
// A clock that gains a second whenever it is read makes any run a long one.
writeFileSync(join(cwd, "clock.cjs"), "let now = 0; performance.now = () => (now += 1000);");
const BIDBOX = `"${process.execPath}" -r ./clock.cjs "${join(import.meta.dirname, "../../bin/bidbox.js")}"`;
const run = (...command) => spawnSync(command[0], command.slice(1), { cwd, encoding: "utf8" });
const inPipes = (line) => run("sh", "-c", `${BIDBOX} ${line}`);
const onTerminal = (line) => run("script", "-qc", `${BIDBOX} ${line}`, "/dev/null").stdout;
/** What is left on the screen. */
const seen = (output) =>
  output
    .split("\r\n")
    .map((line) => line.split("\r\u001b[K").at(-1))
    .join("\n");

describe.skipIf(process.platform !== "linux")("a long run", () => {
  const deal = "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432";
  const board = { version: 1, board: 1, dealer: "N", vulnerable: "None", deal };
  writeFileSync(join(cwd, "in.jsonl"), `${JSON.stringify(board)}\n`.repeat(2));

  test.each([
    ["auction --random 2 --seed 1 --workers 1", "1 of 2 boards"],
    ["deal --count 3 --seed 1", "2 of 3 deals, about"],
    ["convert in.jsonl", "boards so far: 2"],
    ["solve in.jsonl --workers 1", "boards so far: 1"],
    ["rows --random 2 --seed 1 --workers 1", "1 of 2 boards"],
    ["check gerber --boards 2", "1 of 2 boards dealt"],
  ])("of %s is counted on a terminal, and leaves only its results there", (line, count) => {
    const [shown, piped] = [onTerminal(line), inPipes(line)];
    expect(shown).toContain(count);
    expect([seen(shown), piped.stderr]).toEqual([piped.stdout, ""]);
  });

  test("is counted while its results go to a file, which holds no count", () => {
    const shown = onTerminal("convert in.jsonl > out");
    expect([shown.includes("boards so far"), seen(shown)]).toEqual([true, ""]);
    expect(readFileSync(join(cwd, "out"), "utf8")).toBe(inPipes("convert in.jsonl").stdout);
  });

  test("does not wipe a line of results that has not ended", () => {
    writeFileSync(join(cwd, "dots.dlr"), 'produce 3 action printes("x")');
    expect(seen(onTerminal("deal dots.dlr --seed 1"))).toBe("xxx");
  });
});
