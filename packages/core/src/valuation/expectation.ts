import { ALL_LENGTHS, SHAPES } from "../bridge/shape.ts";
import { type BySuit, STRAINS, type Strain, type Suit } from "../bridge/suit.ts";
import { lazy } from "../lazy.ts";
import { census, choose } from "../sets/census.ts";
import { FIRST_HIGH_ROW, type HandSet, ROWS, SPANS } from "../sets/hand-set.ts";
import { lowestBit, SHAPE_WORDS } from "../sets/shape-set.ts";
import { shapeValues } from "./value.ts";

/** What the hands of a set are like on average, each counted once. */
export interface Expectation {
  /** How many hands the set holds. */
  readonly hands: number;
  readonly hcp: number;
  readonly hcpVariance: number;
  readonly lengths: BySuit<number>;
  /** The mean worth of the shape in a strain. */
  shapeValue(strain: Strain): number;
  /** The standard deviation of high-card points plus shape value in a strain. */
  spread(strain: Strain): number;
  /** @internal How strongly the set points to a length: its chance, over the ways to fill the rest of a hand. */
  evidence(suit: Suit, cards: number): number;
  /** @internal The chance that a suit's length is within limits. */
  chance(suit: Suit, least: number, most: number): number;
}

/** The high-card points in a pack. */
export const PACK_HCP = 40;

/** The fewest high-card points that such a hand can be relied on for. */
export const fewestHcp = ({ hcp, hcpVariance }: Expectation): number => Math.max(0, hcp - 2 * Math.sqrt(hcpVariance));

const WAYS_OUTSIDE = ALL_LENGTHS.map((cards) => choose(39, 13 - cards) / choose(39, 10));
const [VALUES, SPREADS] = [56, 61];
const BLANK = Array.from({ length: 66 }, () => 0.5);

class Averages implements Expectation {
  readonly #figures: readonly number[];

  constructor(
    readonly hands: number,
    readonly hcp: number,
    readonly hcpVariance: number,
    readonly lengths: BySuit<number>,
    figures: readonly number[],
  ) {
    this.#figures = figures;
    Object.freeze(lengths);
    Object.freeze(this);
  }

  evidence(suit: Suit, cards: number): number {
    return this.#figures[suit * 14 + cards] as number;
  }

  chance(suit: Suit, least: number, most: number): number {
    let total = 0;
    for (let cards = least; cards <= most; cards++)
      total += this.evidence(suit, cards) * (WAYS_OUTSIDE[cards] as number);
    return total;
  }

  shapeValue(strain: Strain): number {
    return this.#figures[VALUES + strain] as number;
  }

  spread(strain: Strain): number {
    return this.#figures[SPREADS + strain] as number;
  }
}

const PATTERN_WIDTH = 39 * 3;

const tables = lazy(() => {
  const { patterns, counts } = census();
  // Running totals of hands, HCP and squared HCP, so that a run of strengths costs two look-ups.
  const totals = new Float64Array(counts.length * PATTERN_WIDTH);
  counts.forEach((byHcp, pattern) => {
    for (let hcp = 0; hcp < 38; hcp++)
      for (let power = 0; power < 3; power++) {
        const place = pattern * PATTERN_WIDTH + hcp * 3 + power;
        totals[place + 3] = (totals[place] as number) + (byHcp[hcp] ?? 0) * hcp ** power;
      }
  });
  const values = new Float64Array(5 * SHAPES.length);
  for (const strain of STRAINS) shapeValues(strain).forEach((value, shape) => (values[5 * shape + strain] = value));
  const lengths = Int32Array.from(SHAPES, (shape) => shape[0] | (shape[1] << 4) | (shape[2] << 8) | (shape[3] << 12));
  return { patterns, totals, values, lengths };
});

const byLength = new Float64Array(4 * 14);

/** Averages a set that holds at least one real hand. This is the hottest loop there is, so its sums are kept in locals. */
export const expectationOf = (set: HandSet): Expectation => {
  const { patterns, totals, values, lengths } = tables();
  const halves = set[SPANS + 1] === 0 ? 1 : 2;
  byLength.fill(0);
  let hands = 0,
    hcpSum = 0,
    hcpSquares = 0;
  let sum0 = 0,
    sum1 = 0,
    sum2 = 0,
    sum3 = 0,
    sum4 = 0;
  let squares0 = 0,
    squares1 = 0,
    squares2 = 0,
    squares3 = 0,
    squares4 = 0;
  for (let word = 0; word < SHAPE_WORDS; word++)
    for (let live = (set[word] as number) | (set[SHAPE_WORDS + word] as number); live !== 0; live &= live - 1) {
      const shape = 32 * word + lowestBit(live);
      let count = 0,
        points = 0;
      for (let half = 0; half < halves; half++) {
        const start = (patterns[shape] as number) * PATTERN_WIDTH + 96 * half;
        for (let rest = set[ROWS + half * FIRST_HIGH_ROW + shape] as number; rest !== 0; ) {
          const beyond = (rest + (rest & -rest)) | 0;
          const from = start + 3 * lowestBit(rest);
          const to = start + 3 * (beyond === 0 ? 32 : lowestBit(beyond));
          count += (totals[to] as number) - (totals[from] as number);
          points += (totals[to + 1] as number) - (totals[from + 1] as number);
          hcpSquares += (totals[to + 2] as number) - (totals[from + 2] as number);
          rest &= beyond;
        }
      }
      hands += count;
      hcpSum += points;
      const value0 = values[5 * shape] as number;
      sum0 += count * value0;
      squares0 += value0 * (2 * points + count * value0);
      const value1 = values[5 * shape + 1] as number;
      sum1 += count * value1;
      squares1 += value1 * (2 * points + count * value1);
      const value2 = values[5 * shape + 2] as number;
      sum2 += count * value2;
      squares2 += value2 * (2 * points + count * value2);
      const value3 = values[5 * shape + 3] as number;
      sum3 += count * value3;
      squares3 += value3 * (2 * points + count * value3);
      const value4 = values[5 * shape + 4] as number;
      sum4 += count * value4;
      squares4 += value4 * (2 * points + count * value4);
      for (let suit = 0, packed = lengths[shape] as number; suit < 4; suit++, packed >>= 4) {
        const place = suit * 14 + (packed & 15);
        byLength[place] = (byLength[place] as number) + count;
      }
    }
  const hcp = hcpSum / hands;
  const figures = BLANK.slice();
  const sums = [sum0, sum1, sum2, sum3, sum4, squares0, squares1, squares2, squares3, squares4];
  for (let strain = 0; strain < 5; strain++) {
    const value = (sums[strain] as number) / hands;
    figures[VALUES + strain] = value;
    figures[SPREADS + strain] = Math.sqrt(
      Math.max(0, (hcpSquares + (sums[strain + 5] as number)) / hands - (hcp + value) * (hcp + value)),
    );
  }
  const means: [number, number, number, number] = [0.5, 0.5, 0.5, 0.5];
  for (let suit = 0; suit < 4; suit++) {
    let mean = 0;
    for (let cards = 0; cards < 14; cards++) {
      const chance = (byLength[suit * 14 + cards] as number) / hands;
      mean += chance * cards;
      figures[suit * 14 + cards] = chance / (WAYS_OUTSIDE[cards] as number);
    }
    means[suit] = mean;
  }
  return new Averages(hands, hcp, Math.max(0, hcpSquares / hands - hcp * hcp), means, figures);
};
