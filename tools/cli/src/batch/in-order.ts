import { setImmediate } from "node:timers/promises";
import { type Either, isLeft } from "fp-ts/lib/Either.js";
import type { Piscina } from "piscina";
import { readsOnlyFiles } from "../io/inputs.ts";
import { type Remark, report, say } from "../io/terminal.ts";
import { type Task, workThrough } from "./task.ts";

/** Until then, starting threads would cost more than it saves. */
const ALONE_MS = 1500;
const BATCH = { ms: 50, mostEntries: 100 };
/** A thread holds its next batches, since this one cannot hand any out while it works. */
const BATCHES_A_THREAD = 3;
/** How many batches for each thread may wait on an earlier one. */
const BACKLOG = 16;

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

const nextBatch = <A>(source: Iterator<A>, size: number): readonly A[] => {
  const batch: A[] = [];
  while (batch.length < size) {
    const next = source.next();
    if (next.done) break;
    batch.push(next.value);
  }
  return batch;
};

const firstIfDone = <A>(waiting: readonly Promise<A>[]): Promise<A | undefined> =>
  Promise.race([...waiting.slice(0, 1), Promise.resolve(undefined)]);

/**
 * Does a task for each entry, and hands on the answers in order. A long run is shared with other threads, unless it
 * reads a pipe, whose writer may be waiting for an answer. Says whether the task could be prepared.
 */
export const runInOrder = async <Flags, Item, Answer>(
  task: Task<Flags, Item, Answer>,
  flags: Flags,
  source: Iterator<Either<Remark, Item>>,
  { workers, areAskedFor }: Threads,
  take: (answer: Answer) => void,
): Promise<boolean> => {
  type Answers = readonly Either<Remark, Answer>[];
  const work = await task.prepare(flags);
  if (isLeft(work)) {
    report(work.left);
    return false;
  }
  const handOn = (answers: Answers): void => {
    for (const answer of answers)
      if (isLeft(answer)) say(answer.left);
      else take(answer.right);
  };

  const sharesFrom = performance.now() + (areAskedFor ? 0 : ALONE_MS);
  do {
    const entries = nextBatch(source, 1);
    if (entries.length === 0) return true;
    handOn(await workThrough(work.right, entries));
  } while (workers === 1 || !readsOnlyFiles() || performance.now() < sharesFrom);

  const pool = await startPool(workers - 1);
  const waiting: Promise<Answers>[] = [];
  let [size, sent] = [1, 0];
  const send = (entries: readonly Either<Remark, Item>[]): Promise<Answers> => {
    const answers: Promise<Answers> = pool.run([flags, entries], { name: task.name });
    sent++;
    // A failure is thrown when its batch's turn comes.
    void answers.catch(() => undefined).then(() => sent--);
    return answers;
  };
  const doHere = async (entries: readonly Either<Remark, Item>[]): Promise<Answers> => {
    const start = performance.now();
    const answers = await workThrough(work.right, entries);
    size = Math.min(BATCH.mostEntries, Math.ceil((size * BATCH.ms) / (performance.now() - start)));
    return setImmediate(answers);
  };
  try {
    for (let entries = nextBatch(source, size); entries.length > 0; entries = nextBatch(source, size)) {
      const hasRoom = sent < BATCHES_A_THREAD * (workers - 1);
      waiting.push(hasRoom ? send(entries) : Promise.resolve(await doHere(entries)));
      for (const answers of waiting.splice(0, waiting.length - BACKLOG * workers)) handOn(await answers);
      // Whatever is ready goes out now, so that slow boards show progress.
      for (let ready = await firstIfDone(waiting); ready; ready = await firstIfDone(waiting)) {
        void waiting.shift();
        handOn(ready);
      }
    }
    for (const answers of waiting) handOn(await answers);
    return true;
  } finally {
    await pool.destroy();
  }
};
