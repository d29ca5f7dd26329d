import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { must, refusal, sayc } from "@bidbox/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import * as terminal from "../io/terminal.ts";
import { requestedSides } from "../protocol/requested-sides.ts";
import { changedSystem, systemFrom } from "./system.ts";
import { namesIn } from "./written-system.ts";

test("a side of a match may be written in capitals", async () => {
  expect(must(await changedSystem("NATURAL,+Stayman,-PREEMPTS")).changes).toEqual(["with stayman", "without preempts"]);
});

test("a clash is refused when it is set, and named on standard error when a file has it", async () => {
  expect(refusal(await changedSystem("natural,openings.notrumpRange=20-21")).message).toContain("overlaps");
  const folder = mkdtempSync(join(tmpdir(), "bidbox-"));
  const written = vi.spyOn(terminal, "warn").mockReturnValue();
  onTestFinished(() => {
    written.mockRestore();
    rmSync(folder, { recursive: true });
  });
  const file = join(folder, "ours.json");
  writeFileSync(file, '{"version":1,"extends":"natural","options":{"openings":{"notrumpRange":[20,21]}}}');
  expect(must(await changedSystem(file)).changes).toContain("openings.notrumpRange = 20–21");
  expect(written.mock.calls.join()).toMatch(/ours\.json: the 1NT opening \(20–21.*the 2NT opening \(20–21/);
});

test.each([
  [{ system: "sayc,-gerber" }, ["without gerber"]],
  [{ system: "sayc,-gerber", without: ["michaels"] }, ["without gerber", "without michaels"]],
  [{ system: "sayc,-gerber,-michaels", with: ["Gerber"] }, ["without michaels"]],
  [{ system: "sayc,+landy,-gerber", without: ["landy"] }, ["without gerber"]],
])("the flags %j change the system that --system writes", async (flags, changes) => {
  expect(must(await systemFrom(flags)).changes).toEqual(changes);
});

test("--set overrides an option that --system writes", async () => {
  const flags = { system: "natural,openings.notrumpRange=12-14", set: [["openings", "notrumpRange", [14, 16]]] };
  expect(must(await systemFrom(flags)).changes).toContain("openings.notrumpRange = 14–16");
});

test("a file with a comma in its name opens, with or without changes", async () => {
  const folder = mkdtempSync(join(tmpdir(), "bidbox-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [file, notes] = [join(folder, "Smith, Jones.json"), join(folder, "ours,-old.bml")];
  writeFileSync(file, '{"version":1,"name":"Ours","extends":"natural"}');
  writeFileSync(notes, "2D = 5-10 HCP, 6!d");
  expect(must(await changedSystem(file)).name).toBe("Ours");
  const ids = must(await changedSystem(`${file},+stayman,+${notes}`)).plugins.map(({ id }) => id);
  expect(ids).toEqual(expect.arrayContaining(["stayman", "notes"]));
  expect(namesIn(`landy,${notes},gerber`)).toEqual(["landy", notes, "gerber"]);
});

test("a request writes a system as the flags do, but reaches no file and keeps to the limits", () => {
  const usual = { ours: sayc, theirs: undefined };
  const { ours, theirs } = must(requestedSides(usual, "sayc,-gerber", "natural,+stayman"));
  expect([ours.changes, theirs.changes]).toEqual([["without gerber"], ["with stayman"]]);
  expect(refusal(requestedSides(usual, "sayc,+./plugin.js")).message).toContain('unknown plugin "./plugin.js"');
  expect(refusal(requestedSides(usual, "./ours.json,-gerber")).message).toContain("unknown system");
  expect(refusal(requestedSides(usual, "sayc,+look-ahead,look-ahead.samples=9999")).message).toContain("at most 512");
});
