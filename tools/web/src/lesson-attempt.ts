import type { Grade } from "@bidbox/coach";
import type { Call, Result } from "@bidbox/core";
import { exists, isRight } from "fp-ts/lib/Either.js";
import type { Spec } from "./address.ts";
import { textOf } from "./addressed-lesson.ts";
import { useGrades } from "./grading.ts";
import { isOver, type Lesson } from "./lesson.ts";
import { playedAs, withCalls, withVerdict } from "./progress.ts";
import type { BoardName, Outcome } from "./progress-record.ts";
import type { ProgressStore } from "./progress-store.ts";

/** Where an attempt is recorded. `retry` is 0 for a first one. */
export interface Ledger {
  readonly store: ProgressStore;
  readonly name: BoardName;
  readonly retry: number;
  readonly isPlain: boolean;
}

export interface Attempt {
  readonly grades: Result<readonly Grade[]> | undefined;
  /** How the board stands in the progress record, if it is there. */
  readonly outcome: Outcome | undefined;
  readonly noteCalls: (calls: readonly Call[]) => void;
  readonly noteTold: () => void;
}

const hasMistake = (grades: readonly Grade[]): boolean => grades.some(({ grade }) => grade === "wrong");

/** Grades the calls on show. An attempt is decided at a wrong call, at a call given away, or at the end. */
export const useAttempt = (spec: Spec, lesson: Lesson, { store, name, retry, isPlain }: Ledger): Attempt => {
  const mine = lesson.mine.map(({ call }) => call);
  const played = isRight(store.stored) ? playedAs(store.stored.right, name) : undefined;
  const decide = (isWellBid: boolean): void =>
    store.update((progress) => withVerdict(progress, name, retry, isWellBid));
  const grades = useGrades(spec, lesson, (graded) => {
    // Calls that only a link has made are not the student's.
    if (played?.mine === textOf(mine) && (hasMistake(graded) || isOver(lesson))) decide(!hasMistake(graded));
  });
  const wasDecided = isPlain || isOver(lesson) || (grades !== undefined && exists(hasMistake)(grades));
  const noteCalls = (calls: readonly Call[]): void =>
    store.update((progress) => withCalls(progress, name, textOf(calls), wasDecided));
  const noteTold = (): void => {
    noteCalls(mine);
    decide(false);
  };
  return { grades, outcome: played?.outcome, noteCalls, noteTold };
};
