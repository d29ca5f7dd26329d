import { readFileSync } from "node:fs";
import { join } from "node:path";
import { rolldown } from "rolldown";
import { expect, test } from "vitest";
import { resolve } from "../rolldown.config.js";

const ROOT = join(import.meta.dirname, "../../..");
const { suit } = JSON.parse(readFileSync(join(ROOT, "packages/search/trick-model/weights.json"), "utf8"));
const holdsWeights = (code) => code.replaceAll(/\s/g, "").includes(suit.slice(0, 12).join());
const holdsSearch = (code) => code.includes("deals that fit the auction");
const holdsSolver = (code) => code.includes("but could follow suit");

/** The code of a built script, and of all that it imports, at once or on demand. */
const scriptsOf = (entry) => {
  const names = new Set([entry]);
  const read = (name) => readFileSync(join(import.meta.dirname, "../dist", name), "utf8");
  for (const name of names)
    for (const [imported] of read(name).matchAll(/(?<=\.\/)part-[\w-]+\.js/g)) names.add(imported);
  return [...names].map(read);
};

const bundleOf = async (name) => {
  const source = `export { ${name} } from ${JSON.stringify(join(ROOT, "packages/systems/src/index.ts"))};`;
  const entry = {
    name: "entry",
    resolveId: (id) => (id === "entry" ? id : null),
    load: (id) => (id === "entry" ? source : null),
  };
  const bundle = await rolldown({ input: "entry", resolve, plugins: [entry] });
  return (await bundle.generate()).output[0].code;
};

test.each([
  ["preset", false],
  ["buildSystem", true],
])("a bundle of %s alone carries the look-ahead and its weights: %s", async (name, carries) => {
  const code = await bundleOf(name);
  expect([holdsSearch(code), holdsWeights(code)]).toEqual([carries, carries]);
});

test.each([
  ["trick model", holdsWeights],
  ["solver", holdsSolver],
])("the page's own scripts leave the %s to a worker", (_, holds) => {
  expect(scriptsOf("app.js").some(holds)).toBe(false);
  expect(scriptsOf("engine.js").some(holds)).toBe(true);
});

test("the worker for quick jobs loads no solver", () => {
  expect(scriptsOf("part-engine-jobs.js").some(holdsSolver)).toBe(false);
});
