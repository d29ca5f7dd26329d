import {
  Ace,
  balanced,
  type Constraint,
  countRank,
  flat,
  formatHolding,
  type Hand,
  King,
  type Shape,
  SUITS,
  type Suit,
  strainName,
  strainSymbol,
  unbalanced,
} from "@bidbox/core";
import { type Clause, clauseOf, Form, MAX_HCP, SHAPES } from "@bidbox/core/internal";
import { cardsIn, counted, shapeInWords, spelled } from "./words.ts";

/** One requirement that a hand does not meet. */
export interface Miss {
  readonly kind: "points" | "worth" | "length" | "shape" | "cards";
  /** How far off the hand is: in points, or for a shape in cards. */
  readonly by: number;
  /** What follows the call's name in a sentence: "needs 10 HCP and you have 9". */
  readonly words: string;
  /** Of a suit that is too short: "four hearts". */
  readonly lacks?: string;
}

/** How much a miss matters. */
export type Weigh = (miss: Miss) => number;

export const weightOf = (misses: readonly Miss[], weigh: Weigh): number =>
  misses.reduce((sum, miss) => sum + weigh(miss), 0);

/** How many cards must change suit to turn one shape into another. */
export const cardsApart = (a: Shape, b: Shape): number =>
  SUITS.reduce<number>((cards, suit) => cards + Math.max(0, a[suit] - b[suit]), 0);

const countMiss = ({ measure }: Clause, hand: Hand, wanted: boolean): Miss => {
  const { min = 0, max = 0, bonus, text = "" } = measure ?? {};
  const held = hand.hcp + (bonus?.()[hand.shapeIndex] ?? 0);
  const isUnderNearer = min > 0 && held - min <= max - held;
  const [low, high] = wanted ? [min, max] : isUnderNearer ? [0, min - 1] : [max + 1, Infinity];
  const range = low <= 0 ? `at most ${high}` : high >= MAX_HCP || high <= low ? `${low}` : `${low}–${high}`;
  const unit = text.replace(/^\S+ /, "").replace(/^(dummy|support) points/, "points, counting shortness,");
  const by = Math.max(low - held, held - high);
  if (!unit.includes("longest suits"))
    return { kind: "points", by, words: `${held < low ? "needs" : "shows"} ${range} ${unit} and you have ${held}` };
  const words =
    held < low
      ? `needs your HCP and the cards in your two longest suits to add up to ${low}, and they come to ${held}`
      : "shows a weaker hand than yours";
  return { kind: "points", by, words };
};

const FARTHEST = 30;

const worthMiss = ({ scale, total }: Clause, hand: Hand, wanted: boolean): Miss => {
  let by = 1;
  while (by < FARTHEST && scale?.reaches(hand, wanted ? total - by : total + by) !== wanted) by++;
  const gap = by > 6 ? "" : ` by about ${counted(by, "points")}`;
  const words = `${wanted ? "overstates" : "understates"} this hand${gap || " by a long way"}`;
  return { kind: "worth", by, words };
};

/** The suit whose length alone decides a test of shape, and the lengths that pass. */
const lengthTested = (fitting: readonly Shape[]): { suit: Suit; low: number; high: number } | undefined =>
  SUITS.map((suit) => {
    const lengths = fitting.map((shape) => shape[suit]);
    return { suit, low: Math.min(...lengths), high: Math.max(...lengths) };
  }).find(
    ({ suit, low, high }) =>
      SHAPES.filter((shape) => shape[suit] >= low && shape[suit] <= high).length === fitting.length,
  );

const shapeWords = (clause: Constraint, hand: Hand, wanted: boolean): string => {
  if (clause === flat) return wanted ? "needs a completely flat hand" : "gains little with a completely flat hand";
  if (clause === balanced || clause === unbalanced)
    return hand.balanced
      ? "shows an unbalanced hand and yours is balanced"
      : `shows a balanced hand and you have ${shapeInWords(hand)}`;
  const text = clause.describe().replace("no rival suit", "no other suit");
  const named = SUITS.filter((suit) => text.includes(strainName(suit))).map((suit) => cardsIn(hand, suit));
  const held = named.length > 1 ? named.join(" and ") : shapeInWords(hand);
  return wanted ? `shows ${text}, and you have ${held}` : `is not for a hand with ${text}`;
};

