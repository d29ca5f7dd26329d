import type { Result, Scoring } from "@bidbox/core";
import { badScoring } from "@bidbox/core/internal";
import { isLeft, right } from "fp-ts/lib/Either.js";
import { badBoard, badExternal } from "./arguments.ts";
import { type BoardAudit, outcomeOf, placeOf } from "./audit.ts";
import type { ExternalBidder } from "./bidders.ts";
import type { MatchBoard } from "./board.ts";
import { measureReplies } from "./meanings.ts";
import { conditionsOf } from "./results.ts";
import { seated } from "./seating.ts";
import { bidAt } from "./table.ts";

/**
 * Has an external bidder bid all four hands of a board. Its rules cannot be seen, so only this is checked: that its calls
 * are legal, how its contracts fare, and how well any `usual` in its replies describes the hand. An illegal call is a
 * fault in the audit, and any other failure of the bidder is a `Left`.
 */
export const auditExternal = async (
  bidder: ExternalBidder,
  board: MatchBoard,
  scoring?: Scoring,
): Promise<Result<BoardAudit>> => {
  const refused = badExternal(bidder) ?? badBoard(board) ?? badScoring(scoring);
  if (refused) return refused;
  const clean = { ...conditionsOf(scoring), faults: [], rules: [], gaps: [] };
  const bidding = await bidAt(board, seated(bidder, bidder), scoring);
  if (isLeft(bidding)) {
    const { code, message } = bidding.left;
    const detail = `${message}; ${placeOf(board)}`;
    return code === "illegal-call" ? right({ ...clean, faults: [{ invariant: "illegalCalls", detail }] }) : bidding;
  }
  const { calls, turns } = bidding.right;
  const auction = { dealer: board.dealer, vulnerable: board.vulnerable, calls, ...(scoring && { scoring }) };
  return right({
    ...clean,
    rules: turns.map(({ rule }) => rule),
    meanings: measureReplies(auction, turns, board.deal),
    ...outcomeOf(board, auction),
  });
};
