import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

const PACKAGES = join(import.meta.dirname, "../../../packages");
const plugins = ["natural", "conventions"].flatMap((group) =>
  readdirSync(join(PACKAGES, group)).map((id) => [id, join(group, id)]),
);
const folders = [
  ...readdirSync(PACKAGES).filter((name) => name !== "natural" && name !== "conventions"),
  ...plugins.map(([, folder]) => folder),
];

const sourcesOf = (folder) =>
  readdirSync(join(PACKAGES, folder, "src"), { recursive: true })
    .filter((file) => file.endsWith(".ts") && !file.endsWith(".test.ts"))
    .map((file) => readFileSync(join(PACKAGES, folder, "src", file), "utf8"));
const importsOf = (folder) =>
  sourcesOf(folder).flatMap((text) => [...text.matchAll(/(?:from|import) "([^".][^"]*)"/g)].map(([, name]) => name));
const dependenciesOf = (folder) => {
  const { dependencies, peerDependencies } = JSON.parse(readFileSync(join(PACKAGES, folder, "package.json"), "utf8"));
  return Object.keys({ ...dependencies, ...peerDependencies });
};

test.each(folders)("%s has no effects, and imports only what it declares", (folder) => {
  const effects =
    /Math\.random|\bDate\b[.(]|\b(process|console|performance|crypto|globalThis)\.\w|\b(fetch|require|import|setTimeout|setInterval)\(/;
  expect(sourcesOf(folder).flatMap((text) => effects.exec(text)?.[0] ?? [])).toEqual([]);
  const declared = dependenciesOf(folder);
  expect(
    importsOf(folder).filter((name) => !declared.some((each) => name === each || name.startsWith(`${each}/`))),
  ).toEqual([]);
});

test.each(plugins)("%s uses the public API of core and nothing else, and exports the contract", async (id, folder) => {
  expect([...new Set(importsOf(folder))]).toEqual(["@bidbox/core"]);
  const exported = await import(join(PACKAGES, folder, "src/index.ts"));
  expect(Object.keys(exported).sort()).toEqual(["configure", "constraints", "convention", "propose"]);
  expect(exported.convention.id).toBe(id);
});

test.each(["core", "router"])("%s names no convention in its code", (folder) => {
  const code = sourcesOf(folder)
    .join("\n")
    .replaceAll(/\/\*[^]*?\*\/|\/\/.*/g, "")
    .toLowerCase();
  expect(readdirSync(join(PACKAGES, "conventions")).filter((id) => code.includes(id))).toEqual([]);
});
