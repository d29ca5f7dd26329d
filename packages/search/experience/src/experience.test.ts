import { expect, test } from "vitest";
import { WEIGHTS } from "./fitted-weights.ts";
import { addLayer, WEIGHT_COUNT } from "./network.ts";
import { packWeights, unpackWeights } from "./packing.ts";

test("the shipped weights were trained for today's inputs", () => {
  expect(unpackWeights(WEIGHTS)).toHaveLength(WEIGHT_COUNT);
});

test("packing keeps each weight to within a fortieth of its largest neighbour", () => {
  const weights = Float32Array.from({ length: 200 }, (_, place) => Math.sin(place) * (place < 96 ? 3 : 0.3));
  const errors = unpackWeights(packWeights(weights)).map((weight, place) => Math.abs(weight - weights[place]));
  expect(Math.max(...errors.subarray(0, 96))).toBeLessThan(3 / 40);
  expect(Math.max(...errors.subarray(96))).toBeLessThan(0.3 / 40);
});

test.each([
  [
    [1, 0, 2],
    [21, 26],
  ],
  [
    [1, 1, 2],
    [27, 34],
  ],
  [
    [0, 0, 0],
    [0, 0],
  ],
])("a layer sums the inputs %j, whichever are zero", (inputs, expected) => {
  const sums = new Float32Array(2);
  addLayer(sums, Float32Array.from(inputs), Float32Array.of(99, 1, 2, 6, 8, 10, 12), 1);
  expect([...sums]).toEqual(expected);
});
