import { spawnSync } from "node:child_process";
import { appendFileSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { libraryBoards, parScore } from "@bidbox/arena";
import { formatDeal, SEATS } from "@bidbox/core";
import { lazy } from "@bidbox/core/internal";
import { cases, isThorough, must } from "@bidbox/testing";
import { afterAll, describe, expect, test } from "vitest";

const BIN = join(import.meta.dirname, "../../bin/bidbox.js");
const COMMAND = `"${process.execPath}" "${BIN}"`;
const folder = mkdtempSync(join(tmpdir(), "bidbox-"));
afterAll(() => rmSync(folder, { recursive: true }));

const run = (program, args, env = {}) =>
  spawnSync(program, args, {
    encoding: "utf8",
    cwd: folder,
    maxBuffer: 1 << 26,
    env: { ...process.env, BIDBOX_CACHE: join(folder, "cache"), ...env },
  });
const bidbox = (args, env) => run(process.execPath, [BIN, ...args], env);
const file = (name, contents) => {
  writeFileSync(join(folder, name), contents);
  return name;
};
const BOARDS = cases(16, 60);
const MATCH = ["match", "sayc", "classic,-stayman,openings.notrumpRange=14-16", "--boards", `${BOARDS}`, "--seed", "3"];

/** CI installs DDS and insists on it. Elsewhere its tests, and the one of GNU Parallel, run if the program is there. */
const isRequired = process.env.BIDBOX_TEST_EVERYTHING !== undefined;
const withKoffi = (script) =>
  spawnSync(
    process.execPath,
    [
      "-e",
      `const dds = require("koffi").load(process.env.BIDBOX_DDS ?? "libdds.so.0"); const say = (text) => require("fs").writeSync(1, text); ${script}; process.kill(process.pid, "SIGKILL")`,
    ],
    { encoding: "utf8", cwd: import.meta.dirname },
  ).stdout;
const hasDds = isRequired || withKoffi('say("yes")') === "yes";
const hasParallel = run("parallel", ["--version"]).stdout?.startsWith("GNU");

const reportWith = (workers) => bidbox([...MATCH, "--json", "--workers", workers]).stdout;
const plainReport = lazy(() => reportWith("1"));

test("one worker and two give the same report", () => {
  const [one, two] = [plainReport(), reportWith("2")];
  expect(JSON.parse(one).boards).toBe(BOARDS);
  expect(two).toBe(one);
});

test.runIf(hasParallel && isThorough)("so do four shards under GNU Parallel, one killed and resumed", () => {
  const shard = `${COMMAND} ${MATCH.join(" ")} --workers 1 --shard {}/4 --out part-{}.json`;
  const job = `if [ {} = 3 ] && [ ! -e killed ]; then touch killed; timeout -s KILL 0.2 ${shard}; else ${shard}; fi`;
  const parallel = () =>
    run("parallel", ["--will-cite", "--joblog", "jobs.log", "--resume-failed", job, ":::", "1", "2", "3", "4"], {
      HOME: folder,
    }).status;
  const merge = () => bidbox(["merge", "--json", ...readdirSync(folder).filter((name) => name.startsWith("part-"))]);
  expect(parallel()).toBe(1);
  expect(merge()).toMatchObject({ status: 1, stderr: "bidbox: missing part 3 of 4\n" });
  expect(parallel()).toBe(0);
  expect(merge().stdout).toBe(plainReport());
});

test("a part made with an edited plugin does not merge", () => {
  const shard = (number, priority) =>
    bidbox([
      "match",
      `sayc,+./${file("mine.mjs", `export const priority = ${priority}; export const propose = () => ({ _tag: "None" });`)}`,
      "sayc",
      "--boards",
      "4",
      "--workers",
      "1",
      "--shard",
      `${number}/2`,
    ]);
  expect([shard(1, 1).status, shard(2, 2).status]).toEqual([0, 0]);
  expect(bidbox(["merge", "match-1-of-2.json", "match-2-of-2.json"]).stderr).toContain('different match: "bidders"');
});

test.runIf(isThorough)("sayc through the line protocol ties with sayc, and a page is written", () => {
  expect(
    JSON.parse(
      bidbox(["match", "sayc", `exec:${COMMAND} bid --jsonl`, "--boards", "12", "--json", "--html", "report.html"])
        .stdout,
    ),
  ).toMatchObject({ boards: 12, differed: 0 });
  expect(readFileSync(join(folder, "report.html"), "utf8")).toContain("<svg");
});

test.each([
  ["hangs", "sleep 60", "it gave no answer in 1 s"],
  ["dies", "echo sorry >&2; exit 3", "it exited with status 3: sorry"],
  ["never ends a line", "yes | tr -d '\\n'", "it wrote more than 1000000 bytes without ending the line"],
  ["calls illegally", `while read -r line; do echo '{"call":"XX"}'; done`, "called XX, but there is no double"],
])("a bidder that %s is reported with its board, and finished boards are kept", (_, ending, cause) => {
  const script = file("bot.sh", `for n in $(seq 20); do read -r line; echo '{"call":"Pass"}'; done; ${ending}`);
  const { status, stdout, stderr } = bidbox([
    "match",
    "sayc",
    `exec:sh ${script}`,
    "--boards",
    "12",
    "--workers",
    "1",
    "--timeout",
    "1",
    "--json",
  ]);
  expect([status, JSON.parse(stdout).boards > 0]).toEqual([1, true]);
  expect(stderr).toMatch(new RegExp(`board \\d+, .*${cause}`));
});

test("a reply may hold a Unicode line separator or a carriage return", () => {
  const script = file("wide.sh", `while read -r line; do echo '{"call":"Pass",\r"rule":"a\u2028b"}'; done`);
  expect(bidbox(["match", "sayc", `exec:sh ${script}`, "--boards", "2", "--workers", "1"])).toMatchObject({
    status: 0,
    stderr: "",
  });
});

test.runIf(isThorough)("audit passes a preset and fails a broken plugin", () => {
  const broken = file(
    "broken.mjs",
    'export const propose = ({ situation }) => (situation.turn === 0 ? { _tag: "Some", value: { call: 7, rule: "psych" } } : { _tag: "None" });',
  );
  expect(bidbox(["audit", "--boards", "16", "--workers", "1"])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Passed"),
  });
  expect(bidbox(["audit", "--boards", "16", "--workers", "1", "--with", broken])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("broken/psych"),
  });
});

