import { defineConfig } from "vitest/config";

// Apart from the other tests, because packing rebuilds the files that they use.
export default defineConfig({
  test: { include: ["tools/repo/install/*.test.ts"], testTimeout: 400_000, hookTimeout: 400_000 },
});
