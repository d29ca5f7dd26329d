import { type Either, isLeft, left, right } from "fp-ts/lib/Either.js";
import { parse } from "fp-ts/lib/Json.js";
import * as t from "io-ts";

const VERSION = 2;

const count = t.refinement(t.number, (value) => Number.isSafeInteger(value) && value >= 0, "count");
const Numbered = t.type({ system: t.string, topic: t.string, seed: count });
const BoardName = t.intersection([
  Numbered,
  t.type({
    seat: t.keyof({ N: null, E: null, S: null, W: null }),
    lesson: t.keyof({ first: null, contested: null }),
    // Empty for a board that version 1 kept by its number alone.
    cards: t.string,
  }),
]);
const Tallies = t.readonlyArray(
  t.type({ topic: t.string, boards: count, right: count, recent: t.readonlyArray(t.boolean) }),
);
const Missed = t.intersection([BoardName, t.type({ due: count, retry: count })]);
const Outcome = t.keyof({ open: null, right: null, missed: null, mended: null, uncounted: null });
const Played = t.intersection([BoardName, t.type({ mine: t.string, outcome: Outcome })]);

const Version1 = t.type({
  version: t.literal(1),
  topics: Tallies,
  missed: t.readonlyArray(t.intersection([Numbered, t.type({ due: count })])),
});
const Current = t.type({
  version: t.literal(VERSION),
  topics: Tallies,
  missed: t.readonlyArray(Missed),
  history: t.readonlyArray(Played),
});

export type BoardName = Readonly<t.TypeOf<typeof BoardName>>;
/** `due` is the number of boards counted at which it comes back. Only the attempt numbered `retry` can clear it. */
export type Missed = Readonly<t.TypeOf<typeof Missed>>;
/** An "open" board has no verdict yet. A "mended" one was missed, and bid right on a later attempt. */
export type Outcome = t.TypeOf<typeof Outcome>;
/** A board with the student's latest calls on it. */
export type Played = Readonly<t.TypeOf<typeof Played>>;
/** What the student has done. The history has the latest board first. */
export type Progress = Readonly<t.TypeOf<typeof Current>>;

export const NO_PROGRESS: Progress = { version: VERSION, topics: [], missed: [], history: [] };

const upgraded = ({ topics, missed }: t.TypeOf<typeof Version1>): Progress => ({
  ...NO_PROGRESS,
  topics,
  missed: missed.map((board) => ({ ...board, seat: "S", lesson: "contested", cards: "", retry: 1 })),
});

/** A stored record, or why it cannot be used. */
export const decodeProgress = (text: string): Either<"damaged" | "newer", Progress> => {
  const json = parse(text);
  if (isLeft(json)) return left("damaged");
  const record: unknown = json.right;
  if (Current.is(record)) return right(record);
  if (Version1.is(record)) return right(upgraded(record));
  return left(t.type({ version: count }).is(record) && record.version > VERSION ? "newer" : "damaged");
};
