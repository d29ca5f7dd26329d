import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

/** Gives whole numbers from 0 up to, but not including, a bound. */
export type Dice = (bound: number) => number;

/** The MurmurHash3 finaliser: every bit of the input moves about half the bits of the output. */
const scramble = (value: number): number => {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
};

const WORD = 2 ** 32;
const GOLDEN = 0x9e3779b9;

/** Dice of their own for one deal of one seed, so that any deal can be made without those before it. */
export const diceFor = (seed: number, index: number): Dice => {
  const key = [seed % WORD, Math.floor(seed / WORD), index % WORD, Math.floor(index / WORD)];
  const state = [1, 2, 3, 4].map((lane) =>
    key.reduce((hash, part) => scramble((hash + GOLDEN) ^ part), Math.imul(lane, GOLDEN)),
  );
  const generator = xoroshiro128plusFromState(state);
  return (bound) => uniformInt(generator, 0, bound - 1);
};
