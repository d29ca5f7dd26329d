// The public readers, behind checks of their arguments.
import type { Auction, Result } from "@bidbox/core";
import * as is from "@bidbox/core/internal";
import { type Either, mapLeft } from "fp-ts/lib/Either.js";
import * as t from "io-ts";
import type { BoardResult, FileError, ReadOptions } from "./board.ts";
import * as boards from "./read-boards.ts";
import { type AuctionText, decodeAuction as decode } from "./request.ts";
import * as script from "./script/parse.ts";
import type { Script } from "./script/syntax.ts";

const AUCTION_TEXT: is.Fields<AuctionText> = {
  auction: t.union([t.array(is.Text), is.Text], "a string, or a list of strings"),
  dealer: is.Text,
  vulnerable: is.Text,
  scoring: is.Text,
  alerts: t.union([t.UnknownArray, t.null], "a list of alerts"),
};
const badAuctionText = is.argument(
  "text",
  is.options("{ auction, dealer, vulnerable, scoring, alerts }", AUCTION_TEXT),
);

const READ_OPTIONS: is.Fields<ReadOptions> = { forRewriting: is.Flag, skipAuctions: is.Flag };
const badOptions = is.optionsArgument(READ_OPTIONS);
const LINES = "the lines of a file, each a string";
const badLines = is.argument("lines", is.iterable(LINES));
const badLine = is.argument("lines", is.satisfying(LINES, t.string.is));
const badScript = is.textArgument("bad-file");

const atLine = (line: number, refused: Result<never>): Either<FileError, never> =>
  mapLeft((error: Omit<FileError, "line">) => ({ ...error, line }))(refused);

/** Reads an auction, without judging whether it is legal. By default North deals and nobody is vulnerable. */
export const decodeAuction = (text: AuctionText): Result<Auction> => badAuctionText(text) ?? decode(text);

/** Reads a script in the language of `dealer`. */
export const parseScript = (text: string): Either<FileError, Script> => {
  const refused = badScript(text);
  return refused ? atLine(1, refused) : script.parseScript(text);
};

/**
 * Reads boards lazily from the lines of a file in any known format, or several, which it tells from the content.
 * A damaged record gives a failure with its line, and the rest are still read. The dealer is the seat that starts the
 * auction; that, and whatever else had to be assumed or dropped, is in the board's `warnings`. A PBN game may have
 * 20,000 tags and lines and 10,000 characters of play, and a LIN board 5,000 fields.
 */
export function* readBoards(lines: Iterable<string>, options: ReadOptions = {}): Generator<BoardResult> {
  let refused = badLines(lines) ?? badOptions(options);
  let line = 1;
  function* texts(): Generator<string> {
    for (const text of lines) {
      refused = badLine(text);
      if (refused) return;
      line++;
      yield text;
    }
  }
  for (const result of refused ? [] : boards.readBoards(texts(), options)) {
    // The board in hand may have been cut short.
    if (refused) break;
    yield result;
  }
  if (refused) yield atLine(line, refused);
}
