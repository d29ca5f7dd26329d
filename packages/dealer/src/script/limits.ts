// Interval arithmetic on a condition finds the shapes and strengths that each seat could have, so that those are drawn directly.
import { type HandSet, type Range, type Seat, type Summary } from "@bidbox/core";
import {
  bySuit,
  handsWhere,
  intersection,
  isEmpty,
  MAX_HCP,
  realHands,
  SHAPES,
  summarise,
} from "@bidbox/core/internal";
import { type Expression, termsOf } from "@bidbox/formats/internal";
import { NO_CARDS, type Predeal, together } from "../pack.ts";
import { bySeat } from "../source.ts";
import { isNonZero, isZero, type Knowledge } from "./intervals.ts";

type Bounds = (expression: Expression, knowledge: Knowledge) => Range;

/** The parts of a condition that must each hold. */
export const conjunctsOf = (conditions: readonly Expression[]): readonly Expression[] => {
  const seen = new Set<Expression>();
  const split = (expression: Expression): readonly Expression[] => {
    if (seen.has(expression)) return [];
    seen.add(expression);
    if (expression.kind === "variable") return split(expression.operand);
    return expression.kind === "binary" && expression.operator === "&&"
      ? [...split(expression.left), ...split(expression.right)]
      : [expression];
  };
  return conditions.flatMap(split);
};

const leavesOf = (whole: Expression): readonly Extract<Expression, { seat: Seat }>[] =>
  termsOf(whole).filter((expression) => "seat" in expression);

const isWholeHcp = (leaf: Expression): boolean =>
  leaf.kind === "count" && leaf.measure === "hcp" && leaf.suit === undefined;

/** The hands of one seat with which a condition could hold, given the bounds on the others. */
const possibleFor = (seat: Seat, condition: Expression, seats: Knowledge["seats"], bounds: Bounds): HandSet => {
  const own = leavesOf(condition).filter((leaf) => leaf.seat === seat);
  const canHold = (hcp: Range, shapeIndex?: number): boolean => {
    const shape = shapeIndex === undefined ? undefined : SHAPES[shapeIndex];
    const summary: Summary = {
      hcp,
      balanced: false,
      lengths: shape ? bySuit((suit) => [shape[suit], shape[suit]]) : seats[seat].lengths,
    };
    return !isZero(
      bounds(condition, {
        seats: { ...seats, [seat]: summary },
        exact: shapeIndex === undefined ? undefined : { seat, shapeIndex },
      }),
    );
  };
  const [least, most] = seats[seat].hcp;
  const strengths = Array.from(
    { length: MAX_HCP + 1 },
    (_, hcp) => hcp >= least && hcp <= most && (!own.some(isWholeHcp) || canHold([hcp, hcp])),
  );
  const shapes = SHAPES.map((_, index) => own.every(isWholeHcp) || canHold(seats[seat].hcp, index));
  const isMixed = own.some(isWholeHcp) && !own.every(isWholeHcp);
  return handsWhere(
    (index, hcp) => (shapes[index] && strengths[hcp] && (!isMixed || canHold([hcp, hcp], index))) ?? false,
  );
};

/** What each seat must at least satisfy. Conditions on one seat come first, and then narrow those across seats. */
export const seatSets = (
  conjuncts: readonly Expression[],
  bounds: Bounds,
  within = bySeat(() => realHands()),
): Readonly<Record<Seat, HandSet>> => {
  const sets = { ...within };
  if (Object.values(sets).some(isEmpty)) return sets;
  const mentions = conjuncts.map((condition) => ({
    condition,
    seats: [...new Set(leavesOf(condition).map(({ seat }) => seat))],
  }));
  for (const { condition, seats } of mentions.toSorted((a, b) => a.seats.length - b.seats.length))
    for (const seat of seats) {
      sets[seat] = intersection(
        sets[seat],
        possibleFor(
          seat,
          condition,
          bySeat((each) => summarise(sets[each])),
          bounds,
        ),
      );
      if (isEmpty(sets[seat])) return sets;
    }
  return sets;
};

const SHORT_CONDITION = 40;

/** Whether a condition ties seats together, as a sum of points or a fit does, and is cheap to work through again. */
export const isSimpleLink = (condition: Expression): boolean => {
  const leaves = leavesOf(condition);
  const isMixed = leaves.some(isWholeHcp) && !leaves.every(isWholeHcp);
  return new Set(leaves.map(({ seat }) => seat)).size > 1 && !isMixed && termsOf(condition).length <= SHORT_CONDITION;
};

/** The parts of a condition that a deal could still fail when each hand is within its set. */
export const unsettled = (
  conjuncts: readonly Expression[],
  sets: Readonly<Record<Seat, HandSet>>,
  bounds: Bounds,
): readonly Expression[] => {
  const seats = bySeat((seat) => summarise(sets[seat]));
  // A set has only the shapes that a bare `shape` allows.
  return conjuncts.filter((part) => part.kind !== "shape" && !isNonZero(bounds(part, { seats })));
};

/** A card that the condition demands is as good as predealt. */
export const predealOf = (given: Predeal, conjuncts: readonly Expression[]): Predeal =>
  conjuncts.reduce<Predeal>(
    (predeal, part) =>
      part.kind === "card"
        ? {
            ...predeal,
            [part.seat]: together(
              predeal[part.seat] ?? NO_CARDS,
              bySuit((suit) => (suit === part.suit ? part.rank : 0)),
            ),
          }
        : predeal,
    given,
  );
