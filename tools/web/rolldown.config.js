import { cpSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const fpTs = dirname(createRequire(import.meta.url).resolve("fp-ts/package.json"));

export default {
  input: "src/main.tsx",
  // The ES build of fp-ts can be shaken down to the parts in use.
  resolve: { conditionNames: ["source", "import", "browser", "default"], alias: { "fp-ts/lib": join(fpTs, "es6") } },
  output: { file: "dist/app.js", format: "iife", minify: true },
  plugins: [{ name: "public-files", writeBundle: () => cpSync("public", "dist", { recursive: true }) }],
};
