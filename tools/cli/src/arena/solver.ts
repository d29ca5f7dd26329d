import type { TrickSource } from "@bidbox/arena";
import { embeddedTricks } from "@bidbox/arena/internal";
import { formatDeal } from "@bidbox/core";
import { isRight, right } from "fp-ts/lib/Either.js";
import type { SolverFlags } from "../flags/solver.ts";
import { ddsSolver } from "./dds.ts";
import { cacheFolder, solverCache } from "./solver-cache.ts";

export { withTricks } from "@bidbox/arena";
export { checkSolver } from "./dds.ts";

/** The chosen solver, or else DDS if it loads, with every answer kept on disk. */
export const solverFor = ({ solver }: SolverFlags): TrickSource => {
  const solve = solver === "embedded" ? embeddedTricks : ddsSolver(solver === "dds" ? undefined : embeddedTricks);
  const cache = solverCache(cacheFolder(process.env));
  return async (board, declarer, strain) => {
    const question = { version: 1, deal: formatDeal(board.deal), declarer, strain } as const;
    const known = cache.recall(question);
    if (known !== undefined) return right(known);
    const tricks = await solve(board, declarer, strain);
    if (isRight(tricks)) cache.remember({ ...question, tricks: tricks.right });
    return tricks;
  };
};
