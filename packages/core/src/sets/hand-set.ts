import type { Hand } from "../bridge/hand.ts";
import { SHAPES, type Shape } from "../bridge/shape.ts";

/** The most high-card points a hand can hold. */
export const MAX_HCP = 37;

/**
 * A set of hands, told apart by shape and high-card points: one bit for each pair. Each shape has a word for 0–31 HCP;
 * the six higher counts take a byte each, packed at the end.
 */
export type HandSet = Readonly<Int32Array>;

const SHAPE_COUNT = SHAPES.length;
export const WORDS = SHAPE_COUNT + SHAPE_COUNT / 4;

/** A mask of the counts from one to another, within a word. */
export const bitsBetween = (low: number, high: number): number =>
  high < low || high < 0 || low > 31 ? 0 : (-1 << Math.max(0, low)) & (-1 >>> (31 - Math.min(31, high)));

/** The hands whose HCP lie between bounds that depend on their shape. */
export const handsBetween = (
  lowest: (shape: Shape, index: number) => number,
  highest: (shape: Shape, index: number) => number,
): HandSet => {
  const words = new Int32Array(WORDS);
  SHAPES.forEach((shape, index) => {
    const low = Math.ceil(lowest(shape, index));
    const high = Math.min(MAX_HCP, Math.floor(highest(shape, index)));
    words[index] = bitsBetween(low, high);
    const place = SHAPE_COUNT + (index >> 2);
    words[place] = (words[place] ?? 0) | (bitsBetween(low - 32, high - 32) << ((index & 3) * 8));
  });
  return words;
};

/** The hands whose shape, given by its index, and high-card points pass a test. */
export const handsWhere = (isMember: (shape: number, hcp: number) => boolean): HandSet => {
  const words = new Int32Array(WORDS);
  for (let shape = 0; shape < SHAPE_COUNT; shape++)
    for (let hcp = 0; hcp <= MAX_HCP; hcp++) {
      const place = hcp < 32 ? shape : SHAPE_COUNT + (shape >> 2);
      if (isMember(shape, hcp))
        words[place] = (words[place] as number) | (1 << (hcp < 32 ? hcp : hcp - 32 + (shape & 3) * 8));
    }
  return words;
};

export const ALL_HANDS: HandSet = handsBetween(
  () => 0,
  () => MAX_HCP,
);
export const NO_HANDS: HandSet = new Int32Array(WORDS);

/** Whether a set has no members. */
export const isEmpty = (set: HandSet): boolean => {
  if (set === NO_HANDS) return true;
  for (let i = 0; i < WORDS; i++) if (set[i] !== 0) return false;
  return true;
};

/** A shape's members with 0–31 HCP, as a mask. */
export const lowCounts = (set: HandSet, shape: number): number => set[shape] as number;
/** A shape's members with 32 HCP or more, as a mask whose bit 0 is 32. */
export const highCounts = (set: HandSet, shape: number): number =>
  ((set[SHAPE_COUNT + (shape >> 2)] as number) >> ((shape & 3) * 8)) & 0x3f;

/** Whether a set holds the hands of one shape and strength. */
export const hasCell = (set: HandSet, shape: number, hcp: number): boolean =>
  ((hcp < 32 ? lowCounts(set, shape) >> hcp : highCounts(set, shape) >> (hcp - 32)) & 1) === 1;

/** Whether a hand is in a set. */
export const contains = (set: HandSet, hand: Hand): boolean => hasCell(set, hand.shapeIndex, hand.hcp);
