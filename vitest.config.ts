import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  // An alias, since a plugin that depended on the test helpers would depend on every other plugin.
  resolve: { alias: { "@bidbox/testing": fileURLToPath(new URL("tools/testing/src/index.ts", import.meta.url)) } },
  ssr: { resolve: { conditions: ["source"] } },
  test: { include: ["{packages,tools}/**/src/**/*.test.ts"], isolate: false, maxWorkers: "100%", testTimeout: 120_000 },
});
