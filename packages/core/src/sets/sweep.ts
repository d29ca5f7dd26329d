// Visits the part of a hand set that lies within an outline, without looking at the rest. A constraint is taken as
// alternatives, each a list of requirements. Those on shape and on plain high-card points are met for all rows at once,
// by masks; only the rows that survive them are put to the others. The state is scratch space, reset by each sweep.
import { SHAPES, type Shape, suitLengths } from "../bridge/shape.ts";
import { keepShapesThatMayReach, totalFor } from "../valuation/strength.ts";
import { shapeValues } from "../valuation/value.ts";
import {
  type Clause,
  type Constraint,
  clauseOf,
  Form,
  type Measure,
  type Outline,
  opposite,
  type Scale,
} from "./clause.ts";
import type { Draft } from "./draft.ts";
import { bitsBetween, FIRST_HIGH_ROW, type HandSet, ROWS, SPANS } from "./hand-set.ts";
import { bitsFrom, countsWithin, standIn } from "./rows.ts";
import { highestBit, lowestBit, SHAPE_WORDS, shapesWhere } from "./shape-set.ts";

/** Splitting more choices than this could take exponential time, so any others are tried row by row. */
const MOST_SPLITS = 3;
const NEGATED = 16;

/** For each depth of splitting, the shapes that are still wanted, and then the low and the high counts. */
const wanted = Array.from({ length: MOST_SPLITS + 1 }, () => new Int32Array(SHAPE_WORDS + 2));
const [LOW, HIGH] = [SHAPE_WORDS, SHAPE_WORDS + 1];

/** The requirements that masks cannot meet, each with its outline and whether it is negated. */
const pending: Clause[] = [];
const senses: number[] = [];
let pendingCount = 0;

const members = (measure: Measure): Readonly<Int32Array> =>
  (measure.shapes ??= shapesWhere((shape) => measure.fits?.(SHAPES[shape] as Shape) ?? false));

/** Adds a requirement. False means that no hand is left. */
const demand = (mask: Int32Array, clause: Clause, which: number, flip: number): boolean => {
  if (clause.full & which) return flip === 0;
  if (clause.empty & which) return flip !== 0;
  const { form, parts, measure } = clause;
  if (form === (flip === 0 ? Form.all : Form.any)) {
    for (let index = 0; index < parts.length; index++)
      if (!demand(mask, parts[index] as Clause, which, flip)) return false;
    return true;
  }
  if (form === Form.not) return demand(mask, parts[0] as Clause, opposite(which), ~flip);
  if (form === Form.cards) return demand(mask, standIn(clause, which), which, flip);
  if (form === Form.shape) {
    const shapes = members(measure as Measure);
    let left = 0;
    for (let word = 0; word < SHAPE_WORDS; word++)
      left |= mask[word] = (mask[word] as number) & ((shapes[word] as number) ^ flip);
    return left !== 0;
  }
  if (form === Form.count && !(measure as Measure).bonus) {
    const { min, max } = measure as Measure;
    mask[LOW] = (mask[LOW] as number) & (bitsBetween(min, max) ^ flip);
    mask[HIGH] = (mask[HIGH] as number) & (bitsBetween(min - 32, max - 32) ^ flip);
    return ((mask[LOW] as number) | (mask[HIGH] as number)) !== 0;
  }
  pending[pendingCount] = clause;
  senses[pendingCount++] = which | (flip & NEGATED);
  return true;
};

/** What becomes of the hands found. */
const Action = { remove: 0, copy: 1, detect: 2 } as const;
type Action = (typeof Action)[keyof typeof Action];