const shapeMiss = (clause: Clause, hand: Hand, wanted: boolean): Miss => {
  const fitting = SHAPES.filter((shape) => Boolean(clause.measure?.fits?.(shape)) === wanted);
  const by = Math.min(13, ...fitting.map((shape) => cardsApart(shape, hand.lengths)));
  const tested = lengthTested(fitting);
  if (!tested) return { kind: "shape", by, words: shapeWords(clause, hand, wanted) };
  const { suit, low, high } = tested;
  const held = hand.lengths[suit];
  const has = `and you have ${held === 0 ? "none" : spelled(held)}`;
  if (held < low) {
    const lacks = counted(low, strainName(suit));
    // Nobody is misled much by a long suit that is one card short.
    return { kind: held < 5 ? "length" : "shape", by, words: `needs ${lacks} ${has}`, lacks };
  }
  const most =
    high === 1
      ? `a singleton or void in ${strainName(suit)}`
      : `${high > 0 ? "at most " : ""}${counted(high, strainName(suit))}`;
  // A card more in a long suit is no disappointment to partner.
  return { kind: high <= 1 ? "length" : "shape", by: low >= 5 ? by / 2 : by, words: `shows ${most} ${has}` };
};

const cardsMiss = (clause: Clause, hand: Hand, wanted: boolean): Miss => {
  const text = clause.describe();
  const [, numbers, ranks] = /^(\d(?: or \d)*) (aces|kings)$/.exec(text) ?? [];
  if (numbers && ranks) {
    const held = counted(countRank(hand, ranks === "aces" ? Ace : King), ranks);
    const counts = numbers.split(" or ").map(Number);
    if (!wanted) return { kind: "cards", by: 1, words: `is not for a hand with ${held}` };
    const shown =
      counts.length > 2
        ? `needs ${counted(Math.min(...counts), ranks)}`
        : `shows ${counts.map((count) => counted(count, ranks)).join(" or ")}`;
    return { kind: "cards", by: 1, words: `${shown} and you have ${held}` };
  }
  const suit = SUITS.find((each) => text.includes(strainName(each)));
  const held =
    suit === undefined || hand.lengths[suit] === 0
      ? "which you do not have"
      : `and you hold ${strainSymbol(suit)}${formatHolding(hand.holdings[suit])}`;
  return { kind: "cards", by: 1, words: wanted ? `needs ${text}, ${held}` : `is not for a hand with ${text}` };
};

const nearestOf = (alternatives: readonly (readonly Miss[])[], weigh: Weigh): readonly Miss[] => {
  const [nearest = [], next = []] = alternatives.toSorted((a, b) => weightOf(a, weigh) - weightOf(b, weigh));
  const [[one], [other]] = [nearest, next];
  const isEitherSuit = nearest.length === 1 && next.length === 1 && one?.lacks && other?.lacks;
  return isEitherSuit && one.lacks.split(" ")[1] !== other.lacks?.split(" ")[1]
    ? [{ kind: one.kind, by: one.by, words: `needs ${one.lacks} or ${other.lacks}, and you have neither` }]
    : nearest;
};

/** The requirements that a hand misses. Of alternatives, those of the nearest are taken. */
export const missesOf = (constraint: Constraint, hand: Hand, weigh: Weigh, wanted = true): readonly Miss[] => {
  if (constraint.test(hand) === wanted) return [];
  const clause = clauseOf(constraint);
  const { form, parts } = clause;
  if (form === Form.constant)
    return [{ kind: "shape", by: 13, words: "is not a call that the system would make here" }];
  if (form === Form.count) return [countMiss(clause, hand, wanted)];
  if (form === Form.strength) return [worthMiss(clause, hand, wanted)];
  if (form === Form.cards) return [cardsMiss(clause, hand, wanted)];
  if (form < Form.count) return [shapeMiss(clause, hand, wanted)];
  const each = parts.map((part) => missesOf(part, hand, weigh, form === Form.not ? !wanted : wanted));
  if (form !== Form.not && (form === Form.all) !== wanted) return nearestOf(each, weigh);
  // The same points mend every shortfall of strength, so only the largest counts.
  const all = each.flat().sort((a, b) => weigh(b) - weigh(a));
  const strength = all.find(isOfStrength);
  return all.filter((miss) => miss === strength || !isOfStrength(miss));
};

const isOfStrength = ({ kind }: Miss): boolean => kind === "points" || kind === "worth";
