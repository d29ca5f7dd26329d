import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const PACKAGES = join(import.meta.dirname, "../../../packages");
const plugins = ["natural", "conventions"].flatMap((group) =>
  readdirSync(join(PACKAGES, group)).map((id) => [id, join(group, id)]),
);
const folders = [
  ...readdirSync(PACKAGES).filter((name) => !["natural", "conventions", "search"].includes(name)),
  ...readdirSync(join(PACKAGES, "search")).map((id) => join("search", id)),
  ...plugins.map(([, folder]) => folder),
];

const sourcesOf = (folder) =>
  readdirSync(join(PACKAGES, folder, "src"), { recursive: true })
    .filter((file) => /\.tsx?$/.test(file) && !file.endsWith(".test.ts"))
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
  // A splinter is also a word for a shape, which tables must read.
  const ids = readdirSync(join(PACKAGES, "conventions")).filter((id) => id !== "splinter");
  expect(ids.filter((id) => new RegExp(`\\b${id}\\b`).test(code))).toEqual([]);
});

const filesIn = (folder) =>
  readdirSync(join(PACKAGES, folder), { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".ts") && !file.endsWith(".test.ts"))
    .map((file) => [file, readFileSync(join(PACKAGES, folder, file), "utf8")]);

test.each([
  ["core", ["bridge", "sets", "valuation", "plugin", "authoring", "phrases", "tables"]],
  ["router", ["meanings", "reading", "positions", "cache", "choosing"]],
])("each folder of %s imports only those before it", (name, layers) => {
  const files = filesIn(`${name}/src`).filter(([file]) => file.includes("/"));
  expect(new Set(files.map(([file]) => file.split("/")[0]))).toEqual(new Set(layers));
  const upward = files.flatMap(([file, text]) =>
    [...text.matchAll(/from "\.\.\/([\w-]+)\//g)]
      .filter(([, layer]) => layers.indexOf(layer) > layers.indexOf(file.split("/")[0]))
      .map(([, layer]) => `${file} imports ${layer}`),
  );
  expect(upward).toEqual([]);
});

test("the router keeps state that changes in its positions and its cache alone", () => {
  const changeable =
    /^let |^const \w+.* = new (Weak)?(Map|Set)|^ {2}(private )?(?!readonly)#?\w+(: [^;=(]+)? = .*;\n(?=[^]*\bconstructor\()/m;
  const stateful = filesIn("router/src").filter(([, text]) => changeable.test(text));
  expect(new Set(stateful.map(([file]) => file.split("/")[0]))).toEqual(new Set(["positions", "cache"]));
});

// The linter finds other cycles, but does not follow import().
test("no file of the command imports itself by way of others, even on demand", () => {
  const importsIn = (file, text) =>
    [...text.matchAll(/(?:from |import\()"(\.[^"]+)"/g)].map(([, path]) => join(dirname(file), path));
  const inCycles = (files) => {
    const rest = files.filter(([, imports]) => files.some(([other]) => imports.includes(other)));
    return rest.length === files.length ? rest.map(([file]) => file) : inCycles(rest);
  };
  expect(inCycles(filesIn("../tools/cli/src").map(([file, text]) => [file, importsIn(file, text)]))).toEqual([]);
});

test("the manual's table says what each package imports", () => {
  const groupOf = (id) => folders.find((folder) => folder.split("/").at(-1) === id)?.split("/")[0];
  const imported = (group) => {
    const own = ["web", "cli"].includes(group)
      ? [`../tools/${group}`]
      : folders.filter((each) => each.split("/")[0] === group);
    const texts = own.flatMap((folder) =>
      readdirSync(join(PACKAGES, folder, "src"), { recursive: true })
        .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
        .map((file) => readFileSync(join(PACKAGES, folder, "src", file), "utf8")),
    );
    const groups = [...texts.join().matchAll(/"@bidbox\/([\w-]+)/g)].flatMap(([, id]) => groupOf(id) ?? []);
    return [...new Set(groups)].filter((each) => each !== group && each !== "core").sort();
  };
  const page = readFileSync(join(PACKAGES, "../docs/architecture.md"), "utf8");
  const namesIn = (cell) => [...cell.matchAll(/`(\w+)`/g)].map(([, name]) => name);
  const stated = [...page.matchAll(/^\| (`.*`) \|.*\|(.*)\|$/gm)].flatMap(([, groups, imports]) =>
    namesIn(groups).map((group) => [group, namesIn(imports)]),
  );
  const groups = [...new Set(folders.map((folder) => folder.split("/")[0])), "web", "cli"];
  expect(Object.fromEntries(stated)).toEqual(Object.fromEntries(groups.map((group) => [group, imported(group)])));
});
