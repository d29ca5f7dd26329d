import { ALL_LENGTHS, SHAPES } from "../bridge/shape.ts";
import { type BySuit, bySuit, STRAINS, type Strain } from "../bridge/suit.ts";
import { lazy } from "../lazy.ts";
import { handCounts } from "../sets/census.ts";
import { type HandSet, highCounts, lowCounts } from "../sets/hand-set.ts";
import { shapeValues } from "./value.ts";

/** What the hands of a set are like on average, each counted once. */
export interface Expectation {
  /** How many hands the set holds. */
  readonly hands: number;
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

/** For each shape: its worth in the five strains, and then its place in each suit's row of lengths. */
const shapeFacts = lazy(() =>
  Float64Array.from(
    SHAPES.flatMap((shape, index) => [
      ...STRAINS.map((strain) => shapeValues(strain)[index] ?? 0),
      ...shape.map((cards, suit) => suit * 14 + cards),
    ]),
  ),
);

/** Scratch totals: hands, HCP and squared HCP for one shape; then by length; then shape values and their squares. */
const run = new Float64Array(3);
const byLength = new Float64Array(4 * 14);
const byStrain = new Float64Array(2 * 5);

const addRuns = (totals: Float64Array, start: number, counts: number): void => {
  for (let rest = counts; rest !== 0; ) {
    const beyond = (rest + (rest & -rest)) | 0;
    const from = start + 3 * (31 - Math.clz32(rest & -rest));
    const to = start + 3 * (beyond === 0 ? 32 : 31 - Math.clz32(beyond & -beyond));
    for (let power = 0; power < 3; power++)
      run[power] = (run[power] as number) + (totals[to + power] as number) - (totals[from + power] as number);
    rest &= beyond;
  }
};

/** Averages a set that holds at least one real hand. */
export const expectationOf = (set: HandSet): Expectation => {
  const totals = runningTotals();
  const facts = shapeFacts();
  byLength.fill(0);
  byStrain.fill(0);
  let [hands, hcpSum, hcpSquares] = [0, 0, 0];
  for (let shape = 0; shape < SHAPES.length; shape++) {
    const low = lowCounts(set, shape);
    const high = highCounts(set, shape);
    if ((low | high) === 0) continue;
    run[0] = run[1] = run[2] = 0;
    addRuns(totals, shape * ROW, low);
    addRuns(totals, shape * ROW + 96, high);
    const count = run[0];
    const points = run[1];
    hands += count;
    hcpSum += points;
    hcpSquares += run[2];
    for (let strain = 0; strain < 5; strain++) {
      const value = facts[shape * 9 + strain] as number;
      byStrain[strain] = (byStrain[strain] as number) + count * value;
      byStrain[strain + 5] = (byStrain[strain + 5] as number) + value * (2 * points + count * value);
    }
    for (let suit = 0; suit < 4; suit++) {
      const place = (facts[shape * 9 + 5 + suit] as number) | 0;
      byLength[place] = (byLength[place] as number) + count;
    }
  }
  const hcp = hcpSum / hands;
  const lengthChances = bySuit((suit) => ALL_LENGTHS.map((cards) => (byLength[suit * 14 + cards] as number) / hands));
  const values = STRAINS.map((strain) => (byStrain[strain] as number) / hands);
  const spreads = values.map((value, strain) =>
    Math.sqrt(Math.max(0, (hcpSquares + (byStrain[strain + 5] as number)) / hands - (hcp + value) ** 2)),
  );
  return {
    hands,
    hcp,
    hcpVariance: Math.max(0, hcpSquares / hands - hcp * hcp),
    lengthChances,
    lengths: bySuit((suit) => lengthChances[suit].reduce((mean, chance, cards) => mean + chance * cards, 0)),
    shapeValue: (strain) => values[strain] as number,
    spread: (strain) => spreads[strain] as number,
  };
};
