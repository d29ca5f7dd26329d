import { once } from "node:events";
import { isatty } from "node:tty";
import type { BidboxError } from "@bidbox/core";
import { tryCatch } from "fp-ts/lib/Either.js";
import { codeOf, writeAll } from "./descriptors.ts";
import { identityOf, inputName } from "./inputs.ts";
import { PATIENCE_MS, progressLine } from "./progress-line.ts";

const [STDOUT, STDERR] = [1, 2];
const CLEAR_LINE = "\r\u001b[K";
const REDRAW_MS = 100;

/** Spells out control characters other than tabs and line ends as JSON does, so that JSON keeps its value. */
export const harmless = (text: string): string =>
  text.replaceAll(
    /[^\P{Cc}\t\n\r]|\r(?!\n)/gu,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

const streamTo = (file: number): NodeJS.WriteStream => (file === STDOUT ? process.stdout : process.stderr);

/** When the count that is on the terminal was drawn. */
let drawnAt: number | undefined;
/** A count would overwrite a line of results that has not ended. */
let isMidLine = false;

/** Takes the count of work off the terminal. Whatever is written there does so too. */
export const clearProgress = (): void => {
  if (drawnAt !== undefined) process.stderr.write(CLEAR_LINE);
  drawnAt = undefined;
};

/** A terminal is written through Node's stream, which knows the encoding of a Windows console. */
const send = (file: number, output: string | Uint8Array): void => {
  if (!isatty(file)) return writeAll(file, typeof output === "string" ? Buffer.from(output) : output);
  if (output.length === 0) return;
  clearProgress();
  isMidLine = output.at(-1) !== "\n";
  streamTo(file).write(output);
};

let isChecked = false;

/**
 * Writes to standard output before returning, so that memory stays flat, and ends the run if it cannot.
 * Bytes are for a dealing machine, and hold nobody's text.
 */
export const print = (output: string | Uint8Array): void => {
  try {
    const input = isChecked ? undefined : inputName(STDOUT);
    if (input !== undefined) throw new Error(`it goes to the same file as ${input}, which this command reads`);
    isChecked = true;
    send(STDOUT, typeof output === "string" ? harmless(output) : output);
  } catch (error) {
    stopPrinting(error);
  }
};

/** Prints for a reader that may write before it reads, and waits for it only when too many bytes are unread. */
export const patientPrinter = (mostUnread: number): ((text: string) => Promise<void>) => {
  if (identityOf(STDOUT) !== undefined || isatty(STDOUT)) return async (text) => print(text);
  const stdout = process.stdout.on("error", stopPrinting);
  return async (text) => {
    stdout.write(Buffer.from(harmless(text)));
    if (stdout.writableLength > mostUnread) await once(stdout, "drain");
  };
};

/** There is nowhere to report a failure of standard error. */
const sendAside = (text: string): void => void tryCatch(() => send(STDERR, text), String);

/** Writes text that is not a result to standard error. */
export const printAside = (text: string): void => sendAside(harmless(text));

/** The first count of the work in hand, from which its pace is measured. */
let first: { readonly unit: string; readonly done: number; readonly at: number } | undefined;
let isWatched: boolean | undefined;

/** Shows how much of a long run is done, if standard error is a terminal. It is cheap enough to call for every board. */
export const showProgress = (done: number, unit: string, total?: number): void => {
  isWatched ??= isatty(STDERR);
  if (!isWatched) return;
  const at = performance.now();
  if (first?.unit !== unit) first = { unit, done, at };
  if (isMidLine || at < (drawnAt === undefined ? PATIENCE_MS : drawnAt + REDRAW_MS)) return;
  const line = progressLine(done, unit, total, { done: done - first.done, ms: at - first.at });
  // A line that wrapped could not be cleared.
  process.stderr.write(CLEAR_LINE + line.slice(0, (process.stderr.columns || Infinity) - 1));
  drawnAt = at;
};

/** A reader that has gone ends the run quietly. */
export const stopPrinting = (error: unknown): never => {
  if (codeOf(error) !== "EPIPE") report({ message: `cannot write standard output: ${causeOf(error)}` });
  clearProgress();
  return process.exit();
};

/** One line on standard error. */
export const warn = (message: string): void => printAside(`bidbox: ${message.replaceAll(/\p{Cc}+/gu, " ")}\n`);

/** Reports bad input; the run may go on, but will exit with status 1. */
export const report = ({ message }: Pick<BidboxError, "message">): void => {
  warn(message);
  process.exitCode = 1;
};

/** Something to say about the input. A fault sets the exit status. */
export interface Remark {
  readonly message: string;
  readonly isFault: boolean;
}

export const say = (remark: Remark): void => (remark.isFault ? report(remark) : warn(remark.message));

const CAUSES: ReadonlyMap<unknown, string> = new Map([
  ["ENOENT", "there is no such file"],
  ["EISDIR", "it is a folder"],
  ["EACCES", "permission is denied"],
  ["ENOSPC", "the disk is full"],
]);

/** A short cause for something thrown. */
export const causeOf = (error: unknown): string =>
  CAUSES.get(codeOf(error)) ?? (error instanceof Error ? error.message : String(error));
