import { wholeDeal } from "@bidbox/core/internal";
import { formatText } from "@bidbox/formats";
import { solutionText, withSolution } from "@bidbox/formats/internal";
import { isLeft, right } from "fp-ts/lib/Either.js";
import { WRITERS } from "../flags/boards.ts";
import type { SolverFlags } from "../flags/solver.ts";
import type { PlacedBoard } from "../io/board-files.ts";
import { tableSolver } from "./tables.ts";
import type { Task } from "./task.ts";

export interface SolveFlags extends SolverFlags {
  readonly format: "text" | "pbn" | "jsonl";
}

/** Writes a board with its table and par. One that cannot be solved is written as it came, with the fault. */
export const solving: Task<SolveFlags, PlacedBoard, { readonly text: string; readonly fault?: string }> = {
  name: "solve",
  prepare: async (flags) => {
    const solve = await tableSolver(flags);
    if (isLeft(solve)) return solve;
    const write = WRITERS[flags.format];
    return right(async ([board, place]) => {
      if (board.isPage) return right({ text: write(board) });
      const deal = wholeDeal(board.deal);
      const tricks = isLeft(deal) ? deal : await solve.right(deal.right);
      if (isLeft(tricks))
        return right({
          text: write(board),
          fault: `${place}: board ${board.board} cannot be solved: ${tricks.left.message}`,
        });
      return right({
        text:
          flags.format === "text"
            ? formatText(board) + solutionText(board, tricks.right)
            : write(withSolution(board, tricks.right)),
      });
    });
  },
};
