import type * as b from "@bidbox/core";
import { callInputs, turnInputs } from "./inputs.ts";
import { addLayer, FIRST, Layers, PLACES } from "./network.ts";

/** A call, and what it should gain over the rules' call: in IMPs, or at matchpoints in boards. */
export interface Weighed {
  readonly candidate: b.Candidate;
  readonly gain: number;
}

/** The network counts IMPs in these units, so that both of its outputs are about as large. */
export const IMPS_A_UNIT = 5;

/** No plugin runs while these are in use. */
const [turnSums, layers] = [/* @__PURE__ */ new Float32Array(FIRST), /* @__PURE__ */ new Layers()];

/** Sets each rival against the rules' call, best first. */
export const weigh = (
  weights: Float32Array,
  situation: b.Situation,
  hand: b.Hand,
  usual: b.Candidate,
  rivals: readonly b.Candidate[],
): readonly Weighed[] => {
  const [output, unit] = situation.scoring === "MP" ? [1, 1] : [0, IMPS_A_UNIT];
  addLayer(turnSums.fill(0), turnInputs(situation, hand), weights, PLACES.turn);
  const worthOf = (each: b.Candidate): number =>
    unit * (layers.run(weights, turnSums, callInputs(situation, hand, each, each === usual))[output] as number);
  const forgone = worthOf(usual);
  return rivals.map((candidate) => ({ candidate, gain: worthOf(candidate) - forgone })).sort((x, y) => y.gain - x.gain);
};
