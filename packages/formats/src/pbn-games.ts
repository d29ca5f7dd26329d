import type { BoardResult } from "./board.ts";
import { fileFault, LONGEST_LINE, lineTooLong } from "./draft-board.ts";
import { lexLine, type Tag } from "./pbn-lexer.ts";

/** The tags of one game, or why they cannot be trusted. */
export interface Game {
  readonly tags: readonly Tag[];
  readonly fault: BoardResult | undefined;
}

const MOST_LINES = 20_000;
/** Games are not always set apart by a blank line, and one of these coming round again starts the next. */
const OPENERS = new Set(["Event", "Board", "Dealer", "Vulnerable", "Deal", "Auction"]);

/** Splits a PBN file's lines into games. */
export function* gamesIn(lines: Iterable<string>): Generator<Game> {
  let tags: Tag[] = [];
  let seen = new Map<string, string>();
  let section: string[] = [];
  let fault: BoardResult | undefined;
  let commentFrom: number | undefined;
  let [line, size] = [0, 0];
  const close = (): Game => {
    const game = { tags, fault };
    [tags, seen, section, fault, size] = [[], new Map(), [], undefined, 0];
    return game;
  };
  for (const text of lines) {
    line++;
    if (text.length > LONGEST_LINE) {
      fault ??= lineTooLong(line);
      continue;
    }
    const lexed = lexLine(text, line, commentFrom !== undefined);
    commentFrom = lexed.inComment ? (commentFrom ?? line) : undefined;
    size += lexed.tags.length + Number(tags.length > 0 && lexed.text !== "");
    if (lexed.text !== "" && tags.length > 0 && size <= MOST_LINES) section.push(lexed.text);
    for (const tag of lexed.tags) {
      const earlier = OPENERS.has(tag.name) ? seen.get(tag.name) : undefined;
      if (
        seen.has("Deal") &&
        earlier !== undefined &&
        (earlier !== tag.value || tag.name === "Event" || seen.has("Auction"))
      )
        yield close();
      section = [...tag.section];
      if (tags.length < MOST_LINES) tags.push({ ...tag, section });
      if (OPENERS.has(tag.name)) seen.set(tag.name, tag.value);
    }
    if (size > MOST_LINES) fault ??= fileFault(line, `a game has more than ${MOST_LINES} tags and lines`);
    if (lexed.broken) fault ??= fileFault(line, `the ${lexed.broken} tag is not closed`);
    if (lexed.blank && (fault || tags.length > 0)) yield close();
  }
  if (fault || tags.length > 0) yield close();
  if (commentFrom !== undefined) yield { tags: [], fault: fileFault(commentFrom, "a { comment is never closed") };
}
