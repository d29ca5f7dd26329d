import { expect, test } from "vitest";
import { readingOf } from "./record.ts";
import { changed, draftsIn, MOST_STEPS, redone, undone } from "./steps.ts";

const saved = (name, on = "", draft) => ({
  address: { system: "sayc", on, off: "", options: "", notes: "", name },
  draft,
});
const after = (...steps) => steps.reduce((shelf, step) => changed({ what: "", ...step })(shelf), readingOf("").shelf);

test("a change from a tab that is out of date is kept beside the newer one", () => {
  const before = saved("Us");
  const shelf = after(
    { after: before },
    { before, after: saved("Us", "drury") },
    { before, after: saved("Us", "texas") },
  );
  expect(shelf.systems).toEqual([saved("Us", "drury"), saved("Us 2", "texas")]);
});

test("renaming a system after another replaces neither", () => {
  const shelf = after({ after: saved("A") }, { after: saved("B", "drury") }, { before: saved("A"), after: saved("B") });
  expect(shelf.systems).toEqual([saved("B", "drury"), saved("B 2")]);
});

test("undo brings back a deleted system with its draft, and redo deletes it again", () => {
  const ours = saved("Us", "drury", "draft-1");
  const shelf = after({ after: ours }, { before: ours });
  expect([undone(shelf).systems, redone(undone(shelf)).systems]).toEqual([[ours], []]);
  expect(draftsIn(shelf)).toContain("draft-1");
  const later = Array.from({ length: MOST_STEPS }, (_, place) => ({ after: saved(`${place}`) }));
  expect(draftsIn(after({ after: ours }, { before: ours }, ...later))).toEqual([]);
});

test("a damaged record gives up the systems that are whole", () => {
  const { state, shelf } = readingOf(JSON.stringify({ version: 2, systems: [{ address: 7 }, saved("Us")] }));
  expect([state, shelf.systems]).toEqual(["damaged", [saved("Us")]]);
});
