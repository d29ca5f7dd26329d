import { cpSync } from "node:fs";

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
  resolve: { mainFields: ["module", "main"], conditionNames: ["source", "import", "node", "default"] },
  output: { dir: "dist", cleanDir: true },
  plugins: [{ name: "practice-page", writeBundle: () => cpSync("../web/dist", "dist/web", { recursive: true }) }],
};
