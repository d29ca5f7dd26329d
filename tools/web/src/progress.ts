// Each change here can be made twice to no further effect, so no reload, undo or second tab can count a board again.
import type { BoardName, Missed, Outcome, Played, Progress } from "./progress-record.ts";

/** A missed board comes back after this many others, when its answer is no longer fresh. */
const GAP = 3;
const KEPT = { history: 1000, missed: 100, recent: 10 };

const boardsCounted = ({ topics }: Progress): number => topics.reduce((sum, { boards }) => sum + boards, 0);

/** The same cards are the same board, from any seat and in any system. */
const isBoard =
  (a: BoardName) =>
  (b: BoardName): boolean =>
    a.cards && b.cards
      ? a.cards === b.cards
      : (["system", "topic", "seed", "seat", "lesson"] as const).every((key) => a[key] === b[key]);

const without = <B extends BoardName>(boards: readonly B[], board: BoardName): readonly B[] =>
  boards.filter((other) => !isBoard(board)(other));

export const playedAs = ({ history }: Progress, board: BoardName): Played | undefined => history.find(isBoard(board));

/** Notes the student's calls on a board. One that `wasDecided` before it came here, as in a link, is never counted. */
export const withCalls = (progress: Progress, board: BoardName, mine: string, wasDecided: boolean): Progress => {
  const ifNew = wasDecided ? "uncounted" : "open";
  const outcome = playedAs(progress, board)?.outcome ?? (progress.missed.some(isBoard(board)) ? "missed" : ifNew);
  return {
    ...progress,
    history: [{ ...board, mine, outcome }, ...without(progress.history, board)].slice(0, KEPT.history),
  };
};

const withOutcome = (progress: Progress, board: BoardName, outcome: Outcome): Progress => ({
  ...progress,
  history: progress.history.map((played) => (isBoard(board)(played) ? { ...played, outcome } : played)),
});

const withMiss = (progress: Progress, board: BoardName, retry: number): Progress => ({
  ...withOutcome(progress, board, "missed"),
  missed: [...without(progress.missed, board), { ...board, due: boardsCounted(progress) + GAP, retry }].slice(
    -KEPT.missed,
  ),
});

const withCount = (progress: Progress, topic: string, isRight: boolean): Progress => {
  const before = progress.topics.find((tally) => tally.topic === topic) ?? { boards: 0, right: 0, recent: [] };
  const tally = {
    topic,
    boards: before.boards + 1,
    right: before.right + Number(isRight),
    recent: [...before.recent, isRight].slice(-KEPT.recent),
  };
  return { ...progress, topics: [tally, ...progress.topics.filter((other) => other.topic !== topic)] };
};

/** The first verdict on a board counts it. After that, only the first on its next `retry` changes anything. */
export const withVerdict = (progress: Progress, board: BoardName, retry: number, isRight: boolean): Progress => {
  if (playedAs(progress, board)?.outcome === "open") {
    const counted = withCount(progress, board.topic, isRight);
    return isRight ? withOutcome(counted, board, "right") : withMiss(counted, board, retry + 1);
  }
  if (progress.missed.find(isBoard(board))?.retry !== retry) return progress;
  return isRight
    ? { ...withOutcome(progress, board, "mended"), missed: without(progress.missed, board) }
    : withMiss(progress, board, retry + 1);
};

/** The missed board that should follow this one, if one of its topic and seat has waited long enough. */
export const dueAfter = (progress: Progress, board: BoardName): Missed | undefined =>
  without(progress.missed, board).find(
    ({ system, topic, seat, due }) =>
      system === board.system && topic === board.topic && seat === board.seat && due <= boardsCounted(progress),
  );
