import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** Adam's usual figures. The rate starts gently, so that no unit is knocked out, and falls to nothing along a cosine. */
const ADAM = { batch: 256, rate: 0.004, warmUp: 1000, momentum: 0.9, memory: 0.999 };

/** A network to be trained. */
export interface Lesson {
  readonly name: string;
  readonly size: number;
  /** A weight's first value, given a random number between −1 and 1. */
  readonly initial: (place: number, random: number) => number;
  readonly examples: number;
  readonly passes: number;
  /** How fast the weights shrink, beside the rate. */
  readonly decay?: number;
  /** Adds one example's gradient, and returns its squared error. */
  readonly learn: (example: number, weights: Float32Array, gradient: Float32Array) => number;
}

/** Trains by Adam, reporting each pass on standard error. The same lesson gives the same weights. */
export const train = ({ name, size, initial, examples, passes, learn, decay = 0.02 }: Lesson): Float32Array => {
  const generator = xoroshiro128plus(1);
  const weights = Float32Array.from({ length: size }, (_, place) =>
    initial(place, uniformInt(generator, -1000, 1000) / 1000),
  );
  const [gradient, mean, square] = [new Float32Array(size), new Float32Array(size), new Float32Array(size)];
  const order = Uint32Array.from({ length: examples }, (_, example) => example);
  const steps = Math.floor((passes * examples) / ADAM.batch);
  let step = 0;
  const descend = (): void => {
    const rate = (ADAM.rate * Math.min(1, (step + 1) / ADAM.warmUp) * (1 + Math.cos((Math.PI * step++) / steps))) / 2;
    const unbiased = (rate * Math.sqrt(1 - ADAM.memory ** step)) / (1 - ADAM.momentum ** step);
    for (let place = 0; place < size; place++) {
      const slope = (gradient[place] as number) / ADAM.batch;
      const first = ADAM.momentum * (mean[place] as number) + (1 - ADAM.momentum) * slope;
      const second = ADAM.memory * (square[place] as number) + (1 - ADAM.memory) * slope * slope;
      mean[place] = first;
      square[place] = second;
      weights[place] =
        (weights[place] as number) * (1 - rate * decay) - (unbiased * first) / (Math.sqrt(second) + 1e-8);
    }
    gradient.fill(0);
  };
  for (let pass = 1, seen = 0; pass <= passes; pass++) {
    let squares = 0;
    for (let left = examples; left > 0; left--) {
      const pick = uniformInt(generator, 0, left - 1);
      const example = order[pick] as number;
      order[pick] = order[left - 1] as number;
      order[left - 1] = example;
      squares += learn(example, weights, gradient);
      if (++seen % ADAM.batch === 0) descend();
    }
    console.error(`${name}, pass ${pass} of ${passes}: RMS error ${Math.sqrt(squares / examples).toFixed(3)}`);
  }
  return weights;
};
