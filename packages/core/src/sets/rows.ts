import { SHAPES, type Shape, suitLengths } from "../bridge/shape.ts";
import { totalFor } from "../valuation/strength.ts";
import { shapeValues } from "../valuation/value.ts";
import { type Clause, Form, type Measure, Outline, opposite, type Scale } from "./clause.ts";
import { bitsBetween } from "./hand-set.ts";

/** A mask of the counts from one upwards, within a word. */
export const bitsFrom = (least: number): number => (least <= 0 ? -1 : least > 31 ? 0 : -1 << least);

/** What stands in for a card test in an outline that it does not settle. */
export const standIn = ({ parts }: Clause, which: number): Clause => parts[which === Outline.usual ? 0 : 1] as Clause;

/** The strengths with which one shape lies within an outline of a clause, as a mask whose bit 0 is `first` HCP. */
export const countsWithin = (clause: Clause, which: number, shape: number, first: number): number => {
  if (clause.full & which) return -1;
  if (clause.empty & which) return 0;
  const { form, parts } = clause;
  if (form >= Form.all) {
    const flip = form === Form.all ? 0 : -1;
    let counts = -1;
    for (let index = 0; index < parts.length && counts !== 0; index++)
      counts &= countsWithin(parts[index] as Clause, which, shape, first) ^ flip;
    return counts ^ flip;
  }
  if (form === Form.not) return ~countsWithin(parts[0] as Clause, opposite(which), shape, first);
  if (form === Form.cards) return countsWithin(standIn(clause, which), which, shape, first);
  if (form === Form.strength) {
    const { strain, byLength, perHcp } = clause.scale as Scale;
    const forShape =
      (shapeValues(strain)[shape] as number) + (byLength[suitLengths(strain)[shape] as number] as number);
    return bitsFrom(Math.ceil((totalFor(clause, which) - forShape) / perHcp) - first);
  }
  const { fits, min, max, bonus } = clause.measure as Measure;
  if (fits) return fits(SHAPES[shape] as Shape) ? -1 : 0;
  const start = bonus ? first + (bonus()[shape] as number) : first;
  return bitsBetween(min - start, max - start);
};
