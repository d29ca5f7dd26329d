import { boardConditions, type Convention, type Plugin, type Result, type Seat } from "@bidbox/core";
import { type Dealer, lessonDealer, lessonTopics, randomDeal, type Topic, type TopicOptions } from "@bidbox/dealer";
import type { System } from "@bidbox/router";
import { takingPart } from "@bidbox/router/internal";
import { flatMap, right } from "fp-ts/lib/Either.js";
import { LEVELS, type PracticeBoard, RANDOM } from "./lesson.ts";

/** What the student has chosen to practise. */
export interface Course {
  readonly topic: string;
  readonly seat: Seat;
  readonly lesson: NonNullable<TopicOptions["lesson"]>;
}

/** One board of a course. A plain one is the first that the topic deals from `seed`, with nobody vulnerable. */
export interface BoardOrder extends Course {
  readonly seed: number;
  readonly isPlain?: boolean;
}

/** A student is waiting, so the page gives up sooner than the command does. */
const BUDGET = 200_000;

/** A dealer remembers the boards before the one asked for, so the latest is kept for "Next board". */
let latest: { readonly system: System; readonly key: string; readonly dealer: Result<Dealer> } | undefined;

const hasNotes = (plugin: Plugin): plugin is Convention => "notes" in plugin;

/** The topics that a level draws on: its conventions and natural topics, but not the plugins of plain bidding. */
const topicsAt = (system: System, level: string): readonly Topic[] =>
  lessonTopics(system).filter(
    (topic) =>
      topic.level === level && !system.plugins.some(({ id, tier }) => id === topic.id && tier !== "convention"),
  );

/** A board of a topic, or of the topics of a level in turn. Successive numbers cover the topic. */
const lessonBoard = (system: System, { topic, seat, lesson, seed }: BoardOrder): Result<PracticeBoard> => {
  const atLevel = LEVELS.includes(topic) ? topicsAt(system, topic) : [];
  const id = atLevel[seed % atLevel.length]?.id ?? topic;
  const key = JSON.stringify([id, seat, lesson]);
  if (latest?.system !== system || latest.key !== key)
    latest = { system, key, dealer: lessonDealer(system, id, { cycle: true, seat, lesson }) };
  const index = atLevel.length > 0 ? Math.floor(seed / atLevel.length) : seed;
  return flatMap(latest.dealer, (dealer) => dealer(0, index, BUDGET));
};

const plainBoard = (system: System, { topic, seat, seed }: BoardOrder): Result<PracticeBoard> => {
  const atLevel = takingPart(system.plugins)
    .filter(hasNotes)
    .filter(({ notes, tier }) => notes.level === topic && tier === "convention");
  const dealer = lessonDealer(system, atLevel[seed % atLevel.length]?.id ?? topic, { seat, uniform: true });
  return flatMap(dealer, (deal) => deal(seed, 0, BUDGET));
};

/** The board that an address names by its number. Dealer and vulnerability follow the duplicate cycle. */
export const practiceBoard = (system: System, order: BoardOrder): Result<PracticeBoard> => {
  const { topic, seed, isPlain } = order;
  const random = RANDOM.find(({ id }) => id === topic);
  if (random) return right({ ...boardConditions(seed + 1), scoring: random.scoring, deal: randomDeal(0, seed) });
  return (isPlain ? plainBoard : lessonBoard)(system, order);
};

/** A dealer works through a run of this many boards to reach one, so the start of a run is quickest to deal. */
const RUN = 12;
const RUNS = 100_000;

/** The number of a board that the student is unlikely to have met. */
export const freshSeed = (system: System, topic: string): number => {
  const below = (limit: number): number => Math.floor(Math.random() * limit);
  if (RANDOM.some(({ id }) => id === topic)) return below(RUN * RUNS);
  const topics = LEVELS.includes(topic) ? topicsAt(system, topic).length : 1;
  return below(RUNS) * RUN * topics + below(topics);
};
