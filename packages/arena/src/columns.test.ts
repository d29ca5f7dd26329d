import { expect, test } from "vitest";
import { inColumns } from "./columns.ts";

test("columns line up past suit symbols, wide letters, control characters and empty cells", () => {
  const rows = [
    ["1♠", 5, "", "opens"],
    ["日本", -120, "", "a\nb\u001b"],
    ["Pass", "", "", ""],
  ];
  expect(inColumns("lrll", rows)).toEqual(["1♠       5    opens", "日本  -120    a b", "Pass"]);
  expect(inColumns("l", [])).toEqual([]);
});
