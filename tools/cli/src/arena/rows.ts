import type { MatchBoard } from "@bidbox/arena";
import { looksAhead } from "@bidbox/arena/internal";
import { type BidboxError, boardConditions } from "@bidbox/core";
import { randomDeal } from "@bidbox/dealer";
import { isLeft, right } from "fp-ts/lib/Either.js";
import { freshSeed } from "../flags/boards.ts";
import { boardsToBid } from "../io/board-files.ts";
import { print, report } from "../io/terminal.ts";
import { checkSolver } from "./dds.ts";
import { type Job, streamJob } from "./pool.ts";
import { isProgram, playersFrom } from "./side.ts";
import type { Answered, RowsSetup } from "./worker.ts";

export interface RowFlags extends RowsSetup {
  readonly random?: number;
  readonly seed?: number;
  readonly workers: number;
}

function* randomBoards(count: number, seed: number): Generator<MatchBoard> {
  for (let index = 0; index < count; index++)
    yield { ...boardConditions(index + 1), board: index + 1, deal: randomDeal(seed, index) };
}

function* numbered(boards: Iterable<MatchBoard>): Job<unknown, unknown>["boards"] {
  let index = 0;
  for (const { board, dealer, vulnerable, deal, tricks } of boards)
    yield [index++, right({ board, dealer, vulnerable, deal, tricks })];
}

export const runRows = async (path: string, flags: RowFlags): Promise<void> => {
  const sides = await playersFrom(flags);
  if (isLeft(sides)) return report(sides.left);
  if (flags.prices && [flags.system, flags.opponents].some(isProgram))
    return report({ message: "--prices bids on by the rules, so it cannot be used with an exec: program" });
  const solvable = await checkSolver(flags);
  if (isLeft(solvable)) return report(solvable.left);
  const { ours, theirs = ours } = sides.right;
  const { random, seed } = flags;
  let failed: BidboxError | undefined;
  const error = await streamJob<RowFlags, Answered<string>>(
    {
      task: "rows",
      setup: flags,
      boards: numbered(random === undefined ? boardsToBid(path) : randomBoards(random, seed ?? freshSeed())),
      count: random,
      workers: flags.workers,
      searches: flags.prices === true || flags.outcome === true || [ours, theirs].some(looksAhead),
      inFlight: flags.inFlight,
      isFatal: (batch) => batch.error !== undefined,
    },
    (batch) => {
      // Rows end at the first board that fails, however far other threads had gone.
      if (!failed) print(batch.answers.join(""));
      failed ??= batch.error;
    },
  );
  const cause = failed ?? error;
  if (cause) report(cause);
};