const visitRows = (set: Draft, into: Draft, action: Action, mask: Int32Array, half: number, lead: number): boolean => {
  const window = mask[LOW + half] as number;
  const first = 32 * half;
  // The commonest requirement by far is one on the side's strength, so it is worked out in line.
  const scale = lead < 0 ? undefined : ((pending[lead] as Clause).scale as Scale);
  const total = lead < 0 ? 0 : totalFor(pending[lead] as Clause, senses[lead] as number);
  const values = shapeValues(scale?.strain ?? 0);
  const lengths = suitLengths(scale?.strain ?? 0);
  const count = pendingCount;
  let found = 0;
  for (let word = 0; word < SHAPE_WORDS; word++) {
    const liveAt = half * SHAPE_WORDS + word;
    let changed = 0;
    for (let rest = (mask[word] as number) & (set[liveAt] as number); rest !== 0; rest &= rest - 1) {
      const shape = 32 * word + lowestBit(rest);
      const place = ROWS + half * FIRST_HIGH_ROW + shape;
      const held = set[place] as number;
      let counts = held & window;
      if (scale) {
        const forShape = (values[shape] as number) + (scale.byLength[lengths[shape] as number] as number);
        counts &= bitsFrom(Math.ceil((total - forShape) / scale.perHcp) - first);
      }
      for (let index = 0; index < count && counts !== 0; index++) {
        const sense = senses[index] as number;
        if (index === lead || sense === 0) continue;
        const within = countsWithin(pending[index] as Clause, sense & ~NEGATED, shape, first);
        counts &= sense & NEGATED ? ~within : within;
      }
      if (counts === 0) continue;
      if (action === Action.detect) return true;
      found |= counts;
      into[place] = action === Action.copy ? (into[place] as number) | counts : held & ~counts;
      if (action === Action.copy || held === counts) changed |= rest & -rest;
    }
    if (changed !== 0)
      into[liveAt] = action === Action.copy ? (into[liveAt] as number) | changed : (into[liveAt] as number) & ~changed;
  }
  if (action === Action.copy) into[SPANS + half] = (into[SPANS + half] as number) | found;
  return found !== 0;
};

const visitAlternative = (set: Draft, into: Draft, action: Action, mask: Int32Array): boolean => {
  const [low, high] = [mask[LOW] as number, mask[HIGH] as number];
  const strongest = high === 0 ? highestBit(low) : 32 + highestBit(high);
  let lead = -1;
  for (let index = 0; index < pendingCount; index++) {
    const clause = pending[index] as Clause;
    const sense = senses[index] as number;
    if (clause.form !== Form.strength || sense & NEGATED) continue;
    if (!keepShapesThatMayReach(mask, clause, sense, strongest)) return false;
    lead = index;
  }
  const isAnyLow = low !== 0 && visitRows(set, into, action, mask, 0, lead);
  return (high !== 0 && visitRows(set, into, action, mask, 1, lead)) || isAnyLow;
};

const visit = (set: Draft, into: Draft, action: Action, depth: number): boolean => {
  const mask = wanted[depth] as Int32Array;
  const count = pendingCount;
  let choice = depth === MOST_SPLITS ? count : 0;
  while (choice < count && ((pending[choice] as Clause).form < Form.all || senses[choice] === 0)) choice++;
  if (choice === count) return visitAlternative(set, into, action, mask);
  const sense = senses[choice] as number;
  const { parts } = pending[choice] as Clause;
  const inner = wanted[depth + 1] as Int32Array;
  let isAny = false;
  senses[choice] = 0;
  for (let index = 0; index < parts.length; index++) {
    for (let word = 0; word <= HIGH; word++) inner[word] = mask[word] as number;
    if (
      demand(inner, parts[index] as Clause, sense & ~NEGATED, sense & NEGATED ? -1 : 0) &&
      visit(set, into, action, depth + 1)
    )
      isAny = true;
    pendingCount = count;
  }
  senses[choice] = sense;
  return isAny;
};

const sweep = (
  set: Draft,
  into: Draft,
  action: Action,
  a: Constraint,
  b: Constraint | undefined,
  which: Outline,
): boolean => {
  if (clauseOf(a).empty & which || (b && clauseOf(b).empty & which)) return false;
  const mask = wanted[0] as Int32Array;
  for (let word = 0; word < SHAPE_WORDS; word++)
    mask[word] = (set[word] as number) | (set[SHAPE_WORDS + word] as number);
  mask[LOW] = set[SPANS] as number;
  mask[HIGH] = set[SPANS + 1] as number;
  pendingCount = 0;
  return (
    demand(mask, clauseOf(a), which, 0) && (!b || demand(mask, clauseOf(b), which, 0)) && visit(set, into, action, 0)
  );
};

/** Takes from a draft the hands within an outline of one constraint, or of two. It says whether there were any. */
export const discard = (draft: Draft, which: Outline, a: Constraint, b?: Constraint): boolean =>
  sweep(draft, draft, Action.remove, a, b, which);

/** Adds to a draft the hands of a set that are within an outline. It says whether there were any. */
export const collect = (draft: Draft, set: HandSet, which: Outline, a: Constraint, b?: Constraint): boolean =>
  sweep(set as Draft, draft, Action.copy, a, b, which);

/** Whether any hand of a set is within an outline. */
export const overlaps = (set: HandSet, which: Outline, a: Constraint, b?: Constraint): boolean =>
  sweep(set as Draft, set as Draft, Action.detect, a, b, which);
