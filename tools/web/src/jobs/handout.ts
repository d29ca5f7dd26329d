import { formatHandout } from "@bidbox/coach";
import { type Result, type Seat } from "@bidbox/core";
import { createDealer, type Dealer, lessonDealer, lessonTopics } from "@bidbox/dealer";
import { bidLessonBoard, findTopic, systemAt } from "@bidbox/dealer/internal";
import type { Table } from "@bidbox/router";
import { flatMap, map, traverseArray } from "fp-ts/lib/Either.js";
import { LEVELS, RANDOM } from "../lesson.ts";

export interface HandoutRequest {
  readonly topic: string;
  readonly count: number;
  readonly seed: number;
  readonly seat: Seat | undefined;
  readonly lesson: "first" | "contested";
}

const BUDGET = 200_000;

const topicsOf = (table: Table, topic: string): readonly string[] => {
  const system = systemAt(table, "S");
  const isConvention = (id: string): boolean =>
    !system.plugins.some((each) => each.id === id && each.tier !== "convention");
  return LEVELS.includes(topic)
    ? lessonTopics(system).flatMap(({ id, level }) => (level === topic && isConvention(id) ? [id] : []))
    : [topic];
};

const handout = (table: Table, { topic, count, seed, seat, lesson }: HandoutRequest): Result<string> => {
  const random = RANDOM.find(({ id }) => id === topic);
  const ids = random ? [undefined] : topicsOf(table, topic);
  const dealerFor = (id: string | undefined): Result<Dealer> =>
    id === undefined ? createDealer({ cycle: true }) : lessonDealer(table, id, { seat, lesson, cycle: true });
  const dealers = ids.slice(0, count).map(dealerFor);
  const boards = traverseArray((index: number) =>
    flatMap(
      flatMap(dealers[index % dealers.length] ?? dealerFor(topic), (dealer) => dealer(seed, index, BUDGET)),
      (board) => bidLessonBoard(table, { ...board, scoring: random?.scoring }, ids[index % ids.length], seat),
    ),
  )(Array.from({ length: count }, (_, index) => index));
  const found = findTopic(table, topic, seat);
  const title = found?.name ?? random?.name ?? `${topic} topics`;
  return map((bid: Parameters<typeof formatHandout>[1]) => formatHandout(title, bid, seat, found?.note, table))(boards);
};

export const HANDOUT_JOBS = { handout };
