import { cpSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const fpTs = dirname(createRequire(import.meta.url).resolve("fp-ts/package.json"));

// One file starts several times faster than forty packages do.
export default {
  input: {
    main: "src/main.ts",
    worker: "src/arena/worker.ts",
    "api-worker": "src/server/perform.ts",
    "dds-child": "src/arena/dds-child.ts",
  },
  external: ["koffi", "piscina"],
  platform: "node",
  resolve: {
    mainFields: ["module", "main"],
    conditionNames: ["source", "import", "node", "default"],
    // The ES build of fp-ts can be shaken down to the parts in use.
    alias: { "fp-ts/lib": join(fpTs, "es6") },
  },
  // Node loads CommonJS sooner than ES modules, and parses short text sooner than long.
  output: {
    dir: "dist",
    cleanDir: true,
    format: "cjs",
    strict: true,
    entryFileNames: "[name].cjs",
    chunkFileNames: "[name]-[hash].cjs",
    minify: { mangle: false, compress: false },
  },
  plugins: [{ name: "practice-page", writeBundle: () => cpSync("../web/dist", "dist/web", { recursive: true }) }],
};
