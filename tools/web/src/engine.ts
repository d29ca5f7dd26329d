// The page's side of its two workers: one for quick jobs, and one for solving, which can take seconds.
import type { Result } from "@bidbox/core";
import { failure } from "@bidbox/core/internal";
import { wrap } from "comlink";
import { isLeft } from "fp-ts/lib/Either.js";
import { useEffect, useState } from "preact/hooks";
import { type Answer, type Input, isSolving, type Job, type Question, type Systems } from "./engine-question.ts";
import { ENGINE_TYPE, ENGINE_URL } from "./engine-url.ts";
import type { Engine } from "./engine-worker.ts";

export type { Systems };

const withdrawn = (): Result<never> => failure("bad-request", "the question was withdrawn");
const unanswered = (): Result<never> =>
  failure("plugin-failed", "The answer could not be worked out. Check your connection, and try again.");

const startWorker = () => {
  const worker = new Worker(ENGINE_URL, { type: ENGINE_TYPE });
  return { worker, answer: wrap<Engine>(worker) };
};

/** A worker that answers in turn. It is started when needed, and again after it has failed or been ended. */
const queuedWorker = () => {
  let running: ReturnType<typeof startWorker> | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  const send = (question: Question, signal: AbortSignal | undefined): Promise<Result<unknown>> => {
    running ??= startWorker();
    const { worker, answer } = running;
    const answered = new AbortController();
    return new Promise<Result<unknown>>((settle) => {
      const end = (outcome: () => Result<never>) => (): void => {
        worker.terminate();
        running = undefined;
        settle(outcome());
      };
      const untilAnswered = { signal: answered.signal };
      // A busy worker hears no message: only ending it stops a solve.
      if (isSolving(question.job)) signal?.addEventListener("abort", end(withdrawn), untilAnswered);
      worker.addEventListener("error", end(unanswered), untilAnswered);
      answer(question).then(settle, (error: unknown) => {
        reportError(error);
        end(unanswered)();
      });
    }).finally(() => answered.abort());
  };

  return (question: Question, signal: AbortSignal | undefined): Promise<Result<unknown>> => {
    const answer = queue
      .then(async () => {
        const key = question.systems.spec.notes;
        const notes = key === undefined ? undefined : await (await import("./notes-store.ts")).storedNotes(key);
        if (notes && isLeft(notes)) return notes;
        return signal?.aborted ? withdrawn() : send({ ...question, notes: notes?.right }, signal);
      })
      .catch(unanswered);
    queue = answer;
    return answer;
  };
};

const [quick, solving] = [queuedWorker(), queuedWorker()];

/** A question whose signal is aborted before its turn costs nothing. A solve is stopped even when under way. */
export const ask = <J extends Job>(job: J, systems: Systems, input: Input<J>, signal?: AbortSignal) =>
  (isSolving(job) ? solving : quick)({ job, systems, input }, signal) as Promise<Answer<J>>;

/** The answer to this very question: undefined while it is awaited, or if there is no input. Inputs compare by value. */
export const useEngine = <J extends Job>(
  job: J,
  systems: Systems,
  input: Input<J> | undefined,
): Answer<J> | undefined => {
  const key = JSON.stringify([job, systems, input]);
  const [latest, setLatest] = useState<{ readonly key: string; readonly answer: Answer<J> }>();
  useEffect(() => {
    const wanted = new AbortController();
    if (input)
      void ask(job, systems, input, wanted.signal).then((answer) => {
        if (!wanted.signal.aborted) setLatest({ key, answer });
      });
    return () => wanted.abort();
  }, [key]);
  return latest?.key === key ? latest.answer : undefined;
};
