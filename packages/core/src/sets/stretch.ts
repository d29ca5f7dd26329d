import type { Hand } from "../bridge/hand.ts";
import { Clause, type Constraint, clauseOf, Form } from "./clause.ts";
import { and, anyHand, cardTest, noHand, not, or } from "./constraint.ts";

/**
 * How far a hand may lie outside what its call says. Players shade a range by a point freely. Two points, or one card, is
 * the most that does not mislead partner. Whatever chooses, reads or grades a call allows one or the other.
 */
export const SHADE = Object.freeze({ slight: 1 as number, most: 2, cards: 1 });

/** A constraint with every limit on strength eased by some points, or with a negative number tightened. Shape is left alone. */
export const stretched = (constraint: Constraint, points: number): Constraint => {
  const clause = clauseOf(constraint);
  const { form, parts, measure } = clause;
  if (clause.isOfShape) return clause;
  if (measure?.unit) return measure.unit.between(measure.min > 0 ? measure.min - points : 0, measure.max + points);
  if (form === Form.strength) return new Clause(form, 0, 0, undefined, undefined, clause.scale, clause.total - points);
  if (form === Form.not) return not(stretched(parts[0] as Clause, -points));
  return form < Form.all ? clause : (form === Form.all ? and : or)(...parts.map((part) => stretched(part, points)));
};

/** Whether a hand meets a constraint once it is `stretched`, found without building that. */
export const meetsWithin = (constraint: Constraint, hand: Hand, points: number): boolean => {
  const clause = clauseOf(constraint);
  const { form, parts, measure, scale } = clause;
  if (clause.isOfShape) return clause.test(hand);
  if (measure?.unit) {
    const count = hand.hcp + (measure.bonus?.()[hand.shapeIndex] ?? 0);
    return (measure.min <= 0 || count >= measure.min - points) && count <= measure.max + points;
  }
  if (scale) return scale.reaches(hand, clause.total - points);
  if (form === Form.not) return !meetsWithin(parts[0] as Clause, hand, -points);
  if (form < Form.all) return clause.test(hand);
  const needsAll = form === Form.all;
  for (let place = 0; place < parts.length; place++)
    if (meetsWithin(parts[place] as Clause, hand, points) !== needsAll) return !needsAll;
  return needsAll;
};

/** Like `stretched`, for judged strength alone: what a hand is worth beside partner's, wherever a constraint relies on that. */
export const eased = (constraint: Constraint, points: number): Constraint => {
  const clause = clauseOf(constraint);
  const { form, full, empty, parts, measure } = clause;
  if (form === Form.strength) return stretched(clause, points);
  if (clause.isOfShape || parts.length === 0) return clause;
  const inner = parts.map((part) => clauseOf(eased(part, form === Form.not ? -points : points)));
  return inner.every((part, place) => part === parts[place]) ? clause : new Clause(form, full, empty, inner, measure);
};

/** Lets every hand through, but tells estimates that those which pass are nearly always of one kind. */
export const mostly = (typical: Constraint): Constraint => cardTest("any hand", () => true, anyHand, typical);

const SELDOM = mostly(noHand);

/** Hands that may make a call, but so seldom that its usual range leaves them out. They are still within its promise. */
export const exceptionally = (hands: Constraint): Constraint => and(hands, SELDOM);
