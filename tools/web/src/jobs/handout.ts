import { formatHandout, type LessonBoard } from "@bidbox/coach";
import type { Result, Seat } from "@bidbox/core";
import { lessonDealer, type TopicOptions } from "@bidbox/dealer";
import { bidLessonBoard, findTopic } from "@bidbox/dealer/internal";
import type { Table } from "@bidbox/router";
import { flatMap, map, traverseArray } from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import { makeBy } from "fp-ts/lib/ReadonlyArray.js";

export interface HandoutRequest extends Pick<TopicOptions, "lesson"> {
  readonly topic: string;
  readonly count: number;
  readonly seed: number;
  /** Without one, the problems show all four hands. */
  readonly seat: Seat | undefined;
}

/** The attempts for each board. A teacher is waiting, so there are fewer than the command allows. */
const BUDGET = 200_000;

const handout = (table: Table, { topic, count, seed, seat, lesson }: HandoutRequest): Result<string> => {
  const { name = topic, note } = findTopic(table, topic, seat) ?? {};
  return pipe(
    lessonDealer(table, topic, { seat, lesson, cycle: true }),
    flatMap((dealer) =>
      traverseArray((index: number) =>
        flatMap(dealer(seed, index, BUDGET), (board) => bidLessonBoard(table, board, topic, seat)),
      )(makeBy(count, (index) => index)),
    ),
    map((boards: readonly LessonBoard[]) => formatHandout(name, boards, seat, note, table)),
  );
};

export const HANDOUT_JOBS = { handout };
