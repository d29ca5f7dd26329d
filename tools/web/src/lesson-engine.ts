// A visitor's first board needs no worker, so the code that talks to one is left out of the first load.
import type { Result } from "@bidbox/core";
import { failure } from "@bidbox/core/internal";
import { useEffect, useState } from "preact/hooks";
import type { Spec } from "./address.ts";
import type { Answer, Input, Job } from "./engine-question.ts";
import type { BoardOrder } from "./lesson-dealing.ts";

export const askEngine = <J extends Job>(job: J, spec: Spec, input: Input<J>, signal?: AbortSignal) =>
  import("./engine.ts").then(
    ({ ask }): Promise<Answer<J>> => ask(job, { spec }, input, signal),
    () => failure("plugin-failed", "This part of the page did not load. Check your connection, and reload."),
  );

/** The cards that the worker deals for an order, as an address holds them. Undefined until they come. */
export const useDealt = (spec: Spec, order: BoardOrder | undefined): Result<string> | undefined => {
  const key = JSON.stringify([spec, order]);
  const [latest, setLatest] = useState<{ readonly key: string; readonly cards: Result<string> }>();
  useEffect(() => {
    const wanted = new AbortController();
    if (order)
      void askEngine("deal", spec, order, wanted.signal).then(
        (cards) => wanted.signal.aborted || setLatest({ key, cards }),
      );
    return () => wanted.abort();
  }, [key]);
  return latest?.key === key ? latest.cards : undefined;
};
