import { left, right } from "fp-ts/lib/Either.js";
import { expect, test } from "vitest";
import { dueAfter, playedAs, withCalls, withVerdict } from "./progress.ts";
import { decodeProgress, NO_PROGRESS } from "./progress-record.ts";

const board = (seed, changes = {}) => ({
  system: "sayc",
  topic: "stayman",
  seat: "S",
  lesson: "first",
  seed,
  cards: `cards ${seed}`,
  ...changes,
});
const attempt = (progress, name, retry, isRight) =>
  withVerdict(withCalls(progress, name, "2C", false), name, retry, isRight);
const after = (...results) =>
  results.reduce((progress, isRight, seed) => attempt(progress, board(seed), 0, isRight), NO_PROGRESS);

test("a missed board is due after three others, in its own system and seat", () => {
  const progress = after(false, true, true, true);
  expect(dueAfter(after(false, true, true), board(2))).toBeUndefined();
  expect(dueAfter(progress, board(3))).toMatchObject({ ...board(0), retry: 1 });
  expect(dueAfter(progress, board(3, { system: "acol" }))).toBeUndefined();
  expect(dueAfter(progress, board(3, { seat: "N" }))).toBeUndefined();
});

test.each([true, false])("the same cards count once, after a first attempt that was right: %s", (first) => {
  const { topics, missed } = after(first);
  for (const again of [board(0), board(0, { seat: "W" }), board(0, { topic: "Essential", seed: 9 })])
    for (const isRight of [true, false])
      expect(attempt(after(first), again, 0, isRight)).toMatchObject({ topics, missed });
});

test("a missed board is cleared only by a retry that has had no miss of its own, and no retry is counted", () => {
  const missedTwice = attempt(after(false), board(0), 1, false);
  expect(attempt(missedTwice, board(0), 1, true).missed).toHaveLength(1);
  const mended = attempt(missedTwice, board(0), 2, true);
  expect([mended.missed, mended.topics]).toEqual([[], after(false).topics]);
  expect(playedAs(mended, board(0)).outcome).toBe("mended");
  expect(attempt(mended, board(0), 2, false)).toEqual(mended);
});

test("a board that was decided before it came is not counted", () => {
  expect(attempt(withCalls(NO_PROGRESS, board(0), "", true), board(0), 0, true).topics).toEqual([]);
});

test("a record is read back, and anything else is refused", () => {
  const text = JSON.stringify(after(false, true));
  expect(decodeProgress(text)).toEqual(right(after(false, true)));
  expect(decodeProgress('{"version":3}')).toEqual(left("newer"));
  for (const damaged of ["", "null", text.slice(0, -1), text.replace('"boards":2', '"boards":-2')])
    expect(decodeProgress(damaged)).toEqual(left("damaged"));
});
