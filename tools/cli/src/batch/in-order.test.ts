import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { libraryBoards } from "@bidbox/arena";
import { formatJsonl } from "@bidbox/formats";
import { afterAll, expect, test } from "vitest";

const folder = mkdtempSync(join(tmpdir(), "bidbox-"));
afterAll(() => rmSync(folder, { recursive: true }));

const run = (args, input = "") => {
  const command = [join(import.meta.dirname, "../../bin/bidbox.js"), ...args];
  const { stdout, stderr, status } = spawnSync(process.execPath, command, { cwd: folder, input, encoding: "utf8" });
  return { stdout, stderr, status };
};

// These come with their tricks, so that a review has no tables to solve.
const boardAt = libraryBoards({ boards: 30 }).right;
const solved = Array.from({ length: 30 }, (_, index) => formatJsonl({ ...boardAt(index), board: index + 1, tags: [] }));
const lines = run(["auction", "--format", "jsonl"], solved.join("")).stdout.split("\n");
const boards = lines.toSpliced(3, 0, '{"deal":"N:AK"}').toSpliced(20, 0, "{").join("\n");
writeFileSync(join(folder, "boards.jsonl"), boards);

test.each([
  [["auction", "--format", "pbn"], /\[Board "30"\]/],
  [["review", "--no-prices", "--system", "acol"], /All 30 boards/],
])("%j gives the same results and messages on any number of threads", (args, ending) => {
  const [alone, shared] = ["1", "3"].map((workers) => run([...args, "boards.jsonl", "--workers", workers]));
  expect(alone.stdout).toMatch(ending);
  expect(alone.stderr).toMatch(/boards.jsonl:4: [^]*boards.jsonl:21: /);
  expect(shared).toEqual(alone);
});

test("other threads share a file, but not a pipe", () => {
  writeFileSync(
    join(folder, "tell.mjs"),
    `import { writeSync } from "node:fs";
    import { isMainThread } from "node:worker_threads";
    if (!isMainThread) writeSync(2, "another thread");
    export const propose = () => ({ _tag: "None" });`,
  );
  const args = ["auction", "--with", "tell.mjs", "--workers", "2"];
  expect(run([...args, "boards.jsonl"]).stderr).toContain("another thread");
  expect(run(args, boards).stderr).not.toContain("another thread");
});
