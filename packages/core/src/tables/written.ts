// A bidding table as it is written: lines, nested by their indentation. Nothing here knows what the words mean.
import { parseCallPattern } from "./call-pattern.ts";

/** One line of a table, and where it came from. */
export interface Line {
  readonly text: string;
  readonly file: string;
  readonly line: number;
}

/** A call or a sequence of calls, with its words and the rows that follow it. */
export interface WrittenRow {
  readonly file: string;
  readonly line: number;
  /** As written: "3C", "(D)" or "1N-2C-". On a damaged line it is no call at all. */
  readonly calls: string;
  /** Its description, with any line breaks. */
  readonly words: string;
  readonly replies: readonly WrittenRow[];
}

const ROW = /^(\s*)((?:(?:cheapest|jump) |[^\s=])*)(\s*=?\s*)(.*)$/s;

/** The words of a sequence such as "1N-(2C)-D-" or "1N-2C;". */
export const wordsOfSequence = (calls: string): readonly string[] =>
  calls
    .split(/(?<!double)[-–;]+|(?<=\))(?=[\w(])|(?<=\w)(?=\()/)
    .map((word) => word.trim())
    .filter((word) => word !== "");

const isCall = (word: string): boolean => word.includes("${") || parseCallPattern(word) !== undefined;

const isSequence = (calls: string): boolean => {
  const words = wordsOfSequence(calls);
  // A dash at the start marks an item of a list.
  return words.length > 0 && !calls.startsWith("-") && words.every(isCall);
};

/** Writers put spaces round the dashes of a heading, as in "1C - 1H". */
const tidied = (text: string): string => {
  const head = /^[^=]*/.exec(text)?.[0] ?? "";
  const joined = head
    .split(/([-–;])/)
    .map((piece) => piece.trim())
    .join("");
  return isSequence(joined) ? head.replace(head.trim(), () => joined) + text.slice(head.length) : text;
};

/** A line cut into its parts, whether or not it is a row. */
export const partsOf = (text: string): readonly [indent: string, calls: string, gap: string, words: string] => {
  const [, indent = "", calls = "", gap = "", words = ""] = ROW.exec(tidied(text.trimEnd())) ?? [];
  return [indent, calls, gap, words];
};

/** Whether a line begins with a call or a sequence of them. */
export const beginsWithCall = (text: string): boolean => isSequence(partsOf(text)[1]);

/** Whether a word has the form of a sequence, even if one of its calls is mistyped. */
export const looksLikeSequence = (calls: string): boolean => /^\(?[1-7n][^-–;\d]+[-–;]|^\(?[PD]\)?[-–;]/.test(calls);

const DASH = /(?<!double)[-–;]/;

const isTheirCall = (calls: string): boolean => calls.startsWith("(") && !DASH.test(calls);

interface Draft extends Omit<WrittenRow, "words" | "replies"> {
  words: string;
  readonly replies: Draft[];
  /** Lines indented further than this are its replies. */
  readonly reach: number;
  readonly wordsColumn: number;
}

const finished = ({ file, line, calls, words, replies }: Draft): WrittenRow => ({
  file,
  line,
  calls,
  words,
  replies: replies.map(finished),
});

/**
 * Nests the lines of one table. A sequence heads the lines below it even at its own indentation. So does an opponent's
 * call on the first line, until another of theirs stands level with it. A line that is indented and begins with no
 * call, or that stands under the words above it, carries on those words.
 */
export const outlineOf = (lines: readonly Line[]): readonly WrittenRow[] => {
  const roots: Draft[] = [];
  const open: Draft[] = [];
  for (const { text, file, line } of lines) {
    const [{ length: indent }, calls, gap, words] = partsOf(text);
    // Words may carry on with "any hand" or "bid again".
    const isProse = /^(any|bid)$/.test(calls) && words !== "" && !gap.includes("=");
    const [above, isRow] = [open.at(-1), (isSequence(calls) && !isProse) || calls.startsWith("#")];
    const isAligned = indent === above?.wordsColumn && !gap.includes("=");
    // A hole may stand for a call or for a clause. Beside a comma it is a clause.
    const isClause =
      calls.startsWith("${") && !gap.includes("=") && (calls.endsWith(",") || /[,;]$/.test(above?.words ?? ""));
    if (above && above.words !== "" && indent > above.reach && (!isRow || isAligned || isClause)) {
      above.words += `\n${text.trim()}`;
      continue;
    }
    const root = roots.at(-1);
    const headsAsTheirs = isTheirCall(calls) && (!root || (isTheirCall(root.calls) && indent - 0.5 === root.reach));
    // The rows under a damaged heading are not openings.
    const isHeading = isRow
      ? DASH.test(calls) || headsAsTheirs
      : looksLikeSequence(calls) || (roots.length === 0 && !gap.includes("="));
    while (open.length > 0 && indent - (isHeading ? 0.5 : 0) <= (open.at(-1) as Draft).reach) open.pop();
    const reach = isHeading ? indent - 0.5 : indent;
    const draft = { file, line, calls, words, replies: [], reach, wordsColumn: indent + calls.length + gap.length };
    (open.at(-1)?.replies ?? roots).push(draft);
    open.push(draft);
  }
  return roots.map(finished);
};
