import { closeSync, openSync, readSync, writeSync } from "node:fs";
import type { BidboxError, Result } from "@bidbox/core";
import { failure } from "@bidbox/core/internal";
import { LONGEST_LINE } from "@bidbox/formats/internal";
import { flatMap, right } from "fp-ts/lib/Either.js";

import { type ParseError, parse, printParseErrorCode } from "jsonc-parser";

const [STDIN, STDOUT] = [0, 1];
const CHUNK = 1 << 16;
const PAUSE_MS = 1;

const codeOf = (error: unknown): unknown => (error instanceof Error && "code" in error ? error.code : undefined);

/** A pipe shared with another process may be non-blocking, and then asks us to come back later. */
const patiently = (attempt: () => number): number => {
  for (;;) {
    try {
      return attempt();
    } catch (error) {
      if (codeOf(error) !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSE_MS);
    }
  }
};

/** Writes to standard output before returning, so that memory stays flat. A reader that has gone ends the run quietly. */
export const print = (text: string): void => {
  const bytes = Buffer.from(text);
  try {
    for (let done = 0; done < bytes.length; ) done += patiently(() => writeSync(STDOUT, bytes, done));
  } catch (error) {
    if (codeOf(error) === "EPIPE") process.exit();
    throw error;
  }
};

/** One line on standard error. */
export const warn = (message: string): void => {
  process.stderr.write(`bidbox: ${message.replaceAll(/\p{Cc}+/gu, " ")}\n`);
};

/** Reports bad input; the run may go on, but will exit with status 1. */
export const report = ({ message }: Pick<BidboxError, "message">): void => {
  warn(message);
  process.exitCode = 1;
};

const CAUSES: ReadonlyMap<unknown, string> = new Map([
  ["ENOENT", "there is no such file"],
  ["EISDIR", "it is a folder"],
  ["EACCES", "permission is denied"],
]);

/** A short cause for something thrown. */
export const causeOf = (error: unknown): string =>
  CAUSES.get(codeOf(error)) ?? (error instanceof Error ? error.message : String(error));

const encodingOf = (start: Uint8Array): string => {
  if ((start[0] === 0xff && start[1] === 0xfe) || (start[0] !== 0 && start[1] === 0)) return "utf-16le";
  return (start[0] === 0xfe && start[1] === 0xff) || (start[0] === 0 && start[1] !== 0) ? "utf-16be" : "utf-8";
};

const STRICT_UTF8 = new TextDecoder("utf-8", { fatal: true });

/** Bytes held as Latin-1 text are UTF-8 if they can be; PBN's own character set is Latin-1. */
const repaired = (line: string): string => {
  if (!/[\x80-\xff]/.test(line)) return line;
  try {
    return STRICT_UTF8.decode(Buffer.from(line, "latin1"));
  } catch {
    return line;
  }
};

/** The lines of a file, or of standard input for "-", in batches: each holds the lines that had arrived. Throws if it cannot be read. */
export function* lineBatches(path: string, longest = LONGEST_LINE): Generator<readonly string[]> {
  const file = path === "-" ? STDIN : openSync(path, "r");
  const buffer = Buffer.alloc(CHUNK);
  let wide: InstanceType<typeof TextDecoder> | null | undefined;
  let partial = "";
  let afterReturn = false;
  const finished = (lines: readonly string[]): readonly string[] => (wide ? lines : lines.map(repaired));
  try {
    for (;;) {
      const bytes = buffer.subarray(
        0,
        patiently(() => readSync(file, buffer)),
      );
      if (bytes.length === 0) break;
      if (wide === undefined) wide = encodingOf(bytes) === "utf-8" ? null : new TextDecoder(encodingOf(bytes));
      const text = wide ? wide.decode(bytes, { stream: true }) : bytes.toString("latin1");
      const lines = text.slice(afterReturn && text.startsWith("\n") ? 1 : 0).split(/\r\n|\r|\n/);
      afterReturn = text.endsWith("\r");
      // Of a line beyond the limit, enough is kept to show that it is.
      lines[0] = partial.length > 4 * longest ? partial : partial + lines[0];
      partial = lines.pop() ?? "";
      yield finished(lines);
    }
    if (partial !== "") yield finished([partial]);
  } finally {
    if (file !== STDIN) closeSync(file);
  }
}

/** The text of a small file, or of standard input for "-". */
export const readText = (path: string): Result<string> => {
  try {
    return right([...lineBatches(path, Infinity)].flat().join("\n"));
  } catch (error) {
    return failure("bad-file", `cannot read ${path}: ${causeOf(error)}`);
  }
};

/** The parsed contents of a JSON file, which may have comments and trailing commas. */
export const readJson = (path: string): Result<unknown> =>
  flatMap(readText(path), (text) => {
    const faults: ParseError[] = [];
    const json: unknown = parse(text, faults, { allowTrailingComma: true });
    const [fault] = faults;
    if (!fault) return right(json);
    const cause = printParseErrorCode(fault.error)
      .replaceAll(/(?<=.)(?=[A-Z])/g, " ")
      .toLowerCase();
    return failure("bad-file", `${path}:${text.slice(0, fault.offset).split("\n").length}: not JSON: ${cause}`);
  });
