import {
  type Auction,
  CALLS,
  type Call,
  formatCall,
  formatHand,
  type Hand,
  isLegal,
  type Result,
  type RulesCursor,
  type Scoring,
  type Seat,
  seatToCall,
  standingOf,
  type Vulnerability,
} from "@bidbox/core";
import { type Price, type Prices, priceCalls } from "@bidbox/prices";
import { bidDeal, type Decision, type Table, type Usual } from "@bidbox/router";
import { rulesCursorFor } from "@bidbox/sampler/internal";
import { flatMap, isLeft, map, right, traverseArrayWithIndex } from "fp-ts/lib/Either.js";
import { badBoard, badRowOptions } from "./arguments.ts";
import type { MatchBoard } from "./board.ts";
import type { RowOptions } from "./options.ts";
import type { Turn } from "./table.ts";

/** One decision, as plain JSON. But for its outcome, it holds only what the player could see. Fields are only ever added within a version. */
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
  /** The legal calls whose meaning the hand fits, lowest first, always with the call made. Absent for an external bidder. */
  readonly fitting?: readonly string[];
  readonly call: string;
  /** The rule that chose the call, or the call again if an external bidder names none. */
  readonly rule: string;
  /** What the player has shown once the call is made. Absent if an external bidder does not say. */
  readonly usual?: Usual;
  /** This and the next four are the outcome, given on request. The deal is written as in PBN. */
  readonly deal?: string;
  /** The final contract: "4S", "3NTX", or "Pass". */
  readonly contract?: string;
  readonly declarer?: Seat | null;
  /** Declarer's, double dummy; null if the board is passed out. */
  readonly tricks?: number | null;
  /** For this player's side. */
  readonly score?: number;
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

/** The calls that prices count as fitting. A rule that a hand meets gives it its call, however unusual the hand. */
const fittingAt = (table: Table, hand: Hand, auction: Auction, made: Call): Result<readonly string[]> =>
  map((cursor: RulesCursor) =>
    [...new Set([made, cursor.callFor(hand) ?? made, ...cursor.callsFitting(hand)])]
      .sort((x, y) => x - y)
      .map(formatCall),
  )(rulesCursorFor(table, hand, auction));

export const rowAt = (
  { board, dealer, vulnerable, deal }: MatchBoard,
  { seat, auction, table, reply: { call, usual }, rule }: Turn,
  { scoring = "IMP", prices, samples, seed }: RowOptions,
): Result<DecisionRow> => {
  const standing = standingOf(auction.calls);
  const fitting = table && fittingAt(table, deal[seat], auction, call);
  if (fitting && isLeft(fitting)) return fitting;
  const row: DecisionRow = {
    version: 1,
    board,
    seat,
    hand: formatHand(deal[seat]),
    auction: auction.calls.map(formatCall),
    dealer,
    vulnerable,
    scoring,
    legal: CALLS.filter((each) => isLegal(standing, each)).map(formatCall),
    ...(fitting && { fitting: fitting.right }),
    call: formatCall(call),
    rule,
    ...(usual && { usual }),
  };
  return prices && table
    ? map((priced: Prices) => ({ ...row, prices: inText(priced) }))(
        priceCalls(table, deal[seat], auction, { calls: [call], samples, seed }),
      )
    : right(row);
};

const rowsOf = (table: Table, board: MatchBoard, options: RowOptions): Result<readonly DecisionRow[]> => {
  const conditions = { dealer: board.dealer, vulnerable: board.vulnerable, scoring: options.scoring ?? "IMP" };
  return flatMap(bidDeal(table, { ...conditions, deal: board.deal }), ({ calls, decisions }) =>
    traverseArrayWithIndex((turn, reply: Decision) => {
      const auction = { ...conditions, calls: calls.slice(0, turn) };
      return rowAt(board, { seat: seatToCall(auction), auction, table, reply, rule: reply.rule }, options);
    })(decisions),
  );
};

/** Bids a board, and gives a row for each call. */
export const decisionRows = (
  table: Table,
  board: MatchBoard,
  options: RowOptions = {},
): Result<readonly DecisionRow[]> => badBoard(board) ?? badRowOptions(options) ?? rowsOf(table, board, options);
