// Solved contracts on disk, one JSON line each. They are appended to 256 files in tricks/, so that a question reads only its
// deal's file. A line that is damaged is passed over. A single tricks.jsonl beside that folder is read too, and never changed.
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, join } from "node:path";
import { lazy } from "@bidbox/core/internal";
import { lineSplitter } from "@bidbox/text";
import { getOrElse, isRight, tryCatch } from "fp-ts/lib/Either.js";
import * as t from "io-ts";
import { chunksOf } from "../io/input-file.ts";
import { causeOf, warn } from "../io/terminal.ts";

const CacheEntry = t.type({
  version: t.literal(1),
  deal: t.string,
  declarer: t.string,
  strain: t.number,
  tricks: t.refinement(t.Integer, (tricks) => tricks >= 0 && tricks <= 13),
});
type Entry = t.TypeOf<typeof CacheEntry>;
type Question = Omit<Entry, "tricks">;

const LONGEST_ENTRY = 1000;
/** How many entries are held at once while a single file is spread. */
const SPREAD_BATCH = 50_000;
const COPY = "tricks-copy-";

/** The XDG specification has an empty or relative folder ignored. */
export const cacheFolder = ({ BIDBOX_CACHE, XDG_CACHE_HOME = "" }: NodeJS.ProcessEnv): string =>
  BIDBOX_CACHE || join(isAbsolute(XDG_CACHE_HOME) ? XDG_CACHE_HOME : join(homedir(), ".cache"), "bidbox");

/** One of 256 files, so that a question reads a small part of the cache. */
const fileFor = (deal: string): string => `${createHash("sha256").update(deal).digest("hex").slice(0, 2)}.jsonl`;

/** The newline goes first, so that an entry never joins a torn one. */
const lineOf = (entry: Entry): string => `\n${JSON.stringify(entry)}`;

/** A line that is cut short or impossible is passed over, and its contract is solved again. */
const entriesOn = (lines: readonly string[]): readonly Entry[] =>
  lines
    .map((line) => tryCatch((): unknown => JSON.parse(line), String))
    .filter(isRight)
    .map((json) => json.right)
    .filter(CacheEntry.is);

/** The entries of a file that may be too large to hold. */
function* entriesIn(path: string, deal = ""): Generator<Entry> {
  const splitter = lineSplitter(LONGEST_ENTRY);
  for (const chunk of chunksOf(path)) yield* entriesOn(splitter.push(chunk).filter((line) => line.includes(deal)));
  yield* entriesOn(splitter.end());
}

const entriesNear = (folder: string, deal: string): readonly Entry[] =>
  entriesOn(
    fs
      .readFileSync(join(folder, fileFor(deal)), "latin1")
      .split("\n")
      .filter((line) => line.includes(deal)),
  );

const spread = (source: string, folder: string): void => {
  const held = new Map<string, string>();
  const flush = (): void => {
    for (const [name, lines] of held) fs.appendFileSync(join(folder, name), lines);
    held.clear();
  };
  let count = 0;
  for (const entry of entriesIn(source)) {
    const name = fileFor(entry.deal);
    held.set(name, (held.get(name) ?? "") + lineOf(entry));
    if (++count % SPREAD_BATCH === 0) flush();
  }
  flush();
};

/** Threads may race to make the copy. The first to finish names it, and clears away drafts and outdated copies. */
const makeCopy = (source: string, folder: string, name: string): void => {
  const draft = fs.mkdtempSync(join(folder, COPY));
  const remove = (path: string): void => fs.rmSync(path, { recursive: true, force: true });
  try {
    spread(source, draft);
    fs.renameSync(draft, join(folder, name));
  } finally {
    remove(draft);
  }
  for (const other of fs.readdirSync(folder)) if (other.startsWith(COPY) && other !== name) remove(join(folder, other));
};

type Lookup = (deal: string) => Iterable<Entry>;

/** A cache in one file is left as it is. It is read through a spread copy, or from end to end if none can be made. */
const singleFile = (folder: string): Lookup => {
  const source = join(folder, "tricks.jsonl");
  if (!fs.existsSync(source)) return () => [];
  const { size, mtimeMs } = fs.statSync(source);
  const name = `${COPY}${size}-${Math.floor(mtimeMs)}`;
  const copy = join(folder, name);
  if (!fs.existsSync(copy)) tryCatch(() => makeCopy(source, folder, name), String);
  return fs.existsSync(copy) ? (deal) => entriesNear(copy, deal) : (deal) => entriesIn(source, deal);
};

/** The solver's answers on disk. Several processes may share them, since each only appends. */
export interface SolverCache {
  recall(question: Question): number | undefined;
  remember(entry: Entry): void;
}

export const solverCache = (folder: string): SolverCache => {
  const answers = join(folder, "tricks");
  const single = lazy(() => singleFile(folder));
  const find = (lookup: Lookup, { deal, declarer, strain }: Question): number | undefined =>
    getOrElse((): readonly Entry[] => [])(tryCatch(() => [...lookup(deal)], String)).findLast(
      (entry) => entry.deal === deal && entry.declarer === declarer && entry.strain === strain,
    )?.tricks;
  let isWritable = true;
  return {
    recall: (question) =>
      find((deal) => entriesNear(answers, deal), question) ?? find((deal) => single()(deal), question),
    remember: (entry) => {
      if (!isWritable) return;
      try {
        fs.mkdirSync(answers, { recursive: true });
        fs.appendFileSync(join(answers, fileFor(entry.deal)), lineOf(entry));
      } catch (error) {
        isWritable = false;
        warn(`cannot write in ${answers}: ${causeOf(error)}; going on without it`);
      }
    },
  };
};
