import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { basename, dirname, isAbsolute, join, sep } from "node:path";
import { pipeline } from "node:stream/promises";
import type { Result } from "@bidbox/core";
import { failure } from "@bidbox/core/internal";
import { isLeft, right } from "fp-ts/lib/Either.js";
import type { Options } from "write-file-atomic";
import { inputName } from "./inputs.ts";
import { causeOf, report, warn } from "./terminal.ts";

const MODULE = /\.([cm]?js|py)$/i;

const cannotWrite = (path: string, cause: unknown): Result<never> =>
  failure("bad-file", `cannot write ${path}: ${causeOf(cause)}`);

/** Where a chain of links ends, even if no file is there yet. */
const targetOf = (path: string): string => {
  if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  const next = fs.readlinkSync(path);
  return targetOf(isAbsolute(next) ? next : dirname(path) + sep + next);
};

/** The file that a path would replace. Asked before a long run, it finds a fault before the work is done. */
export const checkWritable = (path: string): Result<string> => {
  try {
    if (fs.statSync(path, { throwIfNoEntry: false })?.isFile() === false)
      return cannotWrite(path, "it is not an ordinary file");
    const target = targetOf(path);
    // Libraries take "link/.." to be here, while the system follows the link first.
    const folder = fs.realpathSync.native(dirname(target));
    const real = join(folder, basename(target));
    const input = inputName(real);
    if (input !== undefined) return cannotWrite(path, `it would replace ${input}, which this command reads`);
    if (MODULE.test(real) && fs.existsSync(real)) return cannotWrite(path, "a plugin or a bidder may import it");
    fs.accessSync(folder, fs.constants.W_OK);
    return right(real);
  } catch (error) {
    return failure("bad-file", `cannot write in ${dirname(path)}: ${causeOf(error)}`);
  }
};

const replace = async (path: string, text: string, options?: Options): Promise<Result<void>> => {
  const target = checkWritable(path);
  if (isLeft(target)) return target;
  const { default: writeFileAtomic } = await import("write-file-atomic");
  return writeFileAtomic(target.right, text, options ?? {}).then(right, (error) => cannotWrite(path, error));
};

/** Writes a file whole or not at all, unless it is one of the command's inputs. */
export const writeWhole = (path: string, text: string): Promise<Result<void>> => replace(path, text);

/**
 * A file with no name, which the system removes however the run ends. Libraries remove a named draft in a signal
 * handler, which cannot run while boards are awaited from a pipe, so with one Ctrl-C would not stop the command.
 */
const openSpool = (folder: string): number => {
  const path = join(folder, `.bidbox-${randomUUID()}`);
  const spool = fs.openSync(path, "wx+", 0o600);
  fs.unlinkSync(path);
  return spool;
};

/**
 * Writes any number of converted boards whole or not at all. After a fault, an old file may be the only copy of the
 * boards that could not be read, so it is left alone.
 */
export const writeBoards = async (path: string, texts: Iterable<string | Uint8Array>): Promise<void> => {
  const target = checkWritable(path);
  if (isLeft(target)) return report(target.left);
  let spool: number;
  try {
    spool = openSpool(dirname(target.right));
    for (const text of texts) fs.writeFileSync(spool, text);
  } catch (error) {
    return report({ message: `cannot write ${path}: ${causeOf(error)}` });
  }
  if (process.exitCode && fs.fstatSync(spool).size === 0) return;
  const kept = process.exitCode ? fs.statSync(path, { throwIfNoEntry: false }) : undefined;
  const name = kept ? `${path}.partial` : path;
  const tmpfileCreated = (draft: string): Promise<void> =>
    pipeline(fs.createReadStream("", { fd: spool, start: 0 }), fs.createWriteStream(draft));
  const written = await replace(name, "", { mode: kept?.mode, tmpfileCreated });
  if (isLeft(written)) report(written.left);
  else if (kept) warn(`${path} is unchanged; the boards that could be read are in ${name}`);
};
