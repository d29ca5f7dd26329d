import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { linesOf } from "./input-file.ts";

const BIN = join(import.meta.dirname, "../../bin/bidbox.js");
const PBN =
  '[Board "3"]\n[Dealer "S"]\n[Vulnerable "EW"]\n[Deal "N:AKQJ.T98.765.432 T98.765.432.AKQJ 765.432.AKQJ.T98 432.AKQJ.T98.765"]\n';
const SMALL = ["--boards", "1", "--workers", "1"];

let cwd = "";
const at = (name) => join(cwd, name);
const read = (name) => fs.readFileSync(at(name), "utf8");
beforeEach(() => {
  cwd = fs.mkdtempSync(join(tmpdir(), "bidbox-"));
  fs.writeFileSync(at("in.pbn"), PBN);
});
afterEach(() => fs.rmSync(cwd, { recursive: true }));
const shell = (line) =>
  spawnSync("sh", ["-c", `bidbox() { "${process.execPath}" "${BIN}" "$@"; }; ${line}`], { cwd, encoding: "utf8" });
const match = `bidbox match ${SMALL.join(" ")} sayc`;

const NAME = "Müller – “Bo” Šimek";
const WINDOWS = Buffer.from("M\xfcller \x96 \x93Bo\x94 \x8aimek", "latin1");
const wide = (text) => Buffer.from(text, "utf16le");
/** Fills the first read but for one byte. */
const FILLER = "x".repeat(65_535);

test.each([
  ["Windows-1252", WINDOWS, [NAME]],
  ["UTF-8 joined to Windows-1252", Buffer.concat([Buffer.from(`${NAME}\r`), WINDOWS]), [NAME, NAME]],
  ["UTF-16 with a mark", wide(`\uFEFF${NAME}\r\n\r\n♠\u2028`), [NAME, "", "♠\u2028"]],
  ["a letter across two reads", `${FILLER}Š\n`, [`${FILLER}Š`]],
  ["a line end across two reads", `${FILLER}\r\nx`, [FILLER, "x"]],
])("lines are read from %s", (_, bytes, lines) => {
  fs.writeFileSync(at("text"), bytes);
  expect([...linesOf(at("text"))]).toEqual(lines);
});

test.each([
  ["a symbolic link", `ln -s in.pbn page; ${match} sayc --deals in.pbn --html page`],
  ["a hard link", `ln in.pbn part; ${match} sayc --deals in.pbn --shard 1/1 --out ./part`],
  ["standard input", `${match} sayc --deals - --html in.pbn < in.pbn`],
  ["a bidder's command", `${match} "exec:cat 'in.pbn'" --html in.pbn`],
  ["converting it in place", "bidbox convert in.pbn --out in.pbn"],
  ["converting standard input", "bidbox convert --out in.pbn < in.pbn"],
  ["a linked folder", "ln -s . here; bidbox convert in.pbn --out here/in.pbn"],
  ["a bidder's variable", `HOME=$PWD; ${match} 'exec:cat $HOME/in.pbn' --html in.pbn`],
  ["the line protocol", "bidbox bid --jsonl < in.pbn >> in.pbn"],
  ["diagrams", "bidbox convert in.pbn --format text --out in.pbn"],
  ["a dealing machine's file", "bidbox convert in.pbn --format bri --out in.pbn"],
  ["standard output", "bidbox convert in.pbn >> in.pbn"],
])("an input is not written over by way of %s", (_, line) => {
  expect(shell(line)).toMatchObject({ status: 1, stderr: expect.stringMatching(/would replace|the same file/) });
  expect(read("in.pbn")).toBe(PBN);
});

test.each([
  ["s.json", `echo '{"version":1,"extends":"sayc"}' > s.json; ${match} s.json --html s.json`],
  ["p.mjs", `echo 'export const propose = () => ({ _tag: "None" })' > p.mjs; ${match} sayc,+p.mjs --html p.mjs`],
  ["a", `${match} sayc --shard 1/1 --out a; bidbox merge a --html a`],
  [
    "in.pbn.partial",
    "(cat in.pbn; echo; sed s/AKQJ/A/ in.pbn) > in.pbn.partial; bidbox convert *.partial --out in.pbn",
  ],
])("%s is not written over by the command that reads it", (name, line) => {
  expect(shell(line)).toMatchObject({ status: 1, stderr: expect.stringContaining(`would replace ${name},`) });
});

test("a path that only looks like the input is written where the system puts it", () => {
  expect(shell("mkdir -p a/b; ln -s a/b link; bidbox convert in.pbn --out link/../in.pbn").status).toBe(0);
  expect([read("in.pbn"), read("a/in.pbn")]).toEqual([PBN, expect.stringMatching(/^% PBN/)]);
});

test("a module that a plugin imports is not written over, nor the plugin added to", () => {
  const [helper, plugin] = ['export const propose = () => ({ _tag: "None" });', 'export * from "./helper.mjs";'];
  fs.writeFileSync(at("helper.mjs"), helper);
  fs.writeFileSync(at("p.mjs"), plugin);
  expect(shell(`${match} sayc,+p.mjs --html helper.mjs`).stderr).toContain("may import it");
  expect(shell("bidbox bid AQ63.874.K74.AT3 --with p.mjs >> p.mjs").stderr).toContain("the same file as p.mjs");
  expect([read("helper.mjs"), read("p.mjs")]).toEqual([helper, plugin]);
});

