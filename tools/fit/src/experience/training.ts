import * as net from "@bidbox/experience/internal";
import { train } from "../adam.ts";
import { estimate, formatEstimate } from "../tune/scores.ts";
import type { Row } from "./row-file.ts";

const { FIRST, SECOND, OUTPUTS, PLACES } = net;
/** The labels are mostly the luck of one deal, so the weights must be held small. */
const DECAY = 0.15;

/** How much each output's error counts. Sampled gains are the steadier. */
const TRUST = [1, 0.5, 4, 2];

const labelOf = ({ calls }: Row, call: number, output: number): number => calls[call]?.gains[output] as number;

/** Adds to a layer's gradient each input times the slopes of its units. */
const addGradient = (gradient: Float32Array, start: number, inputs: Float32Array, slopes: Float32Array): void => {
  const units = slopes.length;
  for (let input = 0, row = start; input < inputs.length; input++, row += units) {
    const amount = inputs[input] as number;
    if (amount === 0) continue;
    for (let unit = 0; unit < units; unit++)
      gradient[row + unit] = (gradient[row + unit] as number) + amount * (slopes[unit] as number);
  }
};

/** The slopes of a layer's rectified inputs, from those of its units. */
const passBack = (
  to: Float32Array,
  inputs: Float32Array,
  weights: Float32Array,
  start: number,
  from: Float32Array,
): void => {
  for (let input = 0, row = start; input < inputs.length; input++, row += from.length) {
    let sum = 0;
    if ((inputs[input] as number) > 0)
      for (let unit = 0; unit < from.length; unit++) sum += (weights[row + unit] as number) * (from[unit] as number);
    to[input] = sum;
  }
};

const turnSums = new Float32Array(FIRST);
const layers: net.Layers[] = [];
const runRow = (weights: Float32Array, { inputs, calls }: Row): readonly Float32Array[] => {
  net.addLayer(turnSums.fill(0), inputs, weights, PLACES.turn);
  return calls.map((call, place) => (layers[place] ??= new net.Layers()).run(weights, turnSums, call.inputs));
};

/** Fits the differences among each turn's calls by least squares. */
export const trainExperience = (rows: readonly Row[], passes: number): Float32Array => {
  const slopes = { turn: new Float32Array(FIRST), first: new Float32Array(FIRST), second: new Float32Array(SECOND) };
  const [errors, one] = [new Float32Array(OUTPUTS), Float32Array.of(1)];
  const learn = (example: number, weights: Float32Array, gradient: Float32Array): number => {
    const row = rows[example] as Row;
    const misses = runRow(weights, row).map((outputs, call) =>
      outputs.map((worth, output) => worth - labelOf(row, call, output)),
    );
    const means = errors.map(
      (_, output) => misses.reduce((sum, miss) => sum + (miss[output] as number), 0) / misses.length,
    );
    let squares = 0;
    slopes.turn.fill(0);
    row.calls.forEach(({ inputs }, call) => {
      const { first, second } = layers[call] as net.Layers;
      for (let output = 0; output < OUTPUTS; output++)
        errors[output] =
          (TRUST[output] as number) * ((misses[call]?.[output] as number) - (means[output] as number) || 0);
      squares += ((errors[2] as number) / (TRUST[2] as number)) ** 2;
      addGradient(gradient, PLACES.output, second, errors);
      passBack(slopes.second, second, weights, PLACES.output, errors);
      addGradient(gradient, PLACES.biases, one, slopes.second);
      addGradient(gradient, PLACES.hidden, first, slopes.second);
      passBack(slopes.first, first, weights, PLACES.hidden, slopes.second);
      addGradient(gradient, PLACES.call, inputs, slopes.first);
      addGradient(slopes.turn, 0, one, slopes.first);
    });
    addGradient(gradient, PLACES.turn, row.inputs, slopes.turn);
    return squares;
  };
  const initial = (place: number, random: number): number => random * (place < PLACES.hidden ? 0.1 : 0.25);
  return train({
    name: "experience",
    size: net.WEIGHT_COUNT,
    initial,
    examples: rows.length,
    passes,
    learn,
    decay: DECAY,
  });
};

const MARGINS = [0, 0.1, 0.2, 0.3, 0.5, 0.8];

/** What the choice would have gained on some rows, in IMPs for each hundred turns, at several margins. */
export const formatTrial = (weights: Float32Array, rows: readonly Row[]): string => {
  const changes = rows.map((row) => {
    const worths = runRow(weights, row).map((outputs) => net.IMPS_A_UNIT * (outputs[0] as number));
    const best = worths.indexOf(Math.max(...worths));
    const predicted = (worths[best] as number) - (worths[0] as number);
    return { predicted, gains: [0, 2].map((output) => 100 * net.IMPS_A_UNIT * (labelOf(row, best, output) || 0)) };
  });
  return MARGINS.map((margin) => {
    const made = changes.filter(({ predicted }) => predicted > margin);
    const [real, sampled] = [0, 1].map((kind) =>
      formatEstimate(
        estimate(
          made.map(({ gains }) => gains[kind] as number),
          rows.length,
        ),
      ),
    );
    return `margin ${margin}: ${made.length} of ${rows.length} calls changed, real ${real}, sampled ${sampled}`;
  }).join("\n");
};
