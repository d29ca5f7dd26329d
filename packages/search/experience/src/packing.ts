// The page fetches the weights before its first call, so each is kept as one printable character.

/** The character for zero, and the most steps either side of it. The backslash is among them; the quote is not. */
const [ZERO, MOST_STEPS] = [80, 45];

/** Weights as text. */
export interface PackedWeights {
  /** What one step is worth, for each run of `RUN` weights. */
  readonly steps: readonly number[];
  readonly text: string;
}

const RUN = 48;

export const packWeights = (weights: Float32Array): PackedWeights => {
  const steps = Array.from({ length: Math.ceil(weights.length / RUN) }, (_, run) => {
    const largest = Math.max(...weights.subarray(run * RUN, (run + 1) * RUN).map(Math.abs));
    return Math.max(4, Math.ceil((1000 * largest) / MOST_STEPS)) / 1000;
  });
  const codes = Array.from(
    weights,
    (weight, place) => ZERO + Math.round(weight / (steps[Math.floor(place / RUN)] ?? 1)),
  );
  return { steps, text: String.fromCharCode(...codes) };
};

export const unpackWeights = ({ steps, text }: PackedWeights): Float32Array => {
  const weights = new Float32Array(text.length);
  for (let place = 0; place < text.length; place++)
    weights[place] = (text.charCodeAt(place) - ZERO) * (steps[Math.floor(place / RUN)] as number);
  return weights;
};
