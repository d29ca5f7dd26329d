import { must, refusal } from "@bidbox/testing";
import { expect, test } from "vitest";
import { buildSystem } from "./index.ts";

const idsOf = (spec) => must(buildSystem(spec)).plugins.map(({ id }) => id);

test("a convention replaces the preset's rival", () => {
  const ids = idsOf({ extends: "sayc", with: ["dont"] });
  expect(ids).toContain("dont");
  expect(ids).not.toContain("cappelletti");
});

test("a convention brings what it requires, unless that is left out by name", () => {
  expect(idsOf({ extends: "natural", with: ["smolen"] })).toContain("stayman");
  expect(refusal(buildSystem({ extends: "sayc", with: ["smolen"], without: ["stayman"] })).message).toContain(
    "requires",
  );
});

test("two rivals that are both asked for are named", () => {
  for (const wanted of [
    ["dont", "landy"],
    ["cappelletti", "dont"],
  ])
    expect(refusal(buildSystem({ extends: "sayc", with: wanted })).message).toMatch(
      new RegExp(`${wanted.join(" and ")} both settle the defence to 1NT`),
    );
});

test.each(["multi", "flannery", "benjamin", "strong-two-clubs"])("%s cannot take Precision's openings away", (id) => {
  expect(refusal(buildSystem({ extends: "precision", with: [id] })).message).toMatch(/both settle the 2[♣♦] opening/);
});
