import type { Deal, Result } from "@bidbox/core";
import { isLeft, right } from "fp-ts/lib/Either.js";
import type { SolverFlags } from "../flags/solver.ts";

/** Solves whole tables. If DDS is asked for and absent, that is said before any board is read. */
export const tableSolver = async (
  flags: SolverFlags,
): Promise<Result<(deal: Deal) => Promise<Result<readonly number[]>>>> => {
  const { checkSolver, solverFor, withTricks } = await import("../arena/solver.ts");
  const loads = await checkSolver(flags);
  if (isLeft(loads)) return loads;
  const solve = solverFor(flags);
  return right(async (deal) => {
    const solved = await withTricks({ board: 1, dealer: "N", vulnerable: "None", deal }, solve);
    return isLeft(solved) ? solved : right(solved.right.tricks);
  });
};

/** Ends this thread's DDS, which would keep the command alive. */
export const stopSolving = async (): Promise<void> => (await import("../arena/line-process.ts")).stopLineProcesses();
