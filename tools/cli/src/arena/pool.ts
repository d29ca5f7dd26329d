import type { MatchBoard } from "@bidbox/arena";
import type { BidboxError, Result } from "@bidbox/core";
import { isLeft } from "fp-ts/lib/Either.js";
import { pMapIterable, pMapStop } from "p-map";
import { Piscina } from "piscina";
import { BACKLOG, inBatches } from "../batch/batches.ts";
import { clearProgress, showProgress } from "../io/terminal.ts";
import { stopWatchedPrograms, watchProgram } from "./process-trees.ts";
import type { Batch } from "./worker.ts";

/** A board that is searched takes a hundred times as long, so small batches keep the count moving and the threads level. */
const LARGEST_BATCH = { byRules: 100, searching: 4 };
/** Fewer boards are in flight as a batch ends, so it holds several times as many. */
const ROUNDS_IN_FLIGHT = 8;
/** Bidding makes much short-lived garbage, which a roomy nursery collects far more cheaply. */
const NURSERY_MB = 192;

/** Boards to be shared among worker threads. */
export interface Job<Setup, Answer> {
  readonly task: "play" | "audit" | "regret" | "rows";
  readonly setup: Setup;
  /** Each with its place in the run. They are taken only as they are needed. */
  readonly boards: Iterable<readonly [index: number, board: Result<MatchBoard>]>;
  /** How many there are, if that is known. */
  readonly count: number | undefined;
  readonly workers: number;
  readonly searches: boolean;
  /** How many boards a thread bids at once. */
  readonly inFlight?: number | undefined;
  /** Whether an answer means that no more boards should be started. */
  readonly isFatal: (answer: Answer) => boolean;
}

export function* boardsAt(
  indexes: Iterable<number>,
  boardAt: (index: number) => Result<MatchBoard>,
): Job<unknown, unknown>["boards"] {
  for (const index of indexes) yield [index, boardAt(index)];
}

const batchSize = ({ searches, count = Infinity, workers, inFlight = 1 }: Job<unknown, never>): number => {
  const share = count / workers;
  const least = inFlight > 1 ? Math.min(Math.ceil(share), ROUNDS_IN_FLIGHT * inFlight) : 1;
  return Math.max(least, Math.min(searches ? LARGEST_BATCH.searching : LARGEST_BATCH.byRules, Math.floor(share / 8)));
};

/** Runs a job, and hands on its batches' answers in order. Batches under way when it stops are still finished. */
export const streamJob = async <Setup, Answer>(
  job: Job<Setup, Answer>,
  take: (answer: Answer) => void,
): Promise<BidboxError | undefined> => {
  const pool = new Piscina<Batch<Setup>, Answer>({
    filename: new URL("worker.cjs", import.meta.url).href,
    minThreads: 0,
    maxThreads: job.workers,
    idleTimeout: Infinity,
    atomics: "disabled",
    resourceLimits: { maxYoungGenerationSizeMb: NURSERY_MB },
  }).on("message", watchProgram);
  let [done, isStopped] = [0, false];
  let unread: BidboxError | undefined;
  let lost: BidboxError | undefined;

  function* sound(): Generator<readonly [index: number, board: MatchBoard]> {
    for (const [index, board] of job.boards) {
      if (isLeft(board)) unread = board.left;
      if (isLeft(board) || isStopped) return;
      yield [index, board.right];
    }
  }

  /** A batch that was lost with its thread has no answer. */
  const run = async (placed: readonly (readonly [number, MatchBoard])[]): Promise<readonly Answer[]> => {
    const batch = {
      setup: job.setup,
      indexes: placed.map(([index]) => index),
      boards: placed.map(([, board]) => board),
    };
    try {
      const answer = await pool.run(batch, { name: job.task });
      isStopped ||= job.isFatal(answer);
      done += placed.length;
      showProgress(done, "boards", job.count);
      return [answer];
    } catch (cause) {
      [lost, isStopped] = [{ code: "plugin-failed", message: `a worker failed: ${String(cause)}` }, true];
      return [];
    }
  };

  const batches = inBatches(sound(), () => batchSize(job));
  const limits = { concurrency: job.workers, backpressure: BACKLOG * job.workers };
  showProgress(0, "boards", job.count);
  try {
    for await (const answers of pMapIterable(batches, (batch) => (isStopped ? pMapStop : run(batch)), limits)) {
      for (const answer of answers) take(answer);
      showProgress(done, "boards", job.count);
    }
  } finally {
    clearProgress();
    stopWatchedPrograms();
    await pool.destroy();
  }
  return isStopped ? lost : unread;
};

/** Runs a job, and returns its batches' answers in order. */
export const runJob = async <Setup, Answer>(
  job: Job<Setup, Answer>,
): Promise<{ readonly answers: readonly Answer[]; readonly error: BidboxError | undefined }> => {
  const answers: Answer[] = [];
  const error = await streamJob(job, (answer) => answers.push(answer));
  return { answers, error };
};
