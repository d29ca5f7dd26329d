import type { Grade } from "@bidbox/coach";
import type { Result } from "@bidbox/core";
import { isLeft, sequenceArray } from "fp-ts/lib/Either.js";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Spec } from "./address.ts";
import { ask } from "./engine.ts";
import type { Lesson } from "./lesson.ts";

/**
 * The priced grades of the student's calls on one board, undefined while they are awaited. The table, the result and
 * the progress record all go by these. `onGraded` hears of them even if the student has moved on by then.
 */
export const useGrades = (
  spec: Spec,
  { board, seat, auction, mine }: Lesson,
  onGraded: (grades: readonly Grade[]) => void,
): Result<readonly Grade[]> | undefined => {
  const asked = useMemo(() => new Map<string, Promise<Result<Grade>>>(), []);
  const [latest, setLatest] = useState<{ readonly key: string; readonly grades: Result<readonly Grade[]> }>();
  const key = auction.calls.join();
  const gradeOf = async ({ turn, call }: Lesson["mine"][number]): Promise<Result<Grade>> => {
    const calls = auction.calls.slice(0, turn);
    const id = [...calls, call].join();
    const answer =
      asked.get(id) ?? ask("grade", { spec }, { hand: board.deal[seat], auction: { ...auction, calls }, call });
    asked.set(id, answer);
    // A lost connection may come back.
    if (isLeft(await answer)) asked.delete(id);
    return answer;
  };
  useLayoutEffect(() => {
    const shown = new AbortController();
    void Promise.all(mine.map(gradeOf)).then((each) => {
      const grades = sequenceArray(each);
      if (!isLeft(grades)) onGraded(grades.right);
      if (!shown.signal.aborted) setLatest({ key, grades });
    });
    return () => shown.abort();
  }, [key]);
  return latest?.key === key ? latest.grades : undefined;
};
