import { formatDeal, type Result, sideOf } from "@bidbox/core";
import { failure } from "@bidbox/core/internal";
import { isLeft, map, traverseArray } from "fp-ts/lib/Either.js";
import { badBidder, badBoard, badPlayedRowOptions } from "./arguments.ts";
import { type Bidder, isSystem } from "./bidders.ts";
import type { MatchBoard } from "./board.ts";
import type { PlayedRowOptions } from "./options.ts";
import type { TableResult } from "./results.ts";
import { type DecisionRow, rowAt } from "./rows.ts";
import { seated } from "./seating.ts";
import { bidAt, scoreAt, type Turn } from "./table.ts";
import { tabledTricks } from "./tricks.ts";

/** Like `decisionRows`, but a side may be an external bidder, and the rows may say how the board came out. */
export const playedRows = async (
  bidder: Bidder,
  board: MatchBoard,
  options: PlayedRowOptions = {},
): Promise<Result<readonly DecisionRow[]>> => {
  const refused = badBidder(bidder) ?? badBoard(board) ?? badPlayedRowOptions(options);
  if (refused) return refused;
  const { opponents = bidder, scoring, outcome, tricks = tabledTricks() } = options;
  if (options.prices && ![bidder, opponents].every(isSystem))
    return failure("bad-request", "prices come from bidding on by the rules, so both sides must be systems");
  const bidding = await bidAt(board, seated(bidder, opponents), scoring);
  if (isLeft(bidding)) return bidding;
  const rows = traverseArray((turn: Turn) => rowAt(board, turn, options))(bidding.right.turns);
  if (isLeft(rows) || !outcome) return rows;
  const deal = formatDeal(board.deal);
  return map(({ contract, declarer, tricks: taken, nsScore }: TableResult) =>
    rows.right.map((row) => ({
      ...row,
      deal,
      contract,
      declarer,
      tricks: taken,
      score: sideOf(row.seat) === "NS" ? nsScore : 0 - nsScore,
    })),
  )(await scoreAt(board, bidding.right.calls, tricks));
};
