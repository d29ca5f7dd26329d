import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { BUNDLED, libraryEntries } from "./tools/repo/src/bundle-libraries.ts";

/** Tests that bid many boards. The libraries that they import by name come as a bundle, which runs faster. */
const HEAVY = [
  "packages/{conventions,natural}/*/src/**/*.test.ts",
  "packages/{arena,coach,dealer,kit,notes,systems}/src/**/*.test.ts",
  "tools/{cli,testing,web}/src/**/*.test.ts",
  // The second project starts first, and this long file should not be left to run alone at the end.
  "tools/repo/src/manual.test.ts",
];

// An alias, since a plugin that depended on the test helpers would depend on every other plugin.
const helpers = {
  find: "@bidbox/testing",
  replacement: fileURLToPath(new URL("tools/testing/src/index.ts", import.meta.url)),
};
const bundles = Object.keys(libraryEntries()).map((name) => ({
  find: new RegExp(`^${name}$`),
  replacement: join(BUNDLED, `${name}.mjs`),
}));
const SHORT_RUNS = fileURLToPath(new URL("tools/testing/short-runs.cjs", import.meta.url));
const shared = {
  isolate: false,
  testTimeout: 120_000,
  // The page fetches code as it is needed, which can take more than a poll's usual second on a busy machine.
  expect: { poll: { timeout: 15_000 } },
  // Bidding makes much garbage that dies young.
  execArgv: ["--max-semi-space-size=64", `--require=${SHORT_RUNS}`],
  // The tests start hundreds of commands. None needs a certificate, and reading them doubles the time that Node takes to start.
  env: { NODE_OPTIONS: `--require=${JSON.stringify(SHORT_RUNS)}`, NODE_EXTRA_CA_CERTS: "" },
};

export default defineConfig({
  test: {
    maxWorkers: "100%",
    projects: [
      {
        resolve: { alias: [helpers] },
        ssr: { resolve: { conditions: ["source"] } },
        test: {
          ...shared,
          name: "source",
          include: ["{packages,tools}/**/src/**/*.test.ts"],
          exclude: [...HEAVY, "**/node_modules/**"],
        },
      },
      {
        resolve: { alias: [helpers, ...bundles] },
        ssr: { resolve: { conditions: ["source"] } },
        test: {
          ...shared,
          name: "bundled",
          include: HEAVY,
          exclude: ["**/node_modules/**"],
          globalSetup: "tools/repo/src/bundle-libraries.ts",
        },
      },
    ],
  },
});
