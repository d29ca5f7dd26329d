import { extname } from "node:path";
import { isatty } from "node:tty";
import { formatForMachine, lostIn } from "@bidbox/formats/internal";
import type { Command } from "commander";
import { isLeft } from "fp-ts/lib/Either.js";
import { type Format, formatOption, writerFor } from "../flags/boards.ts";
import { boardsIn } from "../io/board-files.ts";
import { nameOf } from "../io/input-file.ts";
import { noteInput } from "../io/inputs.ts";
import { writeBoards } from "../io/output-file.ts";
import { print, report, showProgress, warn } from "../io/terminal.ts";

type Target = Format | "dup" | "bri";

interface Flags {
  readonly format?: Target;
  readonly out?: string;
}

const BY_EXTENSION: Readonly<Record<string, Target>> = {
  ".pbn": "pbn",
  ".dup": "dup",
  ".bri": "bri",
  ".lin": "lin",
  ".jsonl": "jsonl",
  ".txt": "text",
};

const MOST_NAMED = 40;

/** A dealing machine numbers boards by their place, so a set with a damaged board is not written at all. */
function* forMachine(file: string, format: "dup" | "bri"): Generator<Uint8Array> {
  const boards = Array.from(boardsIn(file, {}), ([board], index) => {
    showProgress(index + 1, "boards");
    return board;
  });
  if (process.exitCode) return;
  const set = formatForMachine(boards, format);
  if (isLeft(set)) return report(set.left);
  for (const warning of set.right.warnings) warn(warning);
  yield Buffer.from(set.right.text);
}

function* converted(file: string, format: Target): Generator<string | Uint8Array> {
  if (format === "dup" || format === "bri") return yield* forMachine(file, format);
  const write = writerFor(format);
  const lost = new Set<string>();
  let done = 0;
  for (const [board] of boardsIn(file, { forRewriting: true })) {
    for (const kind of lostIn(format, board)) if (lost.size < MOST_NAMED) lost.add(kind);
    yield write(board);
    showProgress(++done, "boards");
  }
  const more = lost.size < MOST_NAMED ? "" : ", and perhaps more";
  if (lost.size > 0) warn(`${format} cannot hold these as they are: ${[...lost].join("; ")}${more}`);
}

const run = async (file: string | undefined, { format, out }: Flags, command: Command): Promise<void> => {
  if (file === undefined && isatty(0)) command.error("error: give a file of boards, or pipe one in");
  const target = format ?? (out === undefined ? "pbn" : BY_EXTENSION[extname(out).toLowerCase()]);
  if (target === undefined)
    command.error(`error: --out must end in one of ${Object.keys(BY_EXTENSION).join(", ")}, unless --format is given`);
  const path = file ?? "-";
  // Known before the first board is read, so that writing over it is refused at once.
  noteInput(nameOf(path), path === "-" ? 0 : path);
  const texts = converted(path, target);
  if (out !== undefined) return writeBoards(out, texts);
  for (const text of texts) print(text);
};

export const addConvertCommand = (program: Command): void => {
  program
    .command("convert")
    .description("rewrite boards in another format")
    .argument("[file]", "PBN, LIN, handviewer links, DUP, BRI or JSON lines (default: standard input)")
    .addOption(formatOption("dup", "bri"))
    .option("--out <file>", "write this file, whole or not at all; its extension gives the format if --format does not")
    .action(run);
};
