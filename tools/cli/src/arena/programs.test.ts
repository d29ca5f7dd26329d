import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { decodeSystem, preset, writeBbsa } from "@bidbox/systems";
import { must } from "@bidbox/testing";
import { afterAll, expect, test } from "vitest";
import { systemFrom } from "../flags/system.ts";
import { matchSides, playersFrom } from "./side.ts";
import { toldSystem } from "./told-system.ts";

const BIN = join(import.meta.dirname, "../../bin/bidbox.js");
const folder = mkdtempSync(join(tmpdir(), "bidbox-"));
afterAll(() => rmSync(folder, { recursive: true }));

const file = (name, contents) => {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
};
const bidbox = (...args) =>
  spawnSync(process.execPath, [BIN, ...args, "--workers", "1"], { encoding: "utf8", cwd: folder });
const BIDBOX = `"${process.execPath}" "${BIN}" bid --jsonl`;
const answering = (reply) => `exec:while read -r line; do echo '${JSON.stringify(reply)}'; done`;

test("bidbox behind exec: bids as it does in-process, as a partner and against a changed system", () => {
  const played = (...args) =>
    JSON.parse(bidbox("match", "sayc", "precision,-gerber", "--boards", "12", "--json", ...args).stdout);
  const report = played("--partner", `exec:tee asked.jsonl | ${BIDBOX} --system acol`, "--opponents", "acol");
  expect(report.a).toMatch(/^sayc with exec:/);
  expect(report.results).toEqual(played("--partner", "acol").results);
  const asked = readFileSync(join(folder, "asked.jsonl"), "utf8");
  expect(asked).toMatch(/"opponents":\{"version":1,"extends":"precision".*"alerts":\[\{"turn":/);
  expect(asked).not.toMatch(/"(rule|reason|convention)"/);
});

const agreements = ({ plugins }) =>
  plugins
    .filter(({ looksAhead }) => !looksAhead)
    .map(({ id, options, documents }) => [id, options, JSON.stringify(documents ?? []).replaceAll(`${folder}/`, "")]);

test.each([
  "acol,+look-ahead,look-ahead.samples=1000,openings.notrumpRange=13-15",
  `sayc,+${file("ours.bml", "2D = 5-10 HCP, 6+!h\n")}`,
  `${file("club.json", '{"version":1,"extends":"classic","with":["landy"]}')},-stayman`,
  file("card.bbsa", must(writeBbsa(must(preset("modern")))).text),
])("a program is told every agreement of %s", async (system) => {
  const played = must(await systemFrom({ system }));
  const told = JSON.stringify(must(await toldSystem({ system }, played)));
  expect(agreements(must(decodeSystem(JSON.parse(told))))).toEqual(agreements(played));
  expect(told).not.toContain("look-ahead");
});

test("a system with code cannot be sent, and the match says so", () => {
  const plugin = file("mine.mjs", 'export const propose = () => ({ _tag: "None" });');
  expect(bidbox("match", `sayc,+${plugin}`, answering({ call: "Pass" }), "--boards", "1")).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/told only the alerts.*cannot hold code/),
  });
});

test("rows take a program's usual hand if it is sound, and tricks from the file", () => {
  const deal = "N:KQ82.AJ7.K94.K32 T9.KT98.QJT.QJT9 AJ63.Q2.A862.654 754.6543.753.A87";
  const pbn = file(
    "one.pbn",
    `[Board "1"]\n[Dealer "N"]\n[Vulnerable "None"]\n[Deal "${deal}"]\n[DoubleDummyTricks "${"7".repeat(10)}${"6".repeat(10)}"]\n`,
  );
  const east = (hcp) => {
    const { stdout } = bidbox("rows", pbn, "--outcome", "--opponents", answering({ call: "Pass", usual: { hcp } }));
    return JSON.parse(stdout.split("\n")[1]);
  };
  expect(east([0, 11])).toMatchObject({ usual: { hcp: [0, 11] }, deal, contract: "4S", tricks: 7, score: 150 });
  expect(east([11, 0])).not.toHaveProperty("usual");
});

test("an audit of a program fails on its illegal calls", () => {
  expect(bidbox("audit", "--system", answering({ call: "1C" }), "--boards", "3", "--in-flight", "2")).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/Illegal calls +3\n.*E to call after 1C/),
  });
});

test("flags that a program cannot honour are refused", async () => {
  const refusals = [
    await playersFrom({ system: "exec:bot", without: ["stayman"] }),
    await playersFrom({ system: "sayc", inFlight: 2 }),
    await matchSides({ a: "exec:one", partner: "exec:two", b: "sayc", opponents: "acol" }),
  ];
  expect(refusals.map(({ left }) => left.message.split(" ")[0])).toEqual(["--with,", "--in-flight", "--opponents"]);
});
