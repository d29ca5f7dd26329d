import { SHAPES } from "../bridge/shape.ts";

/** A set of shapes: one bit for each, by its place in `SHAPES`. */
export type ShapeSet = Readonly<Int32Array>;

export const SHAPE_WORDS = Math.ceil(SHAPES.length / 32);

/** The shapes whose places pass a test. */
export const shapesWhere = (isMember: (shape: number) => boolean): ShapeSet => {
  const words = new Int32Array(SHAPE_WORDS);
  for (let shape = 0; shape < SHAPES.length; shape++)
    if (isMember(shape)) words[shape >> 5] = (words[shape >> 5] as number) | (1 << shape);
  return words;
};

/** The places of the lowest and highest bits of a word that has some. */
export const lowestBit = (word: number): number => 31 - Math.clz32(word & -word);
export const highestBit = (word: number): number => 31 - Math.clz32(word);
