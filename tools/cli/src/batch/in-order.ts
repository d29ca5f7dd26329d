import { setImmediate } from "node:timers/promises";
import { type Either, isLeft } from "fp-ts/lib/Either.js";
import { pMapIterable } from "p-map";
import type { Piscina } from "piscina";
import { readsOnlyFiles } from "../io/inputs.ts";
import { clearProgress, type Remark, report, say } from "../io/terminal.ts";
import { BACKLOG, inBatches } from "./batches.ts";
import { type Task, workThrough } from "./task.ts";

/** Until then, starting threads would cost more than it saves. */
const ALONE_MS = 1500;
const BATCH = { ms: 50, mostEntries: 100 };
/** A thread holds its next batches, since this one cannot hand any out while it works. */
const BATCHES_A_THREAD = 3;

export interface Threads {
  /** How many, counting the main one. */
  readonly workers: number;
  /** Whether the user chose that number, so that they start at once. */
  readonly areAskedFor: boolean;
}

const startPool = async (threads: number): Promise<Piscina> =>
  new (await import("piscina")).Piscina({
    filename: new URL("batch-worker.cjs", import.meta.url).href,
    minThreads: 0,
    maxThreads: threads,
    idleTimeout: 60_000,
    concurrentTasksPerWorker: BATCHES_A_THREAD,
  });

/**
 * Does a task for each entry, and hands on the answers in order, each with the count so far. A long run is shared
 * with other threads, unless reading ahead could block on a pipe whose writer waits for an answer. An asynchronous
 * source never blocks, and is shared an entry at a time. Says whether the task could be prepared.
 */
export const runInOrder = async <Flags, Item, Answer>(
  task: Task<Flags, Item, Answer>,
  flags: Flags,
  source: Iterable<Either<Remark, Item>> | AsyncIterable<Either<Remark, Item>>,
  { workers, areAskedFor }: Threads,
  take: (answer: Answer, done: number) => void | Promise<void>,
): Promise<boolean> => {
  type Answers = readonly Either<Remark, Answer>[];
  const work = await task.prepare(flags);
  if (isLeft(work)) {
    report(work.left);
    return false;
  }
  const sharesFrom = performance.now() + (areAskedFor ? 0 : ALONE_MS);
  const largest = Symbol.asyncIterator in source ? 1 : BATCH.mostEntries;
  const room = BATCHES_A_THREAD * (workers - 1);
  let [size, sent, done] = [1, 0, 0];
  const batches = inBatches(source, () => size);

  const handOn = async (answers: Answers): Promise<void> => {
    for (const answer of answers)
      if (isLeft(answer)) say(answer.left);
      else await take(answer.right, ++done);
  };
  const share = async (pool: Piscina, entries: readonly Either<Remark, Item>[]): Promise<Answers> => {
    if (sent < room) {
      sent++;
      return pool.run([flags, entries], { name: task.name }).finally(() => sent--);
    }
    const start = performance.now();
    const answers = await workThrough(work.right, entries);
    size = Math.min(largest, Math.ceil((entries.length * BATCH.ms) / (performance.now() - start)));
    // The other threads' answers come in between this one's batches.
    return setImmediate(answers);
  };

  for await (const entries of batches) {
    await handOn(await workThrough(work.right, entries));
    if (workers === 1 || !readsOnlyFiles() || performance.now() < sharesFrom) continue;
    // All the remaining batches are taken below, so this is the last round.
    const pool = await startPool(workers - 1);
    const limits = { concurrency: room + 1, backpressure: BACKLOG * workers };
    try {
      for await (const answers of pMapIterable(batches, (rest) => share(pool, rest), limits)) await handOn(answers);
    } finally {
      await pool.destroy();
    }
  }
  clearProgress();
  return true;
};
