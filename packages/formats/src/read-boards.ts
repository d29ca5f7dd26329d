import type { BoardResult, ReadOptions } from "./board.ts";
import { LONGEST_LINE, lineTooLong } from "./draft-board.ts";
import { readJsonl } from "./jsonl-reader.ts";
import { readLin } from "./lin-reader.ts";
import { hasLink, readLinks } from "./link-reader.ts";
import { readPbn } from "./pbn-reader.ts";

/** How far into a file its format must show. */
const LINES_TO_DECIDE = 10_000;

const readerFor = (text: string): typeof readPbn | undefined => {
  if (/^\s*(% ?PBN|\[\s*\w+\s*")/.test(text)) return readPbn;
  if (/^\s*\{\s*"\w+"\s*:/.test(text)) return readJsonl;
  // These start comments in PBN, which may well mention a link.
  if (/^\s*[%;{]/.test(text)) return undefined;
  return hasLink(text) ? readLinks : /(^|[|\s])(md|pn|vg|qx)\|/.test(text) ? readLin : undefined;
};

/** Reads boards lazily from the lines of a file in any known format, which it tells from the content. */
export function* readBoards(lines: Iterable<string>, options: ReadOptions = {}): Generator<BoardResult> {
  const source = lines[Symbol.iterator]();
  const ahead: string[] = [];
  let read: typeof readPbn | undefined;
  while (!read && ahead.length < LINES_TO_DECIDE) {
    const { done, value } = source.next();
    if (done) break;
    if (value.length > LONGEST_LINE) return yield lineTooLong(ahead.length + 1);
    ahead.push(value.replace(/^\uFEFF/, ""));
    read = readerFor(ahead.at(-1) ?? "");
  }
  function* all(): Generator<string> {
    yield* ahead.splice(0);
    // Files joined end to end have a byte-order mark at each seam.
    for (const text of { [Symbol.iterator]: () => source }) yield text.replace(/^\uFEFF/, "");
  }
  yield* (read ?? readPbn)(all(), options);
}
