import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "rolldown";
import { viteImportGlobPlugin } from "rolldown/experimental";

/** Bundles a program with the bidder's current source, so that it never plays a stale build, and runs it. */
export const runFromSource = async (folder, entries) => {
  const fpTs = dirname(createRequire(import.meta.url).resolve("fp-ts/package.json"));
  const dir = mkdtempSync(join(tmpdir(), "bidbox-fit-"));
  process.on("exit", () => rmSync(dir, { recursive: true }));
  process.on("SIGINT", () => process.exit(130));

  await build({
    input: entries.map((entry) => join(import.meta.dirname, "../src", folder, entry)),
    platform: "node",
    plugins: [viteImportGlobPlugin()],
    resolve: {
      mainFields: ["module", "main"],
      conditionNames: ["source", "import", "node", "default"],
      alias: { "fp-ts/lib": join(fpTs, "es6") },
    },
    output: { dir, entryFileNames: "[name].mjs", chunkFileNames: "[name]-[hash].mjs" },
  });
  const { main } = await import(pathToFileURL(join(dir, "main.mjs")).href);
  await main(join(import.meta.dirname, "../../.."));
};
