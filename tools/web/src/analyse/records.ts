import type { Result } from "@bidbox/core";
import { failure } from "@bidbox/core/internal";
import { type BoardResult, readBoards } from "@bidbox/formats";
import { textOf } from "@bidbox/text";
import { isLeft, right } from "fp-ts/lib/Either.js";
import { useEffect, useMemo, useState } from "preact/hooks";

const MOST_MEGABYTES = 5;
export const MOST_BOARDS = 1000;
/** Boards read between two paints. */
const BATCH = 50;

export const textOfFile = async (file: File): Promise<Result<string>> =>
  file.size > MOST_MEGABYTES * 1e6
    ? failure("bad-file", `"${file.name}" is too large: a file may have at most ${MOST_MEGABYTES} MB`)
    : file.arrayBuffer().then(
        (buffer) => right(textOf(new Uint8Array(buffer))),
        () => failure("bad-file", `"${file.name}" could not be read`),
      );

const recordsIn = (text: string): Generator<BoardResult> => readBoards(text.split(/\r\n|\r|\n/));

const isPage = (record: BoardResult): boolean => isLeft(record) && record.left.isPage === true;

export const firstBoardIn = (text: string): BoardResult | undefined => {
  for (const record of recordsIn(text)) if (!isPage(record)) return record;
  return undefined;
};

/** The boards of a text that have been read so far. */
export interface Records {
  readonly records: readonly BoardResult[];
  /** How many title pages and diagrams were passed over. */
  readonly pages: number;
  readonly state: "reading" | "read" | "cut";
}

const withBatch = (source: Iterator<BoardResult>, earlier: Omit<Records, "state">): Records => {
  const records = [...earlier.records];
  let { pages } = earlier;
  for (let count = 0; count < BATCH; count++) {
    const next = source.next();
    if (next.done) return { records, pages, state: "read" };
    if (isPage(next.value)) pages++;
    else if (records.length === MOST_BOARDS) return { records, pages, state: "cut" };
    else records.push(next.value);
  }
  return { records, pages, state: "reading" };
};

/** Reads a text a batch at a time, the first at once. */
export const useRecords = (text: string): Records => {
  const start = useMemo(() => {
    const source = recordsIn(text);
    return { source, read: withBatch(source, { records: [], pages: 0 }) };
  }, [text]);
  const [latest, setLatest] = useState(start);
  const { source, read } = latest.source === start.source ? latest : start;
  useEffect(() => {
    if (read.state !== "reading") return undefined;
    const timer = setTimeout(() => setLatest({ source, read: withBatch(source, read) }));
    return () => clearTimeout(timer);
  }, [read]);
  return read;
};
