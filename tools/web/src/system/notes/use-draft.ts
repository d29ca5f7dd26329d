import { isRight } from "fp-ts/lib/Either.js";
import { useEffect, useRef, useState } from "preact/hooks";
import { shelfNow } from "../shelf/store.ts";
import type { Systems } from "../shelf/use-shelf.ts";
import { type Draft, draftOf, writtenOf } from "./draft.ts";
import { keepDraft, keptNotes, newDraftKey } from "./draft-store.ts";

const TYPED = "Edited the notes";
const NONE = draftOf("");

export interface Drafting {
  /** Undefined while it is fetched. */
  readonly draft: Draft | undefined;
  /** The system has a draft that this browser has lost. */
  readonly isLost: boolean;
  readonly isUnstored: boolean;
  /** A run of typing is one change for Undo. A change with a name stands by itself. */
  readonly write: (draft: Draft, what?: string) => void;
}

/** The open system's draft, or else the notes that it plays. */
export const useDraft = ({ shown, edit }: Systems): Drafting => {
  const key = shown.draft ?? shown.address.notes;
  const [held, hold] = useState({ key: "", draft: NONE, isLost: false });
  const [isUnstored, setUnstored] = useState(false);
  // Only the tab that began a draft writes over it. Another begins its own, and Undo has both.
  const own = useRef<string>();
  const latest = useRef(held);
  latest.current = held;

  useEffect(() => {
    const wanted = new AbortController();
    const fetch = async (): Promise<void> => {
      if (key === "" || (key === own.current && key === latest.current.key)) return;
      const kept = await keptNotes(key);
      const notes = isRight(kept) ? kept : await keptNotes(shown.address.notes);
      const draft = isRight(notes) ? draftOf(notes.right) : NONE;
      if (!wanted.signal.aborted) hold({ key, draft, isLost: shown.draft !== undefined && notes !== kept });
    };
    void fetch();
    addEventListener("focus", () => void fetch(), wanted);
    return () => wanted.abort();
  }, [key, shown.address.name]);

  const write: Drafting["write"] = (draft, what = TYPED) => {
    const { past, future } = shelfNow().shelf;
    const last = future.length === 0 ? past.at(-1) : undefined;
    const run = what === TYPED && last?.what === TYPED && last.after?.draft === own.current ? own.current : undefined;
    const next = run === key ? key : newDraftKey();
    void keepDraft(next, writtenOf(draft)).then((isStored) => setUnstored(!isStored));
    own.current = next;
    if (next !== key) edit(what, {}, { draft: next });
    hold({ key: next, draft, isLost: false });
  };
  const isHeld = held.key === key;
  return {
    draft: key === "" ? NONE : isHeld ? held.draft : undefined,
    isLost: isHeld && held.isLost,
    isUnstored,
    write,
  };
};
