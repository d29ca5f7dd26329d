import { boardConditions, type ErrorCode, parseDeal, parseSeat, parseVulnerability, type Result } from "@bidbox/core";
import { type Either, isLeft, left, mapLeft, right } from "fp-ts/lib/Either.js";
import type { Board } from "./board.ts";
import { lexLine, type Tag } from "./pbn-lexer.ts";

import { trickTableOf } from "./pbn-tricks.ts";

/** A fault in a file, and the line it is on. */
export interface FileError {
  readonly code: ErrorCode;
  readonly message: string;
  readonly line: number;
}

/** A board that was read, with anything that had to be assumed. */
export interface ReadBoard {
  readonly board: Board;
  readonly line: number;
  readonly warnings: readonly string[];
}

/** One record of a file: a damaged one does not stop the rest. */
export type BoardResult = Either<FileError, ReadBoard>;

interface Game {
  readonly tags: readonly Tag[];
  readonly fault: FileError | undefined;
}

const LONGEST_LINE = 100_000;
const OWN_TAGS = ["Board", "Dealer", "Vulnerable", "Deal"];

function* gamesIn(lines: Iterable<string>): Generator<Game> {
  let tags: Tag[] = [];
  let fault: FileError | undefined;
  let commentFrom: number | undefined;
  let section: string[] = [];
  let line = 0;
  for (const text of lines) {
    line++;
    if (text.length > LONGEST_LINE) {
      fault ??= { code: "bad-file", message: `the line is longer than ${LONGEST_LINE} characters`, line };
      continue;
    }
    const lexed = lexLine(line === 1 ? text.replace(/^\uFEFF/, "") : text, line, commentFrom !== undefined);
    commentFrom = lexed.inComment ? (commentFrom ?? line) : undefined;
    if (lexed.text !== "") section.push(lexed.text);
    for (const tag of lexed.tags) {
      // Games are not always set apart by a blank line, and a tag that comes round again starts the next.
      const isNext =
        tags.some(({ name }) => name === "Deal") &&
        [...OWN_TAGS, "Event"].includes(tag.name) &&
        tags.some(({ name, value }) => name === tag.name && (value !== tag.value || name === "Event"));
      if (isNext) {
        yield { tags, fault };
        [tags, fault] = [[], undefined];
      }
      section = [...tag.section];
      tags.push({ ...tag, section });
    }
    if (lexed.blank) section = [];
    if (lexed.broken) fault ??= { code: "bad-file", message: `the ${lexed.broken} tag is not closed`, line };
    if (lexed.blank && (fault || tags.length > 0)) {
      yield { tags, fault };
      [tags, fault] = [[], undefined];
    }
  }
  if (fault || tags.length > 0) yield { tags, fault };
  if (commentFrom !== undefined)
    yield { tags: [], fault: { code: "bad-file", message: "a { comment is never closed", line: commentFrom } };
}

const isKnown = (tag: Tag | undefined): tag is Tag => tag !== undefined && tag.value.trim() !== "" && tag.value !== "?";

const boardFrom = (tags: ReadonlyMap<string, Tag>, line: number, ordinal: number): BoardResult => {
  const label = tags.get("Board");
  const text = isKnown(label) ? label.value.trim() : String(ordinal);
  const board = /^[1-9]\d{0,8}$/.test(text) ? Number(text) : text;
  const usual = boardConditions(typeof board === "number" ? board : ordinal);
  const warnings: string[] = [];
  const field = <A extends object | string>(
    name: string,
    parse: (text: string) => Result<A>,
    assumed?: A & string,
  ): Either<FileError, A> => {
    const tag = tags.get(name);
    if (isKnown(tag))
      return mapLeft(({ code, message }: Omit<FileError, "line">) => ({
        code,
        message: `board ${board}: ${message}`,
        line: tag.line,
      }))(parse(tag.value));
    if (assumed === undefined) return left({ code: "bad-file", message: `board ${board} has no ${name}`, line });
    warnings.push(`board ${board} has no ${name}; its number gives ${assumed}`);
    return right(assumed);
  };
  const deal = field("Deal", parseDeal);
  if (isLeft(deal)) return deal;
  const dealer = field("Dealer", parseSeat, usual.dealer);
  if (isLeft(dealer)) return dealer;
  const vulnerable = field("Vulnerable", parseVulnerability, usual.vulnerable);
  if (isLeft(vulnerable)) return vulnerable;
  const others = [...tags.values()]
    .filter(({ name }) => !OWN_TAGS.includes(name))
    .map(({ name, value }) => [name, value] as const);
  return right({
    board: {
      board,
      dealer: dealer.right,
      vulnerable: vulnerable.right,
      deal: deal.right,
      tricks: trickTableOf(tags),
      tags: others,
    },
    line,
    warnings,
  });
};

/** Reads the boards of a PBN file lazily, from its lines. Auctions and play are passed over. */
export function* readPbn(lines: Iterable<string>): Generator<BoardResult> {
  let previous = new Map<string, Tag>();
  let ordinal = 0;
  for (const { tags, fault } of gamesIn(lines)) {
    const named = new Map<string, Tag>();
    for (const tag of tags) {
      const value = tag.value === "#" ? (previous.get(tag.name)?.value ?? "") : tag.value.replace(/^##/, "");
      if (!named.has(tag.name)) named.set(tag.name, { ...tag, value });
    }
    // A second table's record may leave out the board that it shares with the first.
    const isSameBoard =
      !named.has("Deal") &&
      (named.get("Board")?.value ?? previous.get("Board")?.value) === previous.get("Board")?.value;
    const isGame = named.has("Deal") || named.has("Board") || named.has("Auction");
    for (const name of isSameBoard && isGame ? OWN_TAGS : []) {
      const inherited = previous.get(name);
      if (inherited && !named.has(name)) named.set(name, inherited);
    }
    previous = new Map([...(isGame ? [] : previous), ...named]);
    if (isGame) ordinal++;
    if (fault) yield left(fault);
    else if (isGame) yield boardFrom(named, tags[0]?.line ?? 1, ordinal);
  }
}
