// The page's side of the worker, which prices calls and solves deals. engine-jobs.ts lists what it can be asked.
import type { Result, Seat } from "@bidbox/core";
import { failure } from "@bidbox/core/internal";
import { isLeft } from "fp-ts/lib/Either.js";
import { useEffect, useState } from "preact/hooks";
import type { Spec } from "./address.ts";
import type { Answer, Input, Job } from "./engine-jobs.ts";
import { ENGINE_TYPE, ENGINE_URL } from "./engine-url.ts";
import type { WrittenNotes } from "./notes-store.ts";

/** Who plays what. Without `opponents`, everyone plays `spec`. */
export interface Systems {
  readonly spec: Spec;
  readonly opponents?: Spec | undefined;
  /** A seat of the side that plays `spec`; by default South. */
  readonly seat?: Seat | undefined;
}

export interface Question<J extends Job> {
  readonly job: J;
  readonly systems: Systems;
  readonly input: Input<J>;
  /** The notes that `systems.spec` names. A worker of a page opened from disk cannot read the store. */
  readonly notes?: WrittenNotes | undefined;
}

let worker: Worker | undefined;
let queue: Promise<unknown> = Promise.resolve();

const withdrawn = (): Result<never> => failure("bad-request", "the question was withdrawn");

const dismissWorker = (): void => {
  worker?.terminate();
  worker = undefined;
};

const send = (question: Question<Job>, signal?: AbortSignal): Promise<Result<unknown>> =>
  new Promise((settle) => {
    if (signal?.aborted) return settle(withdrawn());
    const resolve = (answer: Result<unknown>): void => {
      signal?.removeEventListener("abort", stop);
      settle(answer);
    };
    const stop = (): void => {
      dismissWorker();
      resolve(withdrawn());
    };
    // A solve can be long, and a busy worker hears no message: only ending it frees the queue.
    if (question.job === "values" || question.job === "makeable") signal?.addEventListener("abort", stop);
    worker ??= new Worker(ENGINE_URL, { type: ENGINE_TYPE });
    worker.onmessage = ({ data }: MessageEvent<Result<unknown>>) => resolve(data);
    worker.onerror = () => {
      dismissWorker();
      resolve(failure("plugin-failed", "The answer could not be worked out. Check your connection, and try again."));
    };
    worker.postMessage(question);
  });

const sendWithNotes = async (question: Question<Job>, signal?: AbortSignal): Promise<Result<unknown>> => {
  const key = question.systems.spec.notes;
  if (key === undefined) return send(question, signal);
  const notes = await (await import("./notes-store.ts")).storedNotes(key);
  return isLeft(notes) ? notes : send({ ...question, notes: notes.right }, signal);
};

/** Questions are answered in turn. One whose signal is aborted before its turn costs nothing. */
export const ask = <J extends Job>(job: J, systems: Systems, input: Input<J>, signal?: AbortSignal) => {
  const answer = queue.then(() => (signal?.aborted ? withdrawn() : sendWithNotes({ job, systems, input }, signal)));
  queue = answer.catch(() => undefined);
  return answer as Promise<Answer<J>>;
};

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