test("an unknown extension for --out is refused, unless the format is named", () => {
  for (const name of ["out.pdf", "out"])
    expect(shell(`bidbox convert in.pbn --out ${name}`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(".pbn, .dup"),
    });
  expect(fs.readdirSync(cwd)).toEqual(["in.pbn"]);
  shell("bidbox convert in.pbn --format link --out out.url");
  expect(read("out.url")).toMatch(/^https:/);
});

test.each([
  ["short", '[Note "x"]'],
  ["long", `[Note "${"x".repeat(20_000)}"]`],
])("endless %s lines with no board in them are refused", (_, line) => {
  const { status, stderr } = shell(`export NODE_OPTIONS=--max-old-space-size=200; yes '${line}' | bidbox convert`);
  expect([status, stderr]).toEqual([1, expect.stringContaining("without a new board")]);
});

test("the limit on text between boards is not one on the file", () => {
  fs.writeFileSync(at("in.pbn"), (PBN + "\n".repeat(80_000)).repeat(3));
  expect(shell("bidbox convert in.pbn --format jsonl | wc -l").stdout.trim()).toBe("3");
});

test("--out keeps a file's mode and writes through a link, even one to nothing yet", () => {
  shell(
    "touch kept; chmod 600 kept; ln -s kept old.pbn; ln -s made new.pbn; for f in old new; do bidbox convert in.pbn --out $f.pbn; done",
  );
  expect(fs.statSync(at("kept")).mode & 0o777).toBe(0o600);
  expect(["old.pbn", "new.pbn"].map((name) => fs.readlinkSync(at(name)))).toEqual(["kept", "made"]);
  expect(read("kept")).toMatch(/^% PBN/);
  expect(read("made")).toBe(read("kept"));
});

test("a missing input makes no file, and a pipe is not replaced by one", () => {
  expect(shell("bidbox convert none.pbn --out new.pbn").status).toBe(1);
  expect(fs.readdirSync(cwd)).toEqual(["in.pbn"]);
  expect(shell("mkfifo pipe.pbn; bidbox convert in.pbn --out pipe.pbn").stderr).toContain("not an ordinary file");
});

test("Ctrl-C leaves no draft, and the old file as it was", async () => {
  const child = spawn(process.execPath, [BIN, "convert", "--out", "in.pbn"], { cwd });
  // The complaint about the second board shows that the first has been written.
  child.stdin.write([PBN, PBN.replace("AKQJ", "A"), PBN, PBN].join("\n"));
  await once(child.stderr, "data");
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
  expect([fs.readdirSync(cwd), read("in.pbn")]).toEqual([["in.pbn"], PBN]);
});

test("Ctrl-C ends a busy bidder and its children", async () => {
  const bidder = "exec:trap '' INT TERM; read line; sleep 30 & echo $! > pid; wait";
  const child = spawn(process.execPath, [BIN, "match", "sayc", bidder, ...SMALL], { cwd });
  await vi.waitFor(() => expect(read("pid")).toMatch(/\n/), 20_000);
  const state = () => shell(`ps -o stat= -p ${read("pid")}`).stdout.trim();
  expect(state()).toMatch(/^[RSD]/);
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
  await vi.waitFor(() => expect(state()).toMatch(/^(Z|$)/), 5000);
});

test("the page is written although the report's reader has gone", () => {
  expect(shell(`${match} classic --json --html m.html | true`).stderr).toBe("");
  expect(read("m.html")).toContain("</html>");
});

test("--fresh chooses a seed and says which, but shards agree without one", () => {
  const seed = /--seed (\d+)/.exec(shell(`${match} sayc --fresh`).stderr)?.[1];
  expect(Number(seed)).toBeGreaterThan(0);
  shell(`${match} sayc --fresh --shard 1/1 --out a`);
  expect(JSON.parse(read("a")).match.deals).toMatch(/seed 0$/);
});

test("a deal that was played in two rooms is one board of a match", () => {
  const room = (name) => `qx|${name}1|md|3S765H432DAKQJCT98,S432HAKQJDT98C765,SAKQJHT98D765C432,|sv|o|pg||\n`;
  fs.writeFileSync(at("rooms.lin"), room("o") + room("c"));
  const { stdout, stderr } = shell("bidbox match sayc classic --deals rooms.lin --workers 1 --json");
  expect(stderr).toContain("leaves out 1 of its 2 records");
  expect(JSON.parse(stdout).boards).toBe(1);
});

test("a LIN file may be on one line of two million characters", () => {
  const board = `qx|o1|md|3S765H432DAKQJCT98,S432HAKQJDT98C765,SAKQJHT98D765C432,|sv|o|zz|${"x".repeat(9999)}|pg||`;
  fs.writeFileSync(at("one.lin"), board.repeat(200));
  expect(shell("bidbox convert one.lin --format jsonl | wc -l").stdout.trim()).toBe("200");
});

test.each(
  [
    ["convert", "x".repeat(11_000_000), "line 1 is longer than 10000000 bytes"],
    ["audit --deals", "x".repeat(11_000_000), "line 1 is longer than 10000000 bytes"],
    ["card --system", "[".repeat(100_000), "nested more than 32 deep"],
    ["card --system", "\n".repeat(1_000_002), "longer than 1000000 characters"],
  ].map(([command, text, cause]) => ({ command, text, cause })),
)("$command says $cause", ({ command, text, cause }) => {
  fs.writeFileSync(at("big"), text);
  const { status, stderr } = shell(`export NODE_OPTIONS=--max-old-space-size=200; bidbox ${command} ./big`);
  expect([status, stderr]).toEqual([1, expect.stringContaining(cause)]);
});
