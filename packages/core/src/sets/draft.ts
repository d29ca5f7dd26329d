import { SHAPES } from "../bridge/shape.ts";
import { bitsBetween, type HandSet, highCounts, NO_HANDS, WORDS } from "./hand-set.ts";

/**
 * A hand set under construction. Reading one call takes dozens of set operations, and allocating a set for each costs
 * more than the operation, so they are done in place. Each that can empty a draft says whether anything is left.
 */
export type Draft = Int32Array;

const SHAPE_COUNT = SHAPES.length;
const spare: Draft[] = [];

/** Lends a copy of a set, which must be given back. */
export const borrow = (start: HandSet): Draft => {
  const draft = spare.pop() ?? new Int32Array(WORDS);
  draft.set(start);
  return draft;
};

export const giveBack = (draft: Draft): void => {
  spare.push(draft);
};

/** Works on a copy of a set, and keeps the result. */
export const drafted = (start: HandSet, work: (draft: Draft) => boolean): HandSet => {
  const draft = borrow(start);
  const result = work(draft) ? draft.slice() : NO_HANDS;
  giveBack(draft);
  return result;
};

export const keepOnly = (draft: Draft, set: HandSet): boolean => {
  let seen = 0;
  for (let i = 0; i < WORDS; i++) seen |= draft[i] = (draft[i] as number) & (set[i] as number);
  return seen !== 0;
};

export const remove = (draft: Draft, set: HandSet): boolean => {
  let seen = 0;
  for (let i = 0; i < WORDS; i++) seen |= draft[i] = (draft[i] as number) & ~(set[i] as number);
  return seen !== 0;
};

export const add = (draft: Draft, set: HandSet): void => {
  for (let i = 0; i < WORDS; i++) draft[i] = (draft[i] as number) | (set[i] as number);
};

/** Drops the hands that have fewer high-card points than their shape needs. */
export const keepFrom = (draft: Draft, least: (shape: number) => number): boolean => {
  let seen = 0;
  for (let shape = 0; shape < SHAPE_COUNT; shape++) {
    const high = highCounts(draft, shape);
    if (((draft[shape] as number) | high) === 0) continue;
    const floor = Math.ceil(least(shape));
    seen |= draft[shape] = (draft[shape] as number) & bitsBetween(floor, 31);
    const lost = floor > 32 ? high & ~bitsBetween(floor - 32, 31) : 0;
    const place = SHAPE_COUNT + (shape >> 2);
    if (lost !== 0) draft[place] = (draft[place] as number) & ~(lost << ((shape & 3) * 8));
    seen |= high & ~lost;
  }
  return seen !== 0;
};

/** The hands in both sets. */
export const intersection = (a: HandSet, b: HandSet): HandSet => drafted(a, (draft) => keepOnly(draft, b));

/** The hands in the first set and not in the second. */
export const difference = (a: HandSet, b: HandSet): HandSet => drafted(a, (draft) => remove(draft, b));

/** The hands in either set. */
export const union = (a: HandSet, b: HandSet): HandSet =>
  drafted(a, (draft) => {
    add(draft, b);
    return true;
  });
