import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import * as t from "io-ts";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

const Versions = t.record(t.string, t.string);
const Manifest = t.intersection([
  t.type({ name: t.string }),
  t.partial({
    version: t.string,
    description: t.string,
    files: t.array(t.string),
    exports: t.record(t.string, t.union([t.string, t.null, t.partial({ source: t.string, types: t.string })])),
    dependencies: Versions,
    devDependencies: Versions,
  }),
]);

/** One package of the monorepo. */
export interface Member {
  /** Its name without the scope. */
  readonly id: string;
  /** Its folder, from the root. */
  readonly folder: string;
  readonly manifest: t.TypeOf<typeof Manifest>;
}

/** Ends the script with a message. */
export const fail = (message: string): never => {
  process.stderr.write(`${message}\n`);
  return process.exit(1);
};

export const manifestIn = (folder: string): Member["manifest"] => {
  const json: unknown = JSON.parse(readFileSync(join(ROOT, folder, "package.json"), "utf8"));
  return Manifest.is(json) ? json : fail(`${folder}/package.json is not a package manifest`);
};

export const members = (): readonly Member[] =>
  ["packages", "packages/natural", "packages/conventions", "packages/search", "tools"].flatMap((group) =>
    readdirSync(join(ROOT, group))
      .filter((id) => existsSync(join(ROOT, group, id, "package.json")))
      .map((id) => ({ id, folder: `${group}/${id}`, manifest: manifestIn(`${group}/${id}`) })),
  );

/** Runs a command at the root. Its output goes to standard error, because `npm pack` prints its result on the other. */
export const run = (command: string): void => {
  const { status } = spawnSync(command, { cwd: ROOT, shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) fail(`${command} failed`);
};
