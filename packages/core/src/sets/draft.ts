import { FIRST_HIGH_ROW, FULL_LENGTH, type HandSet, ROWS, SHORT_LENGTH, SPANS } from "./hand-set.ts";

/**
 * A hand set under construction. Reading one call takes dozens of set operations, and allocating a set for each costs
 * more than the operation, so they are done in place. A draft's spans may be wider than its rows.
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

/** Makes a draft's spans exact, and returns a hash of its members. */
export const settle = (draft: Draft): number => {
  let [hash, low, high] = [0, 0, 0];
  for (let place = ROWS; place < SHORT_LENGTH; place++) {
    const counts = draft[place] as number;
    low |= counts;
    hash = (Math.imul(hash, 0x9e3779b1) + counts) | 0;
    hash ^= hash >>> 15;
  }
  if (draft[SPANS + 1] !== 0)
    for (let place = ROWS + FIRST_HIGH_ROW; place < FULL_LENGTH; place++) high |= draft[place] as number;
  draft[SPANS] = low;
  draft[SPANS + 1] = high;
  return hash;
};

/** Whether a settled draft has just the members of a set. */
export const matches = (draft: Draft, set: HandSet): boolean => {
  for (let place = 0; place < set.length; place++) if (draft[place] !== set[place]) return false;
  return true;
};

/** A lasting copy of a settled draft. */
export const keep = (draft: Draft): HandSet => draft.slice(0, draft[SPANS + 1] === 0 ? SHORT_LENGTH : FULL_LENGTH);
