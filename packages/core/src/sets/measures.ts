import { isBalanced, lengthPoints, SHAPES, type Shape, SUPPORT_SCALE, shortnessPoints } from "../bridge/shape.ts";
import { SUITS, type Suit, strainName } from "../bridge/suit.ts";
import { type Constraint, exactly } from "./constraint.ts";
import { keepFrom } from "./draft.ts";
import { handsBetween, MAX_HCP } from "./hand-set.ts";

/** The lowest and highest of something, both included. */
export type Range = readonly [min: number, max: number];

const NO_LIMIT = 60;

/** "12–14", "6+", "at most 3" or "5". */
export const formatRange = ([min, max]: Range, ceiling: number): string => {
  if (max >= ceiling) return `${min}+`;
  if (min === max) return String(min);
  return `${Math.max(0, min)}–${max}`;
};

/** Rules ask for the same few measures again and again, so each is built once for its whole-number arguments. */
const interned = (make: (min: number, max: number) => Constraint): ((min: number, max?: number) => Constraint) => {
  const known = new Map<number, Constraint>();
  const clamp = (value: number): number => Math.max(-1, Math.min(NO_LIMIT, value));
  return (low, high = NO_LIMIT) => {
    const min = Math.max(0, clamp(Math.ceil(low)));
    const max = clamp(Math.floor(high));
    const key = min * 64 + max + 1;
    let constraint = known.get(key);
    if (constraint === undefined) known.set(key, (constraint = make(min, max)));
    return constraint;
  };
};

const counting = (unit: string, bonus: (shape: Shape) => number): ((min: number, max?: number) => Constraint) =>
  interned((min, max) =>
    exactly(
      () => `${formatRange([min, max], MAX_HCP)} ${unit}`,
      (hand) => {
        const count = hand.hcp + bonus(hand.lengths);
        return count >= min && count <= max;
      },
      () =>
        handsBetween(
          (shape) => min - bonus(shape),
          (shape) => max - bonus(shape),
        ),
    ),
  );

const perSuit = (
  make: (suit: Suit) => (min: number, max?: number) => Constraint,
): ((suit: Suit, min: number, max?: number) => Constraint) => {
  const makers = [make(0), make(1), make(2), make(3)] as const;
  return (suit, min, max) => makers[suit](min, max);
};

/** Like `shaped`, for a test that is kept and used often. */
const tabled = (text: string, fits: (shape: Shape) => boolean): Constraint =>
  exactly(
    () => text,
    (hand) => fits(hand.lengths),
    () =>
      handsBetween(
        () => 0,
        (shape) => (fits(shape) ? MAX_HCP : -1),
      ),
  );

/** Hands whose suit lengths pass a test. */
export const shaped = (text: string, fits: (shape: Shape) => boolean): Constraint => ({
  test: (hand) => fits(hand.lengths),
  describe: () => text,
  narrow: (draft) => keepFrom(draft, (shape) => (fits(SHAPES[shape] as Shape) ? 0 : NO_LIMIT)),
  settled: () => undefined,
});

/** High-card points. */
export const hcp = counting("HCP", () => 0);
/** High-card points plus length points. */
export const points = counting("points", lengthPoints);
/** High-card points plus the lengths of the two longest suits, as in the rule of 20. */
export const ruleOf = counting("HCP and cards in the two longest suits", (shape) => {
  const [first = 0, second = 0] = shape.toSorted((a, b) => b - a);
  return first + second;
});
/** Support points with a suit as trumps: a side singleton adds two and a void three. */
export const support = perSuit((trumps) =>
  counting("support points", (shape) => shortnessPoints(shape, trumps, SUPPORT_SCALE)),
);
/** Dummy points: a side doubleton, singleton and void add 1, 2 and 3, or 1, 3 and 4 with four trumps. */
export const dummyPoints = perSuit((trumps) =>
  counting("dummy points", (shape) => shortnessPoints(shape, trumps, shape[trumps] >= 4 ? [4, 3, 1] : [3, 2, 1])),
);
/** Cards in a suit. */
export const length = perSuit((suit) =>
  interned((min, max) =>
    tabled(`${formatRange([min, max], 13)} ${strainName(suit)}`, (shape) => shape[suit] >= min && shape[suit] <= max),
  ),
);

/** 4-3-3-3, 4-4-3-2 or 5-3-3-2. */
export const balanced = tabled("balanced", isBalanced);
/** Any other shape. */
export const unbalanced = tabled("unbalanced", (shape) => !isBalanced(shape));
/** No singleton or void. */
export const semiBalanced = tabled("no singleton or void", (shape) => shape.every((cards) => cards >= 2));
/** 4-3-3-3. */
export const flat = tabled("4-3-3-3", (shape) => shape.every((cards) => cards >= 3));

const leads = perSuit((suit) =>
  interned((other, margin) =>
    tabled(
      `${strainName(suit)} ${margin > 0 ? "longer than" : "as long as"} ${strainName(other as Suit)}`,
      (shape) => shape[suit] >= shape[other as Suit] + margin,
    ),
  ),
);
/** More cards in one suit than in another. */
export const longerThan = (suit: Suit, other: Suit): Constraint => leads(suit, other, 1);
/** At least as many cards in one suit as in another. */
export const asLongAs = (suit: Suit, other: Suit): Constraint => leads(suit, other, 0);

const longestOf = perSuit((suit) =>
  interned((rivals) =>
    tabled(`no ${rivals === 15 ? "" : "rival "}suit longer than ${strainName(suit)}`, (shape) =>
      SUITS.every((other) => (rivals & (1 << other)) === 0 || shape[other] <= shape[suit]),
    ),
  ),
);
/** No suit, or none of those listed, is longer than this one. */
export const longest = (suit: Suit, among: readonly Suit[] = SUITS): Constraint =>
  longestOf(
    suit,
    among.reduce<number>((mask, other) => mask | (1 << other), 0),
  );
