import type { Call, Constraint } from "@bidbox/core";
import {
  Approximation,
  borrow,
  collect,
  type Draft,
  discard,
  giveBack,
  isAnyHand,
  isEmpty,
  settle,
} from "@bidbox/core/internal";
import type { RankedRule } from "../meanings/ranked-rule.ts";
import type { HandSource, Hands } from "./hands.ts";

/** Whether a reading is a promise or an estimate. */
export type Mode = "sound" | "likely";

// A plugin's own test may throw. It is named when a real hand meets that; until then its rule tells nothing.

/** Takes from a draft the hands that would choose a rule, and says whether there were any. */
const dropTakenBy = (draft: Draft, { shows, when }: RankedRule, mode: Mode): boolean => {
  try {
    return discard(draft, mode === "sound" ? Approximation.certain : Approximation.usual, shows, when);
  } catch {
    return false;
  }
};

/** Adds to a draft the hands that might choose a rule, and says whether there were any. */
const addFitting = (draft: Draft, from: Hands["set"], { shows, when }: RankedRule, mode: Mode): boolean => {
  try {
    return mode === "sound"
      ? collect(draft, from, Approximation.possible, shows)
      : collect(draft, from, Approximation.typical, shows, when);
  } catch {
    draft.set(from);
    return true;
  }
};

const unlessEmpty = (hands: Hands): Hands | undefined => (isEmpty(hands.set) ? undefined : hands);

/** Few hands fit most rules, so starting from those leaves the earlier rules little to sweep. */
const byOneRule = (
  source: HandSource,
  rules: readonly RankedRule[],
  place: number,
  start: Hands,
  mode: Mode,
): Hands | undefined => {
  const own = rules[place] as RankedRule;
  const isOpen = isAnyHand(own.shows) && (mode === "sound" || !own.when);
  const draft = borrow(isOpen ? start.set : undefined);
  const isAny = isOpen || addFitting(draft, start.set, own, mode);
  let isNarrowed = !isOpen;
  if (isAny && !isOpen && place > 0) settle(draft);
  for (let index = 0; index < place && isAny; index++)
    isNarrowed = dropTakenBy(draft, rules[index] as RankedRule, mode) || isNarrowed;
  const found = !isAny ? undefined : isNarrowed ? unlessEmpty(source.of(draft)) : start;
  giveBack(draft);
  return found;
};

/**
 * Those of some hands that make a call: those of each rule for it, less those that a preferred rule for another call
 * has taken. It is undefined if there are none. The rules that take any are added to `live`.
 */
export const handsMaking = (
  source: HandSource,
  rules: readonly RankedRule[],
  call: Call,
  start: Hands,
  mode: Mode,
  live?: RankedRule[],
): Hands | undefined => {
  const hasCall = (ranked: RankedRule): boolean => ranked.call === call;
  const last = rules.findLastIndex(hasCall);
  if (last < 0) return undefined;
  if (rules.findIndex(hasCall) === last) {
    const found = byOneRule(source, rules, last, start, mode);
    if (found) live?.push(rules[last] as RankedRule);
    return found;
  }
  const [left, taken] = [borrow(start.set), borrow()];
  let isAny = false;
  for (let index = 0; index <= last; index++) {
    const ranked = rules[index] as RankedRule;
    if (ranked.call !== call) dropTakenBy(left, ranked, mode);
    else if (addFitting(taken, left, ranked, mode)) {
      isAny = true;
      live?.push(ranked);
    }
  }
  const found = isAny ? unlessEmpty(source.of(taken)) : undefined;
  giveBack(left);
  giveBack(taken);
  return found;
};

/** Those of some hands that meet the first constraint that any of them does, together with some others. */
export const handsMeeting = (
  source: HandSource,
  constraints: readonly Constraint[],
  start: Hands,
  others?: Hands,
): Hands | undefined => {
  const draft = borrow(others?.set);
  const isAny = constraints.some((each) => collect(draft, start.set, Approximation.possible, each));
  const found = isAny ? unlessEmpty(source.of(draft)) : undefined;
  giveBack(draft);
  return found;
};
