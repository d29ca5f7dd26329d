import * as is from "@bidbox/core/internal";
import { SystemShape } from "@bidbox/router/internal";
import * as t from "io-ts";
import type { MatchBoard } from "./board.ts";
import type { LibraryChoice, Match, PlayedRowOptions, RowOptions } from "./options.ts";

const BOARD: is.Fields<MatchBoard> = {
  board: is.BoardName,
  dealer: is.SeatShape,
  vulnerable: is.VulnerabilityShape,
  deal: is.DealShape,
  tricks: is.optional(
    is.satisfying("twenty numbers", (value) => Array.isArray(value) && value.length === 20 && value.every(t.number.is)),
  ),
};
const External = t.type({ name: is.Text, ask: is.Callback }, "{ name, ask }");
const Bidder = t.union([SystemShape, External], "a system, or { name, ask }");
const Side = is.satisfying("a system, { name, ask }, or a list of two such partners", (value) =>
  Array.isArray(value) ? value.length === 2 && value.every(Bidder.is) : Bidder.is(value),
);
const MATCH: is.Fields<Match> = {
  a: Side,
  b: Side,
  uncontested: is.Flag,
  tricks: is.Callback,
  scoring: is.ScoringShape,
  inFlight: t.number,
};
const CHOICE: is.Fields<LibraryChoice> = { boards: is.Count, skip: is.Count, seed: is.Whole };
const ROWS: is.Fields<RowOptions> = { scoring: is.ScoringShape, prices: is.Flag, samples: is.Count, seed: is.Whole };
const PLAYED_ROWS: is.Fields<PlayedRowOptions> = { ...ROWS, opponents: Bidder, outcome: is.Flag, tricks: is.Callback };

export const badBidder = is.argument("bidder", Bidder);
export const badBoard = is.argument("board", is.record("{ board, dealer, vulnerable, deal }", BOARD));
export const badBoards = is.argument("boards", is.iterable("a list of boards, or another iterable"));
export const badChoice = is.optionsArgument(CHOICE, "boards");
export const badExternal = is.argument("bidder", External);
export const badIndexOf = is.argument("indexOf", is.PromptCallback);
export const badMatch = is.argument("match", is.options("{ a, b }, with any options", MATCH, "a", "b"));
export const badPlayedRowOptions = is.optionsArgument(PLAYED_ROWS);
export const badRowOptions = is.optionsArgument(ROWS);
export const badSource = is.argument("source", is.Callback);
export const badSystem = is.argument("system", SystemShape);
