import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { catalogue } from "@bidbox/systems";
import { sayc } from "@bidbox/testing";
import { rolldown } from "rolldown";
import { expect, test } from "vitest";
import pages from "../../web/rolldown.config.js";
import command, { withImports } from "../rolldown.config.js";

const TOOLS = join(import.meta.dirname, "../..");
const [page] = pages;
const BEYOND_SAYC = catalogue.filter((plugin) => !sayc.plugins.includes(plugin)).map(({ id }) => id);

const FOR_LONG_WORK_AND_REPORTS = ["p-map", "preact-render-to-string", "table"];
const packageOf = (id) => (/.*node_modules\/([^/]+)/.exec(id) ?? /([^/]+)\/src\//.exec(id))?.[1] ?? [];

/** The packages whose code is loaded with a module, however the chunks fall. */
const loadedWith = async (tool, { output, ...config }, module) => {
  const bundle = await rolldown({ ...config, cwd: join(TOOLS, tool), plugins: [] });
  const chunks = (await bundle.generate({ format: output.format })).output;
  const byName = Object.fromEntries(chunks.map((chunk) => [chunk.fileName, chunk]));
  const { fileName } = chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(module)));
  return withImports(byName, fileName)
    .flatMap((name) => Object.entries(byName[name].modules))
    .flatMap(([id, { renderedLength }]) => (renderedLength > 0 ? packageOf(id) : []));
};

test.each([
  ["bid HAND", "cli", command, "src/main.ts"],
  ["bid --jsonl", "cli", command, "protocol/session.ts"],
  ["the page", "web", page, "src/main.tsx"],
  ["the page's worker", "web", page, "src/engine-worker.ts"],
])("%s starts with no plugin that sayc does not play, and no library for reports", async (_, tool, config, module) => {
  const packages = await loadedWith(tool, config, module);
  expect(packages).toEqual(expect.arrayContaining(["core", "fp-ts"]));
  expect([...BEYOND_SAYC, ...FOR_LONG_WORK_AND_REPORTS].filter((id) => packages.includes(id))).toEqual([]);
});

test("V8 accepts the bytecode that the build saved", () => {
  const probe = `
    const vm = require("node:vm");
    vm.Script = class extends vm.Script {
      constructor(...given) { super(...given); console.log("rejected:", this.cachedDataRejected); }
    };
    process.argv = [process.execPath, "bidbox", "--version"];
    require(${JSON.stringify(join(TOOLS, "cli/bin/bidbox.js"))});`;
  // With V8's flags as a user has them.
  const env = { ...process.env, NODE_OPTIONS: "" };
  const printed = execFileSync(process.execPath, { input: probe, encoding: "utf8", env });
  expect(new Set(printed.match(/rejected: \w+/g))).toEqual(new Set(["rejected: false"]));
});
