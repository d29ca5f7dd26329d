import { SHAPES } from "../bridge/shape.ts";
import { type BySuit, bySuit, STRAINS, type Strain } from "../bridge/suit.ts";
import { lazy } from "../lazy.ts";
import { handCounts } from "../sets/census.ts";
import { type HandSet, highCounts, lowCounts } from "../sets/hand-set.ts";
import { shapeValues } from "./value.ts";

/** What the hands of a set are like on average, each counted once. */
export interface Expectation {
  readonly hcp: number;
  readonly hcpVariance: number;
  /** For each suit, the chance of each length from none to thirteen. */
  readonly lengthChances: BySuit<readonly number[]>;
  readonly lengths: BySuit<number>;
  /** The mean worth of the shape in a strain. */
  readonly shapeValue: (strain: Strain) => number;
  /** The standard deviation of high-card points plus shape value in a strain. */
  readonly spread: (strain: Strain) => number;
}

const ROW = 39 * 3;

/** Running totals of hands, HCP and squared HCP, so that a run of strengths costs two look-ups. */
const runningTotals = lazy(() => {
  const totals = new Float64Array(SHAPES.length * ROW);
  handCounts().forEach((counts, shape) => {
    for (let hcp = 0; hcp < 38; hcp++)
      for (let power = 0; power < 3; power++) {
        const place = shape * ROW + hcp * 3 + power;
        totals[place + 3] = (totals[place] as number) + (counts[hcp] ?? 0) * hcp ** power;
      }
  });
  return totals;
});

const sums = new Float64Array(3);
const NOUGHTS = Array.from(new Float64Array(14));
const zeros = (count: number): number[] => NOUGHTS.slice(0, count);

const addRuns = (totals: Float64Array, start: number, counts: number): void => {
  for (let rest = counts; rest !== 0; ) {
    const beyond = (rest + (rest & -rest)) | 0;
    const from = start + 3 * (31 - Math.clz32(rest & -rest));
    const to = start + 3 * (beyond === 0 ? 32 : 31 - Math.clz32(beyond & -beyond));
    for (let power = 0; power < 3; power++)
      sums[power] = (sums[power] as number) + (totals[to + power] as number) - (totals[from + power] as number);
    rest &= beyond;
  }
};

/** Averages a set that holds at least one real hand. */
export const expectationOf = (set: HandSet): Expectation => {
  const totals = runningTotals();
  const values = STRAINS.map(shapeValues);
  const byLength = bySuit(() => zeros(14));
  const shapeSums = zeros(5);
  const squareSums = zeros(5);
  let hands = 0;
  let hcpSum = 0;
  let hcpSquares = 0;
  for (let index = 0; index < SHAPES.length; index++) {
    const low = lowCounts(set, index);
    const high = highCounts(set, index);
    if ((low | high) === 0) continue;
    sums[0] = sums[1] = sums[2] = 0;
    addRuns(totals, index * ROW, low);
    addRuns(totals, index * ROW + 96, high);
    const count = sums[0];
    hands += count;
    hcpSum += sums[1];
    hcpSquares += sums[2];
    for (let strain = 0; strain < 5; strain++) {
      const value = values[strain]?.[index] as number;
      shapeSums[strain] = (shapeSums[strain] as number) + count * value;
      squareSums[strain] = (squareSums[strain] as number) + value * (2 * sums[1] + count * value);
      const tally = byLength[strain];
      const cards = SHAPES[index]?.[strain] as number;
      if (tally) tally[cards] = (tally[cards] as number) + count;
    }
  }
  const hcp = hcpSum / hands;
  const lengthChances = bySuit((suit) => byLength[suit].map((count) => count / hands));
  const shapeValue = (strain: Strain): number => (shapeSums[strain] ?? 0) / hands;
  return {
    hcp,
    hcpVariance: Math.max(0, hcpSquares / hands - hcp * hcp),
    lengthChances,
    lengths: bySuit((suit) => lengthChances[suit].reduce((mean, chance, cards) => mean + chance * cards, 0)),
    shapeValue,
    spread: (strain) =>
      Math.sqrt(Math.max(0, (hcpSquares + (squareSums[strain] ?? 0)) / hands - (hcp + shapeValue(strain)) ** 2)),
  };
};
