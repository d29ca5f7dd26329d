import { type Either, flatMap, right, tryCatch } from "fp-ts/lib/Either.js";
import { useLayoutEffect, useState } from "preact/hooks";
import { decodeProgress, NO_PROGRESS, type Progress } from "./progress-record.ts";

const KEY = "bidbox-progress";

export type Fault = "damaged" | "newer" | "refused";
type Stored = Either<Fault, Progress>;

export interface ProgressStore {
  readonly stored: Stored;
  /** Does nothing to a record that cannot be read. */
  readonly update: (change: (progress: Progress) => Progress) => void;
  readonly erase: () => void;
}

const inStorage = <A>(use: (storage: Storage) => A): Either<Fault, A> =>
  tryCatch(
    () => use(localStorage),
    () => "refused",
  );

const load = (): Stored =>
  flatMap(
    inStorage((storage) => storage.getItem(KEY)),
    (text) => (text === null ? right(NO_PROGRESS) : decodeProgress(text)),
  );

const save = (progress: Progress): Stored =>
  flatMap(
    inStorage((storage) => storage.setItem(KEY, JSON.stringify(progress))),
    () => right(progress),
  );

/** A verdict may come after the view that asked for it has closed, and another has opened. */
const readers = new Set<(stored: Stored) => void>();
const tell = (stored: Stored): void => {
  for (const reader of readers) reader(stored);
};

/** The record is read again before each change, since another tab may have added to it. */
const update: ProgressStore["update"] = (change) => tell(flatMap(load(), (latest) => save(change(latest))));

export const useProgress = (): ProgressStore => {
  const [stored, setStored] = useState(load);
  useLayoutEffect(() => {
    const follow = (): void => setStored(load());
    readers.add(setStored);
    addEventListener("storage", follow);
    return () => {
      readers.delete(setStored);
      removeEventListener("storage", follow);
    };
  }, []);
  return { stored, update, erase: () => tell(save(NO_PROGRESS)) };
};
