// Fits the order in which the solver tries cards. Each round solves larger endings with the weights of the last.
import { WEIGHT_COUNT, weights, ZERO_WEIGHT } from "@bidbox/solver/internal";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { train } from "../adam.ts";
import { type Example, examplesFrom } from "./examples.ts";

/** The tricks in each round's endings, and how many it solves. */
const ROUNDS = [
  [6, 8000],
  [8, 14_000],
  [9, 14_000],
  [11, 2500],
] as const;
/** Whole steps in one unit of a score, and the most that a printable character holds. */
const [STEPS, MOST_STEPS] = [12, 45];
/** A card's share of the credit falls with this power of its cost. */
const THRIFT = 2;
const PASSES = 12;

const fit = (examples: readonly Example[]): Float32Array => {
  const learn = (place: number, fitted: Float32Array, gradient: Float32Array): number => {
    const { aspects, costs } = examples[place] as Example;
    const odds = aspects.map((each) => Math.exp(each.reduce((sum, aspect) => sum + (fitted[aspect] as number), 0)));
    const credits = costs.map((cost) => cost ** -THRIFT);
    const [allOdds, allCredit] = [odds, credits].map((values) => values.reduce((sum, value) => sum + value));
    let squares = 0;
    aspects.forEach((each, card) => {
      const error = (odds[card] as number) / (allOdds as number) - (credits[card] as number) / (allCredit as number);
      for (const aspect of each) if (aspect > 0) gradient[aspect] = (gradient[aspect] as number) + error;
      squares += error * error;
    });
    return squares;
  };
  return train({
    name: "order",
    size: WEIGHT_COUNT,
    initial: () => 0,
    examples: examples.length,
    passes: PASSES,
    learn,
    decay: 0.05,
  });
};

export const main = (): void => {
  const generator = xoroshiro128plus(1);
  const roll = (limit: number): number => uniformInt(generator, 0, limit - 1);
  let examples: readonly Example[] = [];
  for (const [tricks, endings] of ROUNDS) {
    examples = examples.concat(Array.from({ length: endings }, () => examplesFrom(tricks, roll)).flat());
    console.error(`${examples.length} examples, from endings of up to ${tricks} tricks`);
    weights.set(fit(examples).map((weight) => Math.max(-MOST_STEPS, Math.min(MOST_STEPS, Math.round(STEPS * weight)))));
  }
  console.log(`// Weights for the order in which cards are tried, fitted on random endings. They change the time, never the answer.
// To refit: node tools/fit/bin/order.js > weights.ts && mv weights.ts packages/solver/src/fitted-order.ts

// biome-ignore format: generated
export const ORDER_WEIGHTS: string = ${JSON.stringify(String.fromCharCode(...Array.from(weights, (weight) => ZERO_WEIGHT + weight)))};`);
};
