import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { libraryBoards } from "@bidbox/arena";
import { formatJsonl } from "@bidbox/formats";
import { afterAll, expect, test } from "vitest";

const BIN = join(import.meta.dirname, "../../bin/bidbox.js");
const folder = mkdtempSync(join(tmpdir(), "bidbox-"));
afterAll(() => rmSync(folder, { recursive: true }));

const run = (args, input = "") => {
  const command = [BIN, ...args];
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
  const [alone, shared] = ["1", "2"].map((workers) => run([...args, "boards.jsonl", "--workers", workers]));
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

test("lead --jsonl answers in order on any number of threads, and each line before the next is sent", async () => {
  const request = (id) => `${JSON.stringify({ id, hand: "QJT98.A32.K32.32", auction: "1NT P 3NT P P P" })}\n`;
  const requests = [request(1), "{\n", request(2), request(3)];
  const args = ["lead", "--jsonl", "--samples", "2", "--workers"];
  const alone = run([...args, "1"], requests.join("")).stdout;
  expect(alone).toMatch(/^{"id":1,"card".*\n{"error".*\n{"id":2,"card".*\n{"id":3,"card".*\n$/);
  expect(run([...args, "2"], requests.join("")).stdout).toBe(alone);

  const child = spawn(process.execPath, [BIN, ...args, "2"]);
  let replies = "";
  for (const line of requests) {
    child.stdin.write(line);
    replies += await once(child.stdout, "data");
  }
  child.stdin.end();
  expect([await once(child, "exit"), replies]).toEqual([[0, null], alone]);
});
