import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

/** The MurmurHash3 finaliser: every bit of the input moves about half the bits of the output. */
const scramble = (value: number): number => {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
};

const WORD = 2 ** 32;
const GOLDEN = 0x9e3779b9;

const absorb = (hash: number, value: number): number =>
  scramble((scramble((hash + GOLDEN) ^ value) + GOLDEN) ^ (value / WORD));

const laneOf = (lane: number, seed: number, index: number): number =>
  absorb(absorb(Math.imul(lane, GOLDEN), seed), index);

/** Keeps the retries of one seed apart from the boards of its neighbours. */
export const retrySeed = (seed: number, retry: number): number => seed + retry * WORD;

/** Randomness for one deal of one seed: xoroshiro128+, seeded from a hash of both, so that any deal can be made without those before it. */
export class Dice {
  private readonly generator: { next(): number };

  constructor(seed: number, index: number) {
    this.generator = xoroshiro128plusFromState([
      laneOf(1, seed, index),
      laneOf(2, seed, index),
      laneOf(3, seed, index),
      laneOf(4, seed, index),
    ]);
  }

  /** A whole number below a small bound. It is uniform to within the bound's share of 2³². */
  below(bound: number): number {
    return (((this.generator.next() >>> 0) * bound) / WORD) | 0;
  }

  /** A fraction in [0, 1) with 53 random bits. */
  fraction(): number {
    return ((this.generator.next() >>> 11) + (this.generator.next() >>> 0) / WORD) / 2 ** 21;
  }
}

/** Items that are picked in proportion to their weights. */
export class Lottery<A> {
  private readonly items: A[] = [];
  private readonly totals: number[] = [];
  total = 0;

  add(item: A, weight: number): void {
    if (weight === 0) return;
    this.total += weight;
    this.items.push(item);
    this.totals.push(this.total);
  }

  /** There must be something to pick. */
  pick(dice: Dice): A {
    const { totals } = this;
    const target = totals.length === 1 ? 0 : dice.fraction() * this.total;
    let low = 0;
    // A binary search by arithmetic, since its branches could never be predicted.
    for (let span = totals.length; span > 1; span -= span >> 1)
      low += (span >> 1) * Number((totals[low + (span >> 1) - 1] as number) <= target);
    return this.items[low] as A;
  }
}