test.each(["match sayc classic", "audit"])("%s refuses a missing DDS before any board, and says why", (command) => {
  expect(bidbox(`${command} --solver dds`.split(" "), { BIDBOX_DDS: "no-such-library.so" })).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/apt-get install libdds0.*no-such-library.so \(.*No such file/i),
  });
});

describe.runIf(hasDds)("with DDS", () => {
  const boards = Array.from({ length: 2000 }, (_, index) => must(libraryBoards({ boards: 2000 }))(index));

  test("its tricks agree with the library's, and come from the disk the second time", () => {
    const pbn = file(
      "plain.pbn",
      boards
        .slice(0, 4)
        .map(
          ({ board, dealer, vulnerable, deal }) =>
            `[Board "${board}"]\n[Dealer "${dealer}"]\n[Vulnerable "${vulnerable}"]\n[Deal "${formatDeal(deal)}"]\n`,
        )
        .join("\n"),
    );
    const match = ["match", "sayc", "classic", "--json"];
    const expected = bidbox([...match, "--boards", "4"]).stdout;
    expect(bidbox([...match, "--deals", pbn]).stdout).toBe(expected);
    for (const name of readdirSync(join(folder, "cache/tricks"))) {
      const cache = join(folder, "cache/tricks", name);
      appendFileSync(cache, readFileSync(cache, "utf8").replaceAll(/"tricks":\d+/g, '"tricks":99'));
      appendFileSync(cache, '\n{"version":1,"dea');
    }
    expect(bidbox([...match, "--deals", pbn], { BIDBOX_DDS: "no-such-library.so" }).stdout).toBe(expected);
  });

  test.runIf(isThorough)("a rare convention is tested on deals made for it", () => {
    const report = JSON.parse(
      bidbox(["match", "sayc", "sayc,-splinter", "--convention", "splinter", "--boards", "6", "--json"]).stdout,
    );
    expect(report.results.map(({ parting }) => parting.a)).toEqual(Array(6).fill(expect.stringMatching(/^splinter\//)));
  });

  test("par agrees with its par", () => {
    // DDS lists strains ♠ ♥ ♦ ♣ NT, each with declarers N E S W.
    const questions = boards.map(({ tricks, dealer, vulnerable }) => [
      [3, 2, 1, 0, 4].flatMap((strain) => SEATS.map((_, seat) => tricks[seat * 5 + strain])),
      SEATS.indexOf(dealer),
      ["None", "All", "NS", "EW"].indexOf(vulnerable),
    ]);
    writeFileSync(join(folder, "par.json"), JSON.stringify(questions));
    const scores = withKoffi(`const par = dds.func("int DealerPar(int*, _Out_ int*, int, int)");
      say(JSON.stringify(require(${JSON.stringify(join(folder, "par.json"))}).map(([table, dealer, vulnerable]) => { const out = new Int32Array(32); par(Int32Array.from(table), out, dealer, vulnerable); return out[1]; })))`);
    expect(boards.map(({ tricks, dealer, vulnerable }) => parScore(tricks, dealer, vulnerable))).toEqual(
      JSON.parse(scores),
    );
  });
});
