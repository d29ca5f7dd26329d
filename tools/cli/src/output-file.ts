import { randomUUID } from "node:crypto";
import { accessSync, constants, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Result } from "@bidbox/core";
import { failure } from "@bidbox/core/internal";
import { right } from "fp-ts/lib/Either.js";
import { causeOf } from "./io.ts";

/** Finds a missing or locked folder before a long run rather than after it. */
export const checkWritable = (path: string): Result<string> => {
  try {
    accessSync(dirname(path), constants.W_OK);
    return right(path);
  } catch (error) {
    return failure("bad-file", `cannot write in ${dirname(path)}: ${causeOf(error)}`);
  }
};

/** Writes a file whole or not at all. */
export const writeWhole = (path: string, text: string): Result<string> => {
  const draft = join(dirname(path), `.${basename(path)}.${randomUUID()}`);
  try {
    writeFileSync(draft, text, { flush: true });
    renameSync(draft, path);
    return right(path);
  } catch (error) {
    rmSync(draft, { force: true });
    return failure("bad-file", `cannot write ${path}: ${causeOf(error)}`);
  }
};
