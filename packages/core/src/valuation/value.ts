import type { Hand } from "../bridge/hand.ts";
import { SHAPES } from "../bridge/shape.ts";
import { Notrump, STRAINS, type Strain } from "../bridge/suit.ts";
import { lazy } from "../lazy.ts";
import { NOTRUMP_VALUATION, SUIT_VALUATION } from "./fitted.ts";
import { type Tally, tallyDefence, tallyHonours, tallyShape, type Valuation } from "./terms.ts";

/** The valuation that applies to a strain. */
export const valuationFor = (strain: Strain): Valuation => (strain === Notrump ? NOTRUMP_VALUATION : SUIT_VALUATION);

const weigh = <Subject, Term extends string>(
  count: (subject: Subject, strain: Strain, tally: Tally<Term>) => void,
  subject: Subject,
  strain: Strain,
  weights: Readonly<Partial<Record<Term, number>>>,
): number => {
  let total = 0;
  count(subject, strain, (term, amount) => {
    total += amount * (weights[term] ?? 0);
  });
  return total;
};

const shapeTables = lazy(() =>
  STRAINS.map((strain) =>
    Float64Array.from(SHAPES, (shape) => weigh(tallyShape, shape, strain, valuationFor(strain).shape)),
  ),
);

/** What each shape is worth in a strain, by its place among all shapes. */
export const shapeValues = (strain: Strain): Readonly<Float64Array> => shapeTables()[strain] as Float64Array;

/** How far a hand's honours are better or worse than their count. */
export const honourValue = (hand: Hand, strain: Strain): number =>
  weigh(tallyHonours, hand, strain, valuationFor(strain).honours);

/** What a defender's cards add to declarer's points; good defence makes it negative. */
export const defenceValue = (hand: Hand, strain: Strain): number =>
  weigh(tallyDefence, hand, strain, valuationFor(strain).defence);

/** The combined points with which so many tricks are an even chance. */
export const pointsForTricks = (strain: Strain, tricks: number): number =>
  valuationFor(strain).pointsFor[Math.min(13, tricks)] ?? 0;

/** The mean tricks that combined points take: the inverse of `pointsForTricks`. */
export const tricksForPoints = (strain: Strain, total: number): number => {
  let tricks = 1;
  while (tricks < 12 && pointsForTricks(strain, tricks + 1) <= total) tricks++;
  const low = pointsForTricks(strain, tricks);
  // An even chance of n tricks or more means an average of half a trick fewer.
  return tricks - 0.5 + (total - low) / (pointsForTricks(strain, tricks + 1) - low);
};
