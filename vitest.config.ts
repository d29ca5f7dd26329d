import { defineConfig } from "vitest/config";

export default defineConfig({
  ssr: { resolve: { conditions: ["source"] } },
  test: { include: ["{packages,tools}/**/src/**/*.test.ts"], isolate: false, testTimeout: 120_000 },
});
