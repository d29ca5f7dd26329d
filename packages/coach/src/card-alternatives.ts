// A rule's promise, taken apart into the different kinds of hand that keep it.
import * as b from "@bidbox/core";
import { Approximation, type Clause, clauseOf, Form, type Unit } from "@bidbox/core/internal";

/** Limits on one way of counting points. */
export interface Count {
  readonly unit: Unit;
  readonly range: b.Range;
}

/** One kind of hand. It leaves out what a card cannot say, so it may admit more hands than its rule, but never fewer. */
export interface Alternative {
  readonly shapes: readonly b.Constraint[];
  readonly counts: readonly Count[];
  /** Tests that have words of their own, such as "good spades". */
  readonly tests: readonly { readonly words: string; readonly hands: b.Constraint }[];
  /** Its strength is judged beside partner's, and has no figure. */
  readonly isJudged: boolean;
  /** The rule declares it an exception. */
  readonly isRare: boolean;
}

export const NO_CEILING = 37;

const ANY: Alternative = { shapes: [], counts: [], tests: [], isJudged: false, isRare: false };

/** A part with more alternatives than this goes unsaid, so that no rule can make a card slow. */
const MOST_ALTERNATIVES = 64;

export const unitOf = (count: b.Constraint): Unit => clauseOf(count).measure?.unit as Unit;

const narrowed = (counts: readonly Count[], { unit, range: [min, max] }: Count): readonly Count[] => {
  const [low, high] = counts.find((count) => count.unit === unit)?.range ?? [0, NO_CEILING];
  return [...counts.filter((count) => count.unit !== unit), { unit, range: [Math.max(low, min), Math.min(high, max)] }];
};

const both = (one: Alternative, other: Alternative): Alternative => ({
  shapes: [...one.shapes, ...other.shapes],
  counts: other.counts.reduce(narrowed, one.counts),
  tests: [...one.tests, ...other.tests],
  isJudged: one.isJudged || other.isJudged,
  isRare: one.isRare || other.isRare,
});

const crossed = (ones: readonly Alternative[], others: readonly Alternative[]): readonly Alternative[] =>
  ones.length * others.length > MOST_ALTERNATIVES
    ? ones
    : ones
        .flatMap((one) => others.map((other) => both(one, other)))
        .filter(({ counts }) => counts.every(({ range: [min, max] }) => min <= max));

const isShape = ({ form, parts }: Clause): boolean =>
  form === Form.shape || form === Form.freeShape || (form >= Form.not && parts.every(isShape));

const counting = (unit: Unit, min: number, max: number): Alternative => ({
  ...ANY,
  counts: narrowed([], { unit, range: [min, max] }),
});

/** Of the hands that fail a clause, only a limit on points is worth saying. */
const failing = ({ form, measure, parts }: Clause): readonly Alternative[] => {
  if (form === Form.any) return parts.map(failing).reduce(crossed);
  if (!measure?.unit || measure.unit === unitOf(b.ruleOf(0))) return [ANY];
  return [counting(measure.unit, 0, measure.min - 1), counting(measure.unit, measure.max + 1, NO_CEILING)];
};

export const alternativesOf = (hands: b.Constraint): readonly Alternative[] => {
  const clause = clauseOf(hands);
  const { form, parts, measure } = clause;
  if (form === Form.constant) return clause.full === 0 ? [] : [ANY];
  if (isShape(clause)) return [{ ...ANY, shapes: [clause] }];
  if (form === Form.all) return parts.map(alternativesOf).reduce(crossed, [ANY]);
  if (form === Form.any) return parts.flatMap(alternativesOf);
  if (form === Form.not) return crossed([ANY], failing(parts[0] as Clause));
  if (!measure) return [{ ...ANY, isJudged: true }];
  const { unit, min, max, text } = measure;
  if (unit === unitOf(b.ruleOf(0)))
    return [max < NO_CEILING ? ANY : { ...ANY, tests: [{ words: `the rule of ${min}`, hands }] }];
  if (unit) return [counting(unit, min, max)];
  if (clause.empty & Approximation.typical) return [{ ...ANY, isRare: true }];
  return [text === b.anyHand.describe() ? ANY : { ...ANY, tests: [{ words: text, hands }] }];
};

export const handsCounting = ({ unit, range: [min, max] }: Count): b.Constraint =>
  max < NO_CEILING ? unit.between(min, max) : unit.between(min);

export const handsOf = ({ shapes, counts, tests }: Alternative): b.Constraint =>
  b.and(...shapes, ...counts.map(handsCounting), ...tests.map(({ hands }) => hands));

/** The words of the tests that they all have. */
export const sharedTests = (kinds: readonly Alternative[]): readonly string[] =>
  [...new Set(kinds[0]?.tests.map(({ words }) => words))].filter((words) =>
    kinds.every(({ tests }) => tests.some((test) => test.words === words)),
  );
