import { formatHandout } from "@bidbox/coach";
import { parseSeat } from "@bidbox/core";
import { type DealtBoard } from "@bidbox/dealer";
import { bidLessonBoard, findTopic } from "@bidbox/dealer/internal";
import type { Table } from "@bidbox/router";
import { isLeft, isRight, traverseArrayWithIndex } from "fp-ts/lib/Either.js";
import { clearProgress, print, report, showProgress } from "../io/terminal.ts";
import type { FilterFlags } from "./deal-sources.ts";

/** Bids the boards, and prints them as a lesson. */
export const printHandout = (table: Table, boards: readonly DealtBoard[], flags: FilterFlags): void => {
  const student = [parseSeat(flags.seat ?? "")].find(isRight)?.right;
  const topic = findTopic(table, flags.convention ?? "", student);
  const lesson = traverseArrayWithIndex((done, board: DealtBoard) => {
    showProgress(done, "boards bid", boards.length);
    return bidLessonBoard(table, board, topic?.id, student);
  })(boards);
  clearProgress();
  if (isLeft(lesson)) return report(lesson.left);
  print(formatHandout(flags.name ?? topic?.name ?? "Bidding practice", lesson.right, student, topic?.note, table));
};
