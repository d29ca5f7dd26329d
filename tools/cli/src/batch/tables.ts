import { type Deal, parseDeal, type Result, SEATS, Spades, STRAINS } from "@bidbox/core";
import { isLeft, right } from "fp-ts/lib/Either.js";
import type { SolverFlags } from "../flags/solver.ts";

/** Solved at once, so it shows cheaply whether DDS loads. */
const ONE_SUIT_EACH = "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432";

/** Partners usually take the same tricks, so each is solved straight after the other. */
const SOLVING_ORDER = ["N", "S", "E", "W"] as const;

const asBoard = (deal: Deal) => ({ board: 1, dealer: "N", vulnerable: "None", deal }) as const;

/** Solves whole tables. If DDS is asked for and absent, that is said before any board is read. */
export const tableSolver = async (
  flags: SolverFlags,
): Promise<Result<(deal: Deal) => Promise<Result<readonly number[]>>>> => {
  if (flags.solver === "dds") {
    const deal = parseDeal(ONE_SUIT_EACH);
    const tried = isLeft(deal)
      ? deal
      : await (await import("../arena/dds.ts")).ddsSolver()(asBoard(deal.right), "N", Spades);
    if (isLeft(tried)) return tried;
  }
  const solve = (await import("../arena/solver.ts")).solverFor(flags);
  return right(async (deal) => {
    const table = new Array<number>(20).fill(0);
    for (const strain of STRAINS)
      for (const declarer of SOLVING_ORDER) {
        const tricks = await solve(asBoard(deal), declarer, strain);
        if (isLeft(tricks)) return tricks;
        table[5 * SEATS.indexOf(declarer) + strain] = tricks.right;
      }
    return right(table);
  });
};

/** Ends this thread's DDS, which would keep the command alive. */
export const stopSolving = async (): Promise<void> => (await import("../arena/line-process.ts")).stopLineProcesses();
