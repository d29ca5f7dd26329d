// Files from the first release must still open. Nothing here may depend on which call the bidder chooses.
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseDeal, parseHand } from "@bidbox/core";
import { decodeScenarios } from "@bidbox/dealer";
import { decodeSystem } from "@bidbox/systems";
import { must, sayc } from "@bidbox/testing";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { solverFor } from "./arena/solver.ts";

const SAMPLES = join(import.meta.dirname, "../samples/version-1");
const text = (name) => readFileSync(join(SAMPLES, name), "utf8");
const json = (name) => JSON.parse(text(name));
const objectsIn = (lines) =>
  lines
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const bidbox = (...args) => {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [join(import.meta.dirname, "../bin/bidbox.js"), ...args],
    { cwd: SAMPLES, encoding: "utf8" },
  );
  if (status !== 0) throw new Error(stderr);
  return objectsIn(stdout);
};

describe("a version 1 system file", () => {
  const open = (name) => must(decodeSystem(json(name)));
  const idsOf = ({ plugins }) => plugins.map(({ id }) => id);

  test("keeps its name, additions, removals and options", () => {
    const system = open("club-night.json");
    const optionsOf = (wanted) => system.plugins.find(({ id }) => id === wanted).options;
    expect(system.name).toBe("club-night");
    expect(new Set(idsOf(system))).toEqual(
      new Set([...idsOf(sayc).filter((id) => id !== "cappelletti"), "support-double"]),
    );
    expect(optionsOf("michaels")).toMatchObject({ splitRange: true });
    expect(optionsOf("openings")).toMatchObject({ notrumpRange: [14, 16] });
  });

  test("can be sayc without jacoby, and keeps the other conventions over notrump", () => {
    const ids = idsOf(open("no-transfers.json"));
    expect(ids).not.toContain("jacoby");
    expect(ids).toEqual(
      expect.arrayContaining(["openings", "responses", "stayman", "gerber", "minor-bust", "jacoby-2nt"]),
    );
  });

  test("without `extends` holds just the plugins that it names", () => {
    expect(idsOf(open("bare.json")).toSorted()).toEqual(["judgement", "openings", "responses"]);
  });

  test.each(["club-night.json", "no-transfers.json", "bare.json"])("%s bids a board to its end", (name) => {
    const [{ auction }] = bidbox("auction", "--system", name, "--random", "1", "--seed", "1", "--format", "jsonl");
    expect(auction.slice(-3)).toEqual(["Pass", "Pass", "Pass"]);
  });
});

describe("a version 1 scenario file", () => {
  test("keeps each scenario's words, conventions and constraints", () => {
    const [transfers, minor] = must(decodeScenarios(json("scenarios.json")));
    const fitting = (constraint, ...hands) => hands.map((hand) => constraint.test(must(parseHand(hand))));
    expect(transfers).toMatchObject({
      name: "Transfers",
      level: "Essential",
      description: "Reach the right major.",
      conventions: [{ seat: "S", name: "JacobyTransfer" }],
    });
    expect(minor).toMatchObject({ name: "Long minor", level: "Intermediate", conventions: [] });
    expect(fitting(transfers.seats.N, "AT8.K84.A974.KQJ", "AT8.984.A974.KQJ", "AT84.K.A9742.KQJ")).toEqual([
      true,
      false,
      false,
    ]);
    expect(
      fitting(minor.seats.W, "83.5.KQJ9764.832", "83.5.832.KQJ9764", "83.54.KQJ976.832", "A3.A.KQJ9764.832"),
    ).toEqual([true, true, false, false]);
  });

  test("deals a board for each scenario", () => {
    expect(
      bidbox("deal", "--scenario", "scenarios.json", "--count", "2", "--seed", "1", "--format", "jsonl"),
    ).toHaveLength(2);
  });
});

test("version 1 jsonl boards keep their cards, calls, alerts, meanings, tricks and tags", () => {
  // A board that is read has a note for each call, but no rule: the file may come from any bidder.
  const boards = objectsIn(text("boards.jsonl")).map(({ explanations, ...board }) => ({
    ...board,
    version: expect.any(Number),
    ...(explanations && { explanations: explanations.map(({ alert, meaning }) => ({ alert, meaning })) }),
  }));
  expect(bidbox("convert", "boards.jsonl", "--format", "jsonl")).toMatchObject(boards);
});

test("version 1 match parts merge into the results and figures that the release reported", () => {
  const { a, b, boards, differed, imps, impsDoubled, matchpoints, byRule, results } = json("merged.json");
  expect(bidbox("merge", "--json", "part-1.json", "part-2.json")).toMatchObject([
    { a, b, boards, differed, imps, impsDoubled, matchpoints, byRule, results },
  ]);
});

test("version 2 match parts merge into what the release reported, at matchpoints and from estimates", () => {
  const [merged, ...parts] = ["merged", "part-1", "part-2"].map((name) => `../version-2/${name}.json`);
  const { a, b, boards, scoring, estimated, differed, imps, matchpoints, byRule, results } = json(merged);
  expect([json(parts[0]).version, scoring, estimated]).toEqual([2, "MP", true]);
  expect(bidbox("merge", "--json", ...parts)).toMatchObject([
    { a, b, boards, scoring, estimated, differed, imps, matchpoints, byRule, results },
  ]);
});

test("training rows keep every field of version 1, and the same first turn of the same deal", () => {
  const shapeOf = (value) => {
    if (Array.isArray(value)) return { first: shapeOf(value[0]) };
    if (typeof value !== "object") return typeof value;
    return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, shapeOf(part)]));
  };
  const [stored] = objectsIn(text("rows.jsonl"));
  const { call: _call, rule: _rule, prices: _prices, ...turn } = stored;
  const [row] = bidbox("rows", "--random", "1", "--seed", "1", "--prices", "--samples", "8", "--workers", "1");
  expect(shapeOf(row)).toMatchObject(shapeOf(stored));
  expect(row).toMatchObject(turn);
});

test("a version 1 solver cache answers for each of its contracts, with no solver", async () => {
  const folder = mkdtempSync(join(tmpdir(), "bidbox-"));
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(folder, { recursive: true });
  });
  copyFileSync(join(SAMPLES, "tricks.jsonl"), join(folder, "tricks.jsonl"));
  vi.stubEnv("BIDBOX_CACHE", folder);
  vi.stubEnv("BIDBOX_DDS", "no-such-library.so");
  const [solve, answers] = [solverFor({ solver: "dds" }), []];
  for (const { deal, declarer, strain } of objectsIn(text("tricks.jsonl")))
    answers.push(must(await solve({ deal: must(parseDeal(deal)) }, declarer, strain)));
  expect(answers).toEqual([10, 7, 9, 8, 12, 12]);
});
