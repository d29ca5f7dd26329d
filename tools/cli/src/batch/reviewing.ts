import {
  type BoardSummary,
  type Cost,
  type ReviewedCall,
  type ReviewSummary,
  reviewBoard,
  summariseBoard,
} from "@bidbox/coach";
import { gainsInWords, type Outcomes, outcomesOf } from "@bidbox/coach/internal";
import { parseSeat, type Result } from "@bidbox/core";
import { wholeDeal } from "@bidbox/core/internal";
import { type Board, formatText } from "@bidbox/formats";
import { priceCalls } from "@bidbox/prices";
import { bind, bindTo, flatMap, isLeft, left, right } from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import { ifGiven } from "../flags/boards.ts";
import { type SidesFlags, sidesFrom, tableFor } from "../flags/opponents.ts";
import type { ScoringFlags } from "../flags/scoring.ts";
import type { SolverFlags } from "../flags/solver.ts";
import type { PlacedBoard } from "../io/board-files.ts";
import { outcomeLines } from "./outcome-lines.ts";
import { tableSolver } from "./tables.ts";
import type { Task } from "./task.ts";

export interface ReviewFlags extends SidesFlags, ScoringFlags, SolverFlags {
  readonly format: "text" | "jsonl";
  readonly seat?: string;
  readonly prices: boolean;
}

const TOPICS_SHOWN = 5;

const costText = ({ severity, amount, scoring }: Cost): string =>
  amount === 0
    ? `${severity}, no cost measured`
    : `${severity}, about ${amount.toFixed(1)}${scoring === "MP" ? "% of a top" : " IMPs"}`;

const verdictText = ({ grade, cost, reason, unjudged }: ReviewedCall): string => {
  if (grade === "best") return "the system's choice";
  return `${unjudged ? "not graded" : grade}${cost && grade === "wrong" ? ` (${costText(cost)})` : ""}: ${reason}`;
};

const costLine = ({ plain, doubled, scoring }: Cost): string =>
  `       By estimated tricks, it ${gainsInWords(-plain, -doubled, scoring)}`;

const gradeLines = (graded: ReviewedCall): readonly string[] => [
  `${graded.seat} ${graded.call.padEnd(5)}${verdictText(graded)}`,
  ...(graded.alert === undefined
    ? []
    : [`       ${graded.alert ? `Explained at the table: ${graded.alert}` : "Alerted at the table"}`]),
  ...(graded.meaning ? [`       Meaning: ${graded.meaning}`] : []),
  ...(graded.cost ? [costLine(graded.cost)] : []),
];

export const lessonLines = ({ boards, grades, costliest, topics }: ReviewSummary): readonly string[] => [
  `Calls: ${grades.best} best, ${grades.acceptable} acceptable, ${grades.wrong} wrong`,
  ...costliest.map(
    ({ board, seat, call, best, cost }) =>
      `${cost ? "Costly" : "Wrong"}: ${boards > 1 ? `board ${board}, ` : ""}${call} by ${seat} in place of ${best}${cost ? ` (${costText(cost)})` : ""}`,
  ),
  ...(costliest.some(({ cost }) => cost) ? ["Costs rest on estimated tricks."] : []),
  ...(topics.length > 0
    ? [
        `To study: ${topics
          .slice(0, TOPICS_SHOWN)
          .map(({ topic, calls }) => (calls > 1 ? `${topic} (${calls} calls)` : topic))
          .join(", ")}`,
      ]
    : []),
];

const contractLine = ({ contract, systemContract }: BoardSummary): string =>
  `Contract: ${contract ?? "unfinished"}${systemContract ? `. With the system's calls: ${systemContract}` : ""}`;

/** Grades the calls of a board, and writes them. */
export const reviewing: Task<ReviewFlags, PlacedBoard, { readonly text: string; readonly summary: BoardSummary }> = {
  name: "review",
  prepare: async (flags) => {
    const sides = await sidesFrom(flags);
    if (isLeft(sides)) return sides;
    const seat = ifGiven(flags.seat, parseSeat);
    if (isLeft(seat)) return seat;
    const table = tableFor(sides.right, seat.right);
    const price: typeof priceCalls = (at, hand, auction, asked) =>
      priceCalls(at, hand, auction, { ...asked, seed: flags.searchSeed });
    const options = { seat: seat.right, scoring: flags.scoring, price: flags.prices ? price : undefined };
    const solve = await tableSolver(flags);
    if (isLeft(solve)) return solve;
    const outcomesOn = async (board: Board): Promise<Result<Outcomes | null>> => {
      const deal = wholeDeal(board.deal);
      if (isLeft(deal)) return right(null);
      const tricks = board.tricks ? right(board.tricks) : await solve.right(deal.right);
      return flatMap(tricks, (solved) => outcomesOf(table, board, solved, flags.scoring));
    };
    return right(async ([board, place]) => {
      const exact = await outcomesOn(board);
      const reviewed = pipe(
        reviewBoard(table, board, options),
        bindTo("calls"),
        bind("summary", ({ calls }) => summariseBoard(table, board, calls, flags.scoring)),
        bind("outcomes", () => exact),
      );
      if (isLeft(reviewed)) return left({ message: `${place}: ${reviewed.left.message}`, isFault: true });
      const { calls, summary, outcomes } = reviewed.right;
      const lines = [
        ...calls.flatMap(gradeLines),
        "",
        contractLine(summary),
        ...(outcomes ? outcomeLines(outcomes) : []),
        ...lessonLines(summary),
      ];
      const text =
        flags.format === "text"
          ? `${formatText(board)}${lines.join("\n")}\n\n`
          : `${JSON.stringify({ board: board.board, calls, summary, outcomes })}\n`;
      return right({ text, summary });
    });
  },
};
