import { fileURLToPath } from "node:url";
import type { TrickSource } from "@bidbox/arena";
import { formatDeal, Notrump, parseDeal, type Result, SEATS, Spades } from "@bidbox/core";
import { failure } from "@bidbox/core/internal";
import { flatMap, isLeft, isRight, right } from "fp-ts/lib/Either.js";
import type { SolverFlags } from "../flags/solver.ts";
import { NOT_LOADED } from "./dds-library.ts";
import { lineProcess, stopLineProcesses } from "./line-process.ts";

const SLOWEST_SECONDS = 300;
const HOW_TO_INSTALL =
  'DDS cannot be loaded. On Debian or Ubuntu run "sudo apt-get install libdds0"; elsewhere build it and name the library in BIDBOX_DDS. Or use --solver embedded, which is as exact and slower';

const declarersTricks = (answer: string): Result<number> => {
  if (/^\d+$/.test(answer)) return right(13 - Number(answer));
  return failure(
    "no-solver",
    answer.startsWith(NOT_LOADED) ? `${HOW_TO_INSTALL}. It was ${answer}` : `DDS answered ${answer}`,
  );
};

/** The real DDS. If it cannot be loaded, questions go to `otherwise`, or fail without one. */
export const ddsSolver = (otherwise?: TrickSource): TrickSource => {
  const ask = lineProcess(
    [process.execPath, fileURLToPath(new URL("dds-child.cjs", import.meta.url))],
    "no-solver",
    SLOWEST_SECONDS,
  );
  let standIn: TrickSource | undefined;
  return async (board, declarer, strain) => {
    if (standIn) return standIn(board, declarer, strain);
    const leader = (SEATS.indexOf(declarer) + 1) % 4;
    const answer = await ask(`${strain === Notrump ? Notrump : Spades - strain} ${leader} ${formatDeal(board.deal)}`);
    if (isRight(answer) && answer.right.startsWith(NOT_LOADED)) standIn = otherwise;
    return standIn ? standIn(board, declarer, strain) : flatMap(answer, declarersTricks);
  };
};

/** Solved at once, so it shows cheaply whether DDS loads. */
const ONE_SUIT_EACH = "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432";

/** Refuses `--solver dds` if DDS does not load. Call it before this thread starts any program, since it ends them all. */
export const checkSolver = async ({ solver }: SolverFlags): Promise<Result<unknown>> => {
  if (solver !== "dds") return right(undefined);
  const deal = parseDeal(ONE_SUIT_EACH);
  if (isLeft(deal)) return deal;
  const board = { board: 1, dealer: "N", vulnerable: "None", deal: deal.right } as const;
  return ddsSolver()(board, "N", Spades).finally(stopLineProcesses);
};
