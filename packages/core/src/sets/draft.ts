import { SHAPES } from "../bridge/shape.ts";
import { FIRST_HIGH_ROW, FULL_LENGTH, type HandSet, ROWS, SHORT_LENGTH, SPANS } from "./hand-set.ts";
import { SHAPE_WORDS } from "./shape-set.ts";

/**
 * A hand set under construction. Reading one call takes dozens of set operations, and allocating a set for each costs
 * more than the operation, so they are done in place. Until it is settled, only its rows can be trusted; one that has only lost members can still be swept.
 */
export type Draft = Int32Array;

const spare: Draft[] = [];

/** Lends a copy of a set, or an empty draft. It must be given back. */
export const borrow = (start?: HandSet): Draft => {
  const draft = spare.pop() ?? new Int32Array(FULL_LENGTH);
  if (start) draft.set(start);
  else draft.fill(0);
  return draft;
};

export const giveBack = (draft: Draft): void => {
  spare.push(draft);
};

/** Marks the rows of one half that have members, and returns a hash of them. */
const settleHalf = (draft: Draft, half: number): number => {
  const start = ROWS + half * FIRST_HIGH_ROW;
  let span = 0;
  let hash = 0;
  for (let word = 0; word < SHAPE_WORDS; word++) {
    let live = 0;
    for (let shape = word << 5, end = Math.min(SHAPES.length, shape + 32); shape < end; shape++) {
      const counts = draft[start + shape] as number;
      span |= counts;
      live |= ((counts | (~counts + 1)) >>> 31) << shape;
      hash = (((hash << 5) | (hash >>> 27)) + counts) | 0;
    }
    draft[half * SHAPE_WORDS + word] = live;
    hash = Math.imul(hash, 0x9e3779b1);
  }
  draft[SPANS + half] = span;
  return hash ^ (hash >>> 16);
};

/** Brings a draft's marks and spans up to date, and returns a hash of its members. */
export const settle = (draft: Draft): number => {
  if (draft[SPANS + 1] !== 0) settleHalf(draft, 1);
  return settleHalf(draft, 0);
};

/** Whether a settled draft has just the members of a set. */
export const matches = (draft: Draft, set: HandSet): boolean => {
  const { length } = set;
  for (let place = 0; place < length; place++) if (draft[place] !== set[place]) return false;
  return true;
};

/** A lasting copy of a settled draft. */
export const keep = (draft: Draft): HandSet => draft.slice(0, draft[SPANS + 1] === 0 ? SHORT_LENGTH : FULL_LENGTH);
