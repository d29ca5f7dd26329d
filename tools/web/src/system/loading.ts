import { useEffect, useMemo, useState } from "preact/hooks";
import type { Address } from "../address.ts";
import { type Choice, isStandard, standardChoice } from "../choice.ts";
import { deferred } from "../deferred.ts";

const NOT_LOADED = "The code that plays notes did not load. Check your connection, and reload.";

/** Builds any system, with the conventions beyond the standard preset's. */
export const wholeCatalogue = deferred(() => import("./choosing.ts"));

/** Fetches a choice's notes. Undefined if it has none. */
const completed = (choice: Choice): Promise<Choice> | undefined => {
  const { notes } = choice.spec;
  if (notes === undefined) return undefined;
  return import("./notes/playing.ts")
    .then(({ withStoredNotes }) => withStoredNotes(choice, notes))
    .catch(() => ({ ...choice, lack: NOT_LOADED }));
};

interface Loading {
  /** Undefined while the catalogue is awaited. */
  readonly choice: Choice | undefined;
  /** Until it is ready, the choice is good for editing but not for bidding. */
  readonly isReady: boolean;
  /** The catalogue is needed, and did not come. */
  readonly hasFailed: boolean;
}

/** The system that an address asks for. */
export const useChoice = (address: Address): Loading => {
  const { system, on, off, options, name, notes } = address;
  const { module, hasFailed } = wholeCatalogue.use(!isStandard(address), address);
  const build = isStandard(address) ? standardChoice : module?.choiceOf;
  const begun = useMemo(() => build?.(address), [build, system, on, off, options, name, notes]);
  const [latest, setLatest] = useState<Choice>();
  const whole = latest?.spec === begun?.spec ? latest : undefined;
  const isReady = begun !== undefined && (begun.spec.notes === undefined || (whole !== undefined && !whole.lack));
  // What was lacking is sought again at each step, since loading a file may have brought it.
  useEffect(() => {
    const wanted = new AbortController();
    if (begun && !isReady) void completed(begun)?.then((choice) => wanted.signal.aborted || setLatest(choice));
    return () => wanted.abort();
  }, [address, begun]);
  return { choice: whole ?? begun, isReady, hasFailed };
};
