// Two layers of rectified units give each call a worth. Only the difference between two calls at one turn means anything.
import { CALL_INPUTS, TURN_INPUTS } from "./inputs.ts";

/** The units in each layer. Both are multiples of four. */
export const [FIRST, SECOND] = [48, 24];
/** A call's worth at real tables, in IMPs and at matchpoints. Two more, for sampled layouts, serve only to teach the layers. */
export const OUTPUTS = 4;

const CALL = TURN_INPUTS * FIRST;
const HIDDEN = CALL + CALL_INPUTS * FIRST;
const BIASES = HIDDEN + FIRST * SECOND;
const OUTPUT = BIASES + SECOND;
/** Where each layer starts among the weights. A layer has one row for each of its inputs. */
export const PLACES = { turn: 0, call: CALL, hidden: HIDDEN, biases: BIASES, output: OUTPUT };
export const WEIGHT_COUNT = OUTPUT + SECOND * OUTPUTS;

/** Adds to some sums each input times its row of weights. Inputs that are not zero are taken two at a time, for speed. */
export const addLayer = (sums: Float32Array, inputs: Float32Array, weights: Float32Array, start: number): void => {
  const units = sums.length;
  let [waiting, waitingRow] = [0, start];
  for (let input = 0; input <= inputs.length; input++) {
    const isPastEnd = input === inputs.length;
    const amount = isPastEnd ? 0 : (inputs[input] as number);
    if (amount === 0 && !isPastEnd) continue;
    const row = isPastEnd ? start : start + input * units;
    if (waiting === 0) {
      waiting = amount;
      waitingRow = row;
      continue;
    }
    for (let unit = 0; unit < units; unit++)
      sums[unit] =
        (sums[unit] as number) +
        amount * (weights[row + unit] as number) +
        waiting * (weights[waitingRow + unit] as number);
    waiting = 0;
  }
};

const rectify = (sums: Float32Array): void => {
  for (let unit = 0; unit < sums.length; unit++) sums[unit] = Math.max(0, sums[unit] as number);
};

/** What the network works out for one call. Training needs every layer. */
export class Layers {
  readonly first = new Float32Array(FIRST);
  readonly second = new Float32Array(SECOND);
  readonly outputs = new Float32Array(OUTPUTS);

  /** Values a call, given the first layer's sums for its turn. */
  run(weights: Float32Array, turnSums: Float32Array, call: Float32Array): Float32Array {
    const { first, second, outputs } = this;
    first.set(turnSums);
    addLayer(first, call, weights, CALL);
    rectify(first);
    for (let unit = 0; unit < SECOND; unit++) second[unit] = weights[BIASES + unit] as number;
    addLayer(second, first, weights, HIDDEN);
    rectify(second);
    addLayer(outputs.fill(0), second, weights, OUTPUT);
    return outputs;
  }
}
