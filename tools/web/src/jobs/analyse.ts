import {
  type BoardSummary,
  type Grade,
  gradeCall,
  type Pricer,
  type ReviewedCall,
  reviewBoard,
  summariseBoard,
} from "@bidbox/coach";
import type { Auction, Call, Deal, Hand, Result, Scoring, Seat } from "@bidbox/core";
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
  readonly prices: Prices;
  readonly grades: readonly Grade[];
  /** None, if no deal fits the auction. */
  readonly layouts: readonly Deal[];
}

export const comparison = (
  table: Table,
  { hand, auction, calls }: { hand: Hand; auction: Auction; calls: readonly Call[] },
): Result<Comparison> =>
  flatMap(priceCalls(table, hand, auction, { calls, samples: SAMPLES }), (prices) => {
    const sample = sampleLayouts(table, hand, auction, { count: LAYOUTS });
    return map((grades: readonly Grade[]) => ({ prices, grades, layouts: isRight(sample) ? sample.right.deals : [] }))(
      traverseArray((call: Call) => gradeCall(table, hand, auction, call, () => right(prices)))(calls),
    );
  });

export const ANALYSE_JOBS = { review, comparison };
