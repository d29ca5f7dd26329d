import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isThorough } from "@bidbox/testing";
import { afterAll, describe, expect, it } from "vitest";
import { ALL_MARGINS } from "./margins.ts";
import { rewrite } from "./rewrite.ts";
import { stepped, tune } from "./search.ts";

const ROOT = join(import.meta.dirname, "../../../..");
const folder = mkdtempSync(join(tmpdir(), "tune-test-"));
afterAll(() => rmSync(folder, { recursive: true }));

const marginAt = (id) => ALL_MARGINS.find((margin) => margin.id === id);
const run = (...args) =>
  spawnSync(process.execPath, [join(ROOT, "tools/fit/bin/tune.js"), ...args], { cwd: folder, encoding: "utf8" });

describe("the margins", () => {
  it("come from every plugin that has some, and from core", () => {
    const files = ["conventions", "natural", "search"]
      .flatMap((group) =>
        readdirSync(join(ROOT, "packages", group)).map((name) => `packages/${group}/${name}/src/margins.ts`),
      )
      .filter((file) => existsSync(join(ROOT, file)));
    expect(new Set(ALL_MARGINS.map(({ file }) => file))).toEqual(
      new Set([...files, "packages/core/src/authoring/margins.ts"]),
    );
  });
});

describe("rewriting", () => {
  it("tells a margin from its namesake in a group", () => {
    const source = "export const MARGINS = { seven: { ask: -3 }, ask: -3 };";
    expect(rewrite(source, marginAt("blackwood.ask"), -3, 1)).toBe(
      "export const MARGINS = { seven: { ask: -3 }, ask: 1 };",
    );
  });

  it.each(ALL_MARGINS)("changes $id and nothing else", (margin) => {
    const source = readFileSync(join(ROOT, margin.file), "utf8");
    const edited = rewrite(source, margin, margin.value, -77.5);
    expect(edited.replace("-77.5", String(margin.value))).toBe(source);
    const table = JSON.parse(
      edited
        .replace(/\/\*.*?\*\/|\/\/[^\n]*/gs, "")
        .replace(/^[^{]*|[^}]*$|,(?=\s*\})/g, "")
        .replace(/(\w+):/g, '"$1":'),
    );
    expect(margin.path.reduce((group, key) => group[key], table)).toBe(-77.5);
  });

  it("refuses a source that has been edited meanwhile", () => {
    const source = "export const MARGINS = { edge: { direct: 3 } };";
    expect(() => rewrite(source, marginAt("judgement.edge.direct"), 1, 2)).toThrow("judgement.edge.direct");
  });
});

describe("the search", () => {
  const margin = { id: "T.g.x", path: ["g", "x"], value: 2 };
  /** Searches a match in which `worth` is the true value of a setting, under noise of an IMP a board. */
  const search = async (worth, isOutOfTime = () => false) => {
    let [now, played] = [margin.value, 0];
    const team = {
      settle: async (changes) => void (now = changes[margin.id] ?? margin.value),
      attempt: async ({ value, from, to }) => {
        played += to - from;
        return Array.from({ length: to - from }, (_, board) => worth(value) - worth(now) + (board % 2 ? 1 : -1));
      },
    };
    const settings = { margins: [margin], boards: 1600, step: 1, sigmas: 2, isOutOfTime, say() {}, keep() {} };
    return { changes: await tune(team, settings), played };
  };

  it.each([0.5, 3])("climbs to a best value of %d", async (best) => {
    expect((await search((value) => -Math.abs(value - best))).changes).toEqual({ "T.g.x": best });
  });

  it("keeps no gain that is within the noise", async () => {
    expect((await search((value) => value * 0.09)).changes).toEqual({});
  });

  it("drops a hopeless step after an eighth of the boards", async () => {
    expect(await search((value) => -Math.abs(value - 2))).toEqual({ changes: {}, played: 400 });
  });

  it("tries nothing once the time is up", async () => {
    expect(await search(Number, () => true)).toEqual({ changes: {}, played: 0 });
  });

  it("never takes a probability past 1", () => {
    expect(stepped({ path: ["fitChance", "misfit"], value: 0.98 }, 0.98, 1)).toBe(1);
  });
});

describe("the command", () => {
  writeFileSync(join(folder, "passer.sh"), `while read -r _; do echo '{"call":"Pass"}'; done`);
  const PASSER = "sh passer.sh";

  it("logs a match, and repeats it from the cache with no opponent", () => {
    writeFileSync(join(folder, "once.sh"), `exec ${PASSER}`);
    const match = ["play", "sh once.sh", "--boards", "70", "--cache", "cache"];
    const first = run(...match, "--workers", "2", "--log", "log");
    expect(first.stdout).toMatch(/70 boards: plain \+[1-9]/);
    const { auction, rules } = JSON.parse(readFileSync(join(folder, "log"), "utf8").split("\n")[0]).tables[0];
    expect(rules.map((rule) => rule?.includes("/") ?? false)).toEqual(auction.map((_, turn) => turn % 2 === 0));
    rmSync(join(folder, "once.sh"));
    const second = run(...match, "--workers", "1", "--before", "log");
    expect(second.stdout).toContain(`${first.stdout}Paired gain, 0 results changed`);
  });

  it.runIf(isThorough)("finds the boards that a margin of core's or of a plugin's changes", () => {
    const { stdout } = run(
      "search",
      PASSER,
      "--boards",
      "64",
      "--only",
      "core.game.major|responder-rebids.pastRaise",
      "--step",
      "40",
    );
    expect(stdout).toMatch(/dropped core.game.major .*: -.*, [1-9]\d* of \d+ boards changed/);
    expect(stdout).toMatch(/dropped responder-rebids.pastRaise .*, [1-9]\d* of \d+ boards changed/);
    expect(stdout).toContain("No margin changed.");
  });

  it("fails when the opponent exits", () => {
    expect(run("play", "true", "--boards", "2")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("the opponent exited"),
    });
  });
});
