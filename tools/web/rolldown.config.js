import { cpSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const fpTs = dirname(createRequire(import.meta.url).resolve("fp-ts/package.json"));

export const resolve = {
  conditionNames: ["source", "import", "browser", "default"],
  // The ES build of fp-ts can be shaken down to the parts in use.
  alias: { "fp-ts/lib": join(fpTs, "es6") },
};

const WHOLE_WORKER = "dist/whole-engine.js";

/** One build, so that the workers run the same files of bidding rules that the page has already fetched. */
const page = {
  input: { app: "src/main.tsx", engine: "src/engine-worker.ts" },
  resolve,
  // No getter here has an effect, so values that are read and never used can go.
  treeshake: { propertyReadSideEffects: false },
  preserveEntrySignatures: false,
  output: { dir: "dist", chunkFileNames: "part-[name].js", minify: true, comments: { annotation: false } },
  plugins: [
    { name: "fresh-start", buildStart: () => rmSync("dist", { recursive: true, force: true }) },
    { name: "public-files", writeBundle: () => cpSync("public", "dist", { recursive: true }) },
  ],
};

const wholeWorker = {
  input: "src/engine-worker.ts",
  resolve,
  output: { file: WHOLE_WORKER, format: "iife", minify: true, codeSplitting: false },
};

/** Browsers load neither modules nor workers from disk, so there the page is one script with the worker inside it. */
const wholePage = {
  input: "src/main.tsx",
  resolve,
  output: { file: "dist/whole.js", format: "iife", minify: true, codeSplitting: false },
  plugins: [
    {
      name: "worker-inside",
      load: (id) =>
        id.endsWith("engine-url.ts")
          ? `export const ENGINE_TYPE = "classic"; export const ENGINE_URL = URL.createObjectURL(new Blob([${JSON.stringify(readFileSync(WHOLE_WORKER, "utf8"))}]));`
          : null,
      writeBundle: () => rmSync(WHOLE_WORKER),
    },
  ],
};

export default [page, wholeWorker, wholePage];
