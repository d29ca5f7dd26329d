import { isatty } from "node:tty";
import type { MatchBoard } from "@bidbox/arena";
import type { BidboxError, Result } from "@bidbox/core";
import { isLeft } from "fp-ts/lib/Either.js";
import { Piscina } from "piscina";
import type { Batch } from "./worker.ts";

const LARGEST_BATCH = 100;
/** Bidding makes much short-lived garbage, which a roomy nursery collects far more cheaply. */
const NURSERY_MB = 192;

/** Boards to be shared among worker threads. */
export interface Job<Setup, Answer> {
  readonly task: "play" | "audit";
  readonly setup: Setup;
  readonly indexes: readonly number[];
  readonly boardAt: (index: number) => Result<MatchBoard>;
  readonly workers: number;
  /** Whether an answer means that no more boards should be started. */
  readonly isFatal: (answer: Answer) => boolean;
}

/** Runs a job, and returns its batches' answers in order. Batches under way when it stops are still finished. */
export const runJob = async <Setup, Answer>(
  job: Job<Setup, Answer>,
): Promise<{ readonly answers: readonly Answer[]; readonly error: BidboxError | undefined }> => {
  const size = Math.max(1, Math.min(LARGEST_BATCH, Math.floor(job.indexes.length / job.workers / 8)));
  const answers: Answer[] = [];
  let [started, done, isStopped] = [0, 0, false];
  let error: BidboxError | undefined;

  const nextBatch = (): Batch<Setup> => {
    const indexes = job.indexes.slice(started * size, ++started * size);
    const boards: MatchBoard[] = [];
    for (const index of indexes) {
      const board = job.boardAt(index);
      if (isLeft(board)) {
        [error, isStopped] = [board.left, true];
        break;
      }
      boards.push(board.right);
    }
    return { setup: job.setup, boards, indexes };
  };

  // One pool to a thread, so that each can be told to stop the programs it started.
  const lane = async (): Promise<void> => {
    const pool = new Piscina({
      filename: new URL("worker.cjs", import.meta.url).href,
      minThreads: 1,
      maxThreads: 1,
      atomics: "disabled",
      resourceLimits: { maxYoungGenerationSizeMb: NURSERY_MB },
    });
    try {
      while (!isStopped && started * size < job.indexes.length) {
        const place = started;
        const batch = nextBatch();
        const answer: Answer = await pool.run(batch, { name: job.task });
        answers[place] = answer;
        isStopped ||= job.isFatal(answer);
        done += batch.boards.length;
        if (isatty(2)) process.stderr.write(`\r${done} of ${job.indexes.length} boards`);
      }
      await pool.run(undefined, { name: "finish" });
    } catch (cause) {
      [error, isStopped] = [{ code: "plugin-failed", message: `a worker failed: ${String(cause)}` }, true];
    } finally {
      await pool.destroy();
    }
  };

  await Promise.all(Array.from({ length: Math.min(job.workers, job.indexes.length) }, lane));
  if (isatty(2)) process.stderr.write("\r\u001b[K");
  return { answers: answers.filter((answer) => answer !== undefined), error };
};
