import { type ReviewOptions, reviewBoard, summariseBoard, summariseReview } from "@bidbox/coach";
import { type Outcomes, outcomesOf } from "@bidbox/coach/internal";
import { parseSeat, type Result, type Scoring } from "@bidbox/core";
import { failure, wholeDeal } from "@bidbox/core/internal";
import { type Board, readBoards } from "@bidbox/formats";
import { parseScoring } from "@bidbox/formats/internal";
import type { Table } from "@bidbox/router";
import { solveTable } from "@bidbox/solver";
import { bind, bindTo, flatMap, isLeft, map, right } from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import { ifGiven } from "../../flags/boards.ts";
import { tableFor } from "../../flags/opponents.ts";
import { flag, opponents, PRICE, required, SCORING, SEAT, SEED, text } from "../fields.ts";
import { ALLOWANCES, LIMITS, tooManyToSearch } from "../limits.ts";
import { operation } from "../operation.ts";
import type { ReviewedBoard } from "../replies.ts";
import { pricerFor, seeding } from "./seeding.ts";

const outcomesOn = (table: Table, board: Board, scoring: Scoring | undefined): Result<Outcomes | null> => {
  const deal = wholeDeal(board.deal);
  if (isLeft(deal)) return right(null);
  const tricks = board.tricks ? right(board.tricks) : solveTable(deal.right);
  return flatMap(tricks, (solved) => outcomesOf(table, board, solved, scoring));
};

const reviewer =
  (table: Table, options: ReviewOptions, solves: boolean) =>
  ({ board, warnings }: { board: Board; warnings: readonly string[] }): Result<ReviewedBoard> =>
    pipe(
      reviewBoard(table, board, options),
      bindTo("calls"),
      bind("summary", ({ calls }) => summariseBoard(table, board, calls, options.scoring)),
      bind("outcomes", () => (solves ? outcomesOn(table, board, options.scoring) : right(null))),
      map((reviewed) => ({ board: board.board, ...reviewed, warnings })),
    );

export const review = operation(
  "Grades for the calls of played boards, with their results double dummy",
  ALLOWANCES.solving,
  {
    boards: required(text(`the text of up to ${LIMITS.reviewedBoards} boards in PBN, LIN, links or JSON lines`)),
    seat: SEAT,
    scoring: SCORING,
    opponents: opponents("the side of `seat`, or North-South"),
    price: PRICE,
    seed: SEED,
    outcomes: flag("solve each board, as it does by default; false is much faster"),
  },
  seeding((sides, { boards = "", price, seed, outcomes = true, ...typed }) => {
    const records = [...readBoards(boards.split(/\r\n|\r|\n/))];
    const most = price ? LIMITS.searchedBoards : LIMITS.reviewedBoards;
    if (records.length === 0 || records.length > most)
      return failure("bad-request", `"boards" must hold from 1 to ${most} boards${price ? " to price" : ""}`);
    return pipe(
      tooManyToSearch(sides, records.length) ?? ifGiven(typed.seat, parseSeat),
      bindTo("seat"),
      bind("scoring", () => ifGiven(typed.scoring, parseScoring)),
      map(({ seat, scoring }) => {
        const options = { seat, scoring, price: price ? pricerFor(seed) : undefined };
        const reviewed = records.map((record) => flatMap(record, reviewer(tableFor(sides, seat), options, outcomes)));
        return {
          boards: reviewed.map((each) => (isLeft(each) ? { error: each.left } : each.right)),
          total: summariseReview(reviewed.flatMap((each) => (isLeft(each) ? [] : [each.right.summary]))),
        };
      }),
    );
  }),
);
