import {
  type Auction,
  CALLS,
  formatCall,
  formatHand,
  isLegal,
  type Result,
  type Scoring,
  type Seat,
  seatToCall,
  standingOf,
  type Vulnerability,
} from "@bidbox/core";
import { type Price, type Prices, priceCalls } from "@bidbox/prices";
import { bidDeal, type Decision, type Table } from "@bidbox/router";
import { flatMap, map, right, traverseArrayWithIndex } from "fp-ts/lib/Either.js";
import { badBoard, badRowOptions } from "./arguments.ts";
import type { MatchBoard } from "./board.ts";
import { type RowOptions } from "./options.ts";

/** One decision, as plain JSON. It holds only what the player could see. */
export interface DecisionRow {
  readonly version: 1;
  readonly board: number | string;
  readonly seat: Seat;
  readonly hand: string;
  readonly auction: readonly string[];
  readonly dealer: Seat;
  readonly vulnerable: Vulnerability;
  readonly scoring: Scoring;
  readonly legal: readonly string[];
  readonly call: string;
  readonly rule: string;
  /** Only on request. */
  readonly prices?: {
    readonly samples: number;
    readonly tricks: "estimated";
    readonly rulesCall: string;
    readonly candidates: readonly (Omit<Price, "call"> & { readonly call: string })[];
  };
}

const inText = ({ samples, tricks, rulesCall, candidates }: Prices): NonNullable<DecisionRow["prices"]> => ({
  samples,
  tricks,
  rulesCall: formatCall(rulesCall),
  candidates: candidates.map((price) => ({ ...price, call: formatCall(price.call) })),
});

const rowsOf = (
  table: Table,
  { board, dealer, vulnerable, deal }: MatchBoard,
  { scoring = "IMP", prices, samples, seed }: RowOptions,
): Result<readonly DecisionRow[]> =>
  flatMap(bidDeal(table, { dealer, vulnerable, scoring, deal }), ({ calls, decisions }) =>
    traverseArrayWithIndex((turn, { call, rule }: Decision): Result<DecisionRow> => {
      const before: Auction = { dealer, vulnerable, scoring, calls: calls.slice(0, turn) };
      const seat = seatToCall(before);
      const standing = standingOf(before.calls);
      const row: DecisionRow = {
        version: 1,
        board,
        seat,
        hand: formatHand(deal[seat]),
        auction: before.calls.map(formatCall),
        dealer,
        vulnerable,
        scoring,
        legal: CALLS.filter((each) => isLegal(standing, each)).map(formatCall),
        call: formatCall(call),
        rule,
      };
      return prices
        ? map((priced: Prices) => ({ ...row, prices: inText(priced) }))(
            priceCalls(table, deal[seat], before, { calls: [call], samples, seed }),
          )
        : right(row);
    })(decisions),
  );

/** Bids a board, and gives a row for each call. */
export const decisionRows = (
  table: Table,
  board: MatchBoard,
  options: RowOptions = {},
): Result<readonly DecisionRow[]> => badBoard(board) ?? badRowOptions(options) ?? rowsOf(table, board, options);
