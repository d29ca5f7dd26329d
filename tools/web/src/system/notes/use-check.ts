import type { Result } from "@bidbox/core";
import { useEffect, useState } from "preact/hooks";
import type { Spec } from "../../address.ts";
import { ask } from "../../engine.ts";
import type { Checked } from "./checking.ts";
import { type Draft, isBlank, writtenOf } from "./draft.ts";

const PAUSE_MS = 250;

export const check = (played: Spec, draft: Draft, signal?: AbortSignal): Promise<Result<Checked>> => {
  const spec = { ...played, notes: undefined };
  return ask("notes", { spec }, { spec, notes: writtenOf(draft) }, signal);
};

/** Checks a draft at each pause in typing. The last answer stays until the next one comes. */
export const useCheck = (
  spec: Spec,
  draft: Draft | undefined,
): { readonly checked: Result<Checked> | undefined; readonly isFresh: boolean } => {
  const [latest, setLatest] = useState<{ readonly draft: Draft; readonly checked: Result<Checked> }>();
  const isWanted = draft !== undefined && !isBlank(draft);
  useEffect(() => {
    if (!isWanted) return setLatest(undefined);
    const wanted = new AbortController();
    const run = async (): Promise<void> => {
      const checked = await check(spec, draft, wanted.signal);
      if (!wanted.signal.aborted) setLatest({ draft, checked });
    };
    const timer = setTimeout(() => void run(), PAUSE_MS);
    return () => {
      clearTimeout(timer);
      wanted.abort();
    };
  }, [spec, draft]);
  return { checked: isWanted ? latest?.checked : undefined, isFresh: latest?.draft === draft };
};
