import type { Notes, NotesSection, Result, WrittenTable } from "@bidbox/core";
import * as is from "@bidbox/core/internal";
import { flatMap, isLeft, right } from "fp-ts/lib/Either.js";
import * as t from "io-ts";
import { type Block, blocksOf } from "./blocks.ts";
import { expandedLines, type IncludedFile } from "./expand.ts";
import { faultAt } from "./limits.ts";
import { plainText } from "./prose.ts";
import { rowsOf } from "./rows.ts";

/** Where some notes came from, and what they may include. */
export interface NotesOptions {
  /** The name that rows and messages give. An included file is named as if in the same folder. */
  readonly file?: string | undefined;
  /** The files that may be included, by their paths from the folder of the notes, such as "common/1N.bml". */
  readonly files?: Readonly<Record<string, string>> | IncludedFile | undefined;
}

interface OpenSection extends NotesSection {
  readonly prose: string[];
  readonly tables: WrittenTable[];
}

const SEATS = ["0", "1", "2", "3", "4", "12", "34"];

const vulnerability = (letter: string | undefined): boolean | undefined =>
  letter === "0" ? undefined : letter === "Y";

const notesOf = (blocks: readonly Block[]): Result<Notes> => {
  const metadata = new Map<string, string>();
  let section: OpenSection = { heading: "", level: 0, prose: [], tables: [] };
  const sections = [section];
  let seats: WrittenTable["seats"] = [];
  let vulnerable: WrittenTable["vulnerable"] = { us: undefined, them: undefined };
  for (const block of blocks) {
    if (block.kind === "heading") {
      section = { heading: block.text, level: block.level, prose: [], tables: [] };
      sections.push(section);
    } else if (block.kind === "prose") section.prose.push(block.text);
    else if (block.kind === "table") {
      const rows = rowsOf(block.lines);
      if (isLeft(rows)) return rows;
      section.tables.push({ rows: rows.right, seats, vulnerable, isHidden: block.isHidden });
    } else if (block.name === "SEAT") {
      if (!SEATS.includes(block.value)) return faultAt(block.at, `#SEAT takes one of ${SEATS.join(", ")}`);
      seats = block.value.split("").map(Number).filter(Boolean);
    } else if (block.name === "VUL") {
      const [, us, them] = /^([YN0]) ?([YN0])$/.exec(block.value.toUpperCase()) ?? [];
      if (!us) return faultAt(block.at, '#VUL takes Y, N or 0 for us and then for them, as in "#VUL Y0"');
      vulnerable = { us: vulnerability(us), them: vulnerability(them) };
    } else if (!metadata.has(block.name)) metadata.set(block.name, plainText(block.value));
  }
  return right({
    title: metadata.get("+TITLE") ?? "",
    author: metadata.get("+AUTHOR") ?? "",
    description: metadata.get("+DESCRIPTION") ?? "",
    sections: sections.filter(({ level, prose, tables }) => level + prose.length + tables.length > 0),
  });
};

const OPTIONS: is.Fields<NotesOptions> = {
  file: is.Text,
  files: t.union([t.Function, t.record(t.string, t.string)], "a function, or an object of texts keyed by path"),
};
const badText = is.textArgument("bad-file");
const badOptions = is.optionsArgument(OPTIONS);

const finderOf = (files: NotesOptions["files"] = {}): IncludedFile =>
  typeof files === "function" ? files : (path) => (Object.hasOwn(files, path) ? files[path] : undefined);

/**
 * Reads a partnership's notes, written in BML. A failure's message begins with the file and line. Rows after a blank
 * line carry on the table above if they are indented under it, or if it has only its auction. With all that they
 * include and paste, notes may have 8,000,000 characters, 200,000 lines of 20,000 characters, and 500 includes.
 */
export const readNotes = (text: string, options: NotesOptions = {}): Result<Notes> =>
  badText(text) ??
  badOptions(options) ??
  flatMap(flatMap(expandedLines(text, options.file ?? "notes", finderOf(options.files)), blocksOf), notesOf);
