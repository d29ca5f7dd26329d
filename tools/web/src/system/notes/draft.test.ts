import { preset } from "@bidbox/systems";
import { expect, test } from "vitest";
import { checkNotes } from "./checking.ts";
import { draftOf, withFiles, writtenOf } from "./draft.ts";

const ROW = "2D = 11-15 HCP, 5!h, 4!s";
const loaded = (...batches) =>
  batches.reduce((draft, files) => withFiles(draft, new Map(Object.entries(files))), draftOf(""));
const checked = (draft) => checkNotes(preset("natural").right, {}, writtenOf(draft));
const whole = { file: "ours.bml", text: "#INCLUDE common/2D.bml", files: { "common/2D.bml": ROW } };

test.each([
  ["together", [{ "2D.bml": ROW, "ours.bml": whole.text }]],
  ["one by one", [{ "ours.bml": whole.text }, { "2D.bml": ROW }]],
  ["in their folder", [{ "notes/common/2D.bml": ROW, "notes/ours.bml": whole.text }]],
  ["again, mended", [{ "notes/common/2D.bml": "2D", "notes/ours.bml": whole.text }, { "2D.bml": ROW }]],
])("files that come %s make the same notes", (_, batches) =>
  expect(checked(loaded(...batches)).right.notes).toEqual(whole),
);

test("one file never stands for two of the same name", () => {
  const draft = loaded({ "ours.bml": "#INCLUDE a/2D.bml\n#INCLUDE b/2D.bml", "2D.bml": ROW });
  expect(checked(draft).left.message).toContain("a/2D.bml has the same name");
});

test("editing the top notes of a system file keeps those beneath", () =>
  expect(writtenOf(draftOf([ROW, whole]))).toEqual([ROW, whole]));
