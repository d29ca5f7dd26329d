import { type BoardSummary, type Pricer, type ReviewedCall, reviewBoard, summariseBoard } from "@bidbox/coach";
import { alertsOf } from "@bidbox/coach/internal";
import {
  type Auction,
  type Call,
  type Deal,
  formatCall,
  type Hand,
  type Result,
  type Scoring,
  type Seat,
  seatAfter,
} from "@bidbox/core";
import type { Board } from "@bidbox/formats";
import { type Prices, priceCalls } from "@bidbox/prices";
import type { Table } from "@bidbox/router";
import { sampleLayouts } from "@bidbox/sampler";
import { flatMap, isRight, map, right, traverseArray } from "fp-ts/lib/Either.js";

/** One number for the list, the marks and the chart, so that a call has the same price wherever it is shown. */
const SAMPLES = 96;
const LAYOUTS = 4;

const price: Pricer = (table, hand, auction, { calls }) =>
  priceCalls(table, hand, auction, { calls, samples: SAMPLES });

export interface Review {
  readonly calls: readonly ReviewedCall[];
  readonly summary: BoardSummary;
}

export const review = (
  table: Table,
  { board, seat, scoring }: { board: Board; seat: Seat | undefined; scoring: Scoring },
): Result<Review> =>
  flatMap(reviewBoard(table, board, { seat, scoring, price }), (calls) =>
    map((summary: BoardSummary) => ({ calls, summary }))(summariseBoard(table, board, calls, scoring)),
  );

export interface Comparison {
  /** None where the players have an agreement of their own, since the robots would bid on as if they had not. */
  readonly prices: Prices | undefined;
  readonly grades: readonly ReviewedCall[];
  /** None, if no deal fits the auction. */
  readonly layouts: readonly Deal[];
}

interface Turn {
  readonly board: Board;
  readonly scoring: Scoring;
  readonly turn: number;
  readonly hand: Hand;
  readonly calls: readonly Call[];
}

/** A call is graded as the review would grade it, had it been made. */
const gradeAt = (table: Table, { board, scoring, turn }: Turn, prices: Prices, call: Call) => {
  const { auction = [], dealer } = board;
  const made = auction[turn];
  const last = made?.call === call ? made : { call, alert: false, note: "" };
  const atThisTurn: Pricer = (_table, _hand, { calls }) => right(calls.length === turn ? prices : { candidates: [] });
  return map((grades: readonly ReviewedCall[]) => grades.slice(-1))(
    reviewBoard(
      table,
      { ...board, auction: [...auction.slice(0, turn), last] },
      { seat: seatAfter(dealer, turn), scoring, price: atThisTurn },
    ),
  );
};

/** Counts each gain from the call that grades name as the system's, and rounds it as a grade's cost is rounded. */
const beside = (prices: Prices, best: string | undefined): Prices => {
  const base = prices.candidates.find(({ call }) => formatCall(call) === best);
  if (!base) return prices;
  const candidates = prices.candidates.map((each) => {
    const gainIn = (part: "gain" | "plainGain" | "doubledGain") => -Math.round(10 * (base[part] - each[part])) / 10;
    return {
      ...each,
      gain: gainIn("gain"),
      plainGain: gainIn("plainGain"),
      doubledGain: gainIn("doubledGain"),
      standardError: each === base ? 0 : Math.hypot(each.standardError, base.standardError),
    };
  });
  return { ...prices, rulesCall: base.call, candidates };
};

export const comparison = (table: Table, asked: Turn): Result<Comparison> => {
  const { board, scoring, turn, hand, calls } = asked;
  const alerts = alertsOf(table, board);
  const auction: Auction = {
    dealer: board.dealer,
    vulnerable: board.vulnerable,
    scoring,
    calls: (board.auction ?? []).slice(0, turn).map(({ call }) => call),
    alerts: alerts.filter((alert) => alert.turn < turn),
  };
  return flatMap(priceCalls(table, hand, auction, { calls, samples: SAMPLES }), (prices) =>
    map((each: readonly (readonly ReviewedCall[])[]) => {
      const grades = each.flat();
      const isPairsOwn = grades.some(({ unjudged }) => unjudged) || alerts.some((alert) => alert.turn === turn);
      const sample = sampleLayouts(table, hand, auction, { count: LAYOUTS });
      return {
        prices: isPairsOwn ? undefined : beside(prices, grades[0]?.best),
        grades,
        layouts: isRight(sample) ? sample.right.deals : [],
      };
    })(traverseArray((call: Call) => gradeAt(table, asked, prices, call))(calls)),
  );
};

export const ANALYSE_JOBS = { review, comparison };
