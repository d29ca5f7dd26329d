import type { Call, Result, Scoring, Seat } from "@bidbox/core";
import { type BidAuction, bidDeal, type Table } from "@bidbox/router";
import { map } from "fp-ts/lib/Either.js";
import type { DealtBoard } from "./request.ts";
import { topicTurn } from "./topics.ts";

/** A board as a handout takes it. */
export interface BidLessonBoard {
  readonly board: DealtBoard & { readonly tags: readonly [] };
  readonly auction: BidAuction;
  readonly question: number | undefined;
  readonly tempting: Call | undefined;
}

/** Bids a board, and finds the turn at which its topic comes up, or tempts the student. */
export const bidLessonBoard = (
  table: Table,
  board: DealtBoard & { readonly scoring?: Scoring | undefined },
  topic: string | undefined,
  student: Seat | undefined,
): Result<BidLessonBoard> =>
  map(
    (auction: BidAuction): BidLessonBoard => ({
      board: { ...board, tags: [] },
      auction,
      question: board.tempting?.turn ?? (topic === undefined ? undefined : topicTurn(table, topic, auction, student)),
      tempting: board.tempting?.call,
    }),
  )(bidDeal(table, board));
