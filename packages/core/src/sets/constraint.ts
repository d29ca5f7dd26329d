import type { Hand } from "../bridge/hand.ts";
import { lazy } from "../lazy.ts";
import { borrow, type Draft, drafted, giveBack, keepOnly, remove } from "./draft.ts";
import { ALL_HANDS, type HandSet } from "./hand-set.ts";

/**
 * Honours are finer than a hand set can tell, so a constraint has four outlines. `possible` holds every hand that meets
 * it and `certain` holds no other: both are sound. `typical` is where hands that meet it mostly lie, and `usual` is
 * where most hands meet it: both are estimates.
 */
export type Outline = "possible" | "certain" | "typical" | "usual";

/** A condition on a hand that can test one, outline all that pass, and describe itself. Build one with the functions here. */
export interface Constraint {
  test(hand: Hand): boolean;
  describe(): string;
  /** @internal Cuts a draft down to an outline. False means that nothing is left, whatever the draft then holds. */
  narrow(draft: Draft, which: Outline): boolean;
  /** @internal Whether an outline is known, without any work, to hold everything or nothing. */
  settled(which: Outline): boolean | undefined;
}

const unsettled = (): undefined => undefined;

/** The hands of a set that lie within one of a constraint's outlines. */
export const outline = (constraint: Constraint, which: Outline, within: HandSet = ALL_HANDS): HandSet =>
  drafted(within, (draft) => constraint.narrow(draft, which));

/** A constraint on shape and high-card points alone, so that all four outlines are one set. */
export const exactly = (describe: () => string, test: (hand: Hand) => boolean, members: () => HandSet): Constraint => {
  const set = lazy(members);
  return { test, describe, narrow: (draft) => keepOnly(draft, set()), settled: unsettled };
};

const constant = (text: string, holds: boolean): Constraint => ({
  test: () => holds,
  describe: () => text,
  narrow: () => holds,
  settled: () => holds,
});

/** Any hand at all. */
export const anyHand = constant("any hand", true);
/** No hand. A rule that shows this is ignored. */
export const noHand = constant("no hand", false);

// A plugin from outside brings its own copy of this module, so these do not compare by identity.
/** Whether a constraint is `anyHand`. */
export const isAnyHand = (constraint: Constraint): boolean => constraint.settled("certain") === true;
/** Whether a constraint is `noHand`. */
export const isNoHand = (constraint: Constraint): boolean => constraint.settled("possible") === false;

/** A test that looks at particular cards. Most hands that are `usually` pass it, and most that pass it are `typically`. */
export const cardTest = (
  text: string,
  test: (hand: Hand) => boolean,
  usually: Constraint = noHand,
  typically: Constraint = anyHand,
): Constraint => {
  const standIn = (which: Outline): Constraint =>
    which === "usual" ? usually : which === "typical" ? typically : which === "possible" ? anyHand : noHand;
  return {
    test,
    describe: () => text,
    narrow: (draft, which) => standIn(which).narrow(draft, which),
    settled: (which) => standIn(which).settled(which),
  };
};

/** Takes from a draft the hands within an outline. False means that nothing is left. */
export const exclude = (draft: Draft, constraint: Constraint, which: Outline): boolean => {
  const settled = constraint.settled(which);
  if (settled !== undefined) return !settled;
  const taken = borrow(draft);
  const isAnyLeft = !constraint.narrow(taken, which) || remove(draft, taken);
  giveBack(taken);
  return isAnyLeft;
};

class Junction implements Constraint {
  constructor(
    readonly needsAll: boolean,
    readonly parts: readonly Constraint[],
  ) {}

  test(hand: Hand): boolean {
    for (const part of this.parts) if (part.test(hand) !== this.needsAll) return !this.needsAll;
    return this.needsAll;
  }

  settled(which: Outline): boolean | undefined {
    let verdict: boolean | undefined = this.needsAll;
    for (const part of this.parts) {
      const settled = part.settled(which);
      if (settled === undefined) verdict = undefined;
      else if (settled !== this.needsAll) return settled;
    }
    return verdict;
  }

  narrow(draft: Draft, which: Outline): boolean {
    if (this.needsAll) return this.parts.every((part) => part.narrow(draft, which));
    const failing = borrow(draft);
    const isAnyLeft = !this.parts.every((part) => exclude(failing, part, which)) || remove(draft, failing);
    giveBack(failing);
    return isAnyLeft;
  }

  describe(): string {
    const texts = this.parts.map((part) => part.describe());
    return this.needsAll ? texts.join(", ") : `(${texts.join("; or ")})`;
  }
}

const join = (needsAll: boolean, neutral: Constraint, parts: readonly Constraint[]): Constraint => {
  const kept = parts.includes(neutral) ? parts.filter((part) => part !== neutral) : parts;
  return kept.length > 1 ? new Junction(needsAll, kept) : (kept[0] ?? neutral);
};

/** Hands that meet every part. */
export const and = (...parts: readonly Constraint[]): Constraint =>
  parts.includes(noHand) ? noHand : join(true, anyHand, parts);

/** Hands that meet at least one part. */
export const or = (...parts: readonly Constraint[]): Constraint =>
  parts.includes(anyHand) ? anyHand : join(false, noHand, parts);

const OPPOSITE = { possible: "certain", certain: "possible", typical: "usual", usual: "typical" } as const;

class Negation implements Constraint {
  constructor(private readonly part: Constraint) {}

  test(hand: Hand): boolean {
    return !this.part.test(hand);
  }

  settled(which: Outline): boolean | undefined {
    const settled = this.part.settled(OPPOSITE[which]);
    return settled === undefined ? undefined : !settled;
  }

  narrow(draft: Draft, which: Outline): boolean {
    return exclude(draft, this.part, OPPOSITE[which]);
  }

  describe(): string {
    return `not (${this.part.describe()})`;
  }
}

/** Hands that fail a constraint. */
export const not = (part: Constraint): Constraint =>
  part === anyHand ? noHand : part === noHand ? anyHand : new Negation(part);

/** The requirements of a constraint that a hand misses, in words. Of alternatives, the nearest is taken. */
export const unmetBy = (constraint: Constraint, hand: Hand): readonly string[] => {
  if (constraint.test(hand)) return [];
  if (!(constraint instanceof Junction)) return [constraint.describe()];
  const misses = constraint.parts.map((part) => unmetBy(part, hand));
  return constraint.needsAll
    ? [...new Set(misses.flat())]
    : misses.reduce((nearest, each) => (each.length < nearest.length ? each : nearest));
};
