import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { afterAll } from "vitest";
import { ROOT } from "./workspace.ts";

/** A user's project, outside the repository, that lasts as long as a test file. */
export interface Scratch {
  readonly folder: string;
  readonly write: (name: string, text: string) => void;
  /** Runs a shell command there and returns its standard output. It throws if the command fails. */
  readonly sh: (command: string) => string;
}

// The settings that pnpm passes to its scripts would make npm behave as it does for no user.
const INHERITED = Object.entries(process.env).filter(
  ([name]) => !/^(npm_(?!config_(registry|cache))|NODE_PATH|VITEST)/.test(name),
);

export const scratchProject = (): Scratch => {
  const folder = mkdtempSync(join(tmpdir(), "bidbox-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  const PATH = [join(folder, "node_modules/.bin"), join(ROOT, "node_modules/.bin"), process.env.PATH].join(delimiter);
  const env = { ...Object.fromEntries(INHERITED), PATH, BIDBOX_CACHE: folder };
  const write: Scratch["write"] = (name, text) => writeFileSync(join(folder, name), text);
  write("package.json", '{ "private": true, "type": "module" }');
  const sh: Scratch["sh"] = (command) => {
    const { status, stdout, stderr } = spawnSync(command, {
      cwd: folder,
      env,
      shell: true,
      encoding: "utf8",
      maxBuffer: 1 << 28,
    });
    if (status !== 0) throw new Error(`${command} failed:\n${stdout}${stderr}`);
    return stdout;
  };
  return { folder, write, sh };
};
