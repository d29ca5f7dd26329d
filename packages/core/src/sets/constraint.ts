import type { Hand } from "../bridge/hand.ts";
import { lazy } from "../lazy.ts";
import { ALL_HANDS, difference, type HandSet, intersection, NO_HANDS, union } from "./hand-set.ts";

/**
 * Honours are finer than a hand set can tell, so a constraint has four outlines. `possible` holds every hand that meets
 * it and `certain` holds no other: both are sound. `typical` is where hands that meet it mostly lie, and `usual` is
 * where most hands meet it: both are estimates.
 */
export type Outline = "possible" | "certain" | "typical" | "usual";

/** A condition on a hand that can test one, outline all that pass, and describe itself. */
export interface Constraint {
  readonly test: (hand: Hand) => boolean;
  readonly outline: (which: Outline) => HandSet;
  /** Whether it depends on shape and high-card points alone, so that all four outlines agree. */
  readonly exact: boolean;
  readonly describe: () => string;
}

/** A constraint on shape and high-card points alone. */
export const exactly = (describe: () => string, test: (hand: Hand) => boolean, members: () => HandSet): Constraint => ({
  test,
  outline: lazy(members),
  exact: true,
  describe,
});

/** Any hand at all. */
export const anyHand: Constraint = exactly(
  () => "any hand",
  () => true,
  () => ALL_HANDS,
);

/** No hand: the call is understood but never chosen. */
export const noHand: Constraint = exactly(
  () => "no hand",
  () => false,
  () => NO_HANDS,
);

/** A test that looks at particular cards. `usually` names the hands that mostly pass it. */
export const cardTest = (text: string, test: (hand: Hand) => boolean, usually: Constraint = noHand): Constraint => ({
  test,
  outline: (which) => (which === "certain" ? NO_HANDS : which === "usual" ? usually.outline(which) : ALL_HANDS),
  exact: false,
  describe: () => text,
});

class Junction implements Constraint {
  readonly exact: boolean;
  private known: HandSet | undefined;

  constructor(
    private readonly needsAll: boolean,
    private readonly parts: readonly Constraint[],
  ) {
    this.exact = parts.every((part) => part.exact);
    this.known = undefined;
  }

  test(hand: Hand): boolean {
    for (const part of this.parts) if (part.test(hand) !== this.needsAll) return !this.needsAll;
    return this.needsAll;
  }

  outline(which: Outline): HandSet {
    if (this.known) return this.known;
    const decided = this.needsAll ? NO_HANDS : ALL_HANDS;
    let set = this.needsAll ? ALL_HANDS : NO_HANDS;
    for (const part of this.parts) {
      set = (this.needsAll ? intersection : union)(set, part.outline(which));
      if (set === decided) break;
    }
    if (this.exact) this.known = set;
    return set;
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

/** Hands that fail a constraint. */
export const not = (part: Constraint): Constraint => {
  if (part === anyHand || part === noHand) return part === anyHand ? noHand : anyHand;
  return {
    test: (hand) => !part.test(hand),
    outline: (which) => difference(ALL_HANDS, part.outline(OPPOSITE[which])),
    exact: part.exact,
    describe: () => `not (${part.describe()})`,
  };
};
