import { Matrix, solve } from "ml-matrix";

/** One observation: how much of each term it has, and the outcome. */
export interface Sample {
  readonly terms: ReadonlyMap<string, number>;
  readonly outcome: number;
}

export type Weights = ReadonlyMap<string, number>;

/** Keeps the equations solvable when a term is rare, or is a sum of others. */
const RIDGE = 1;

/** The weights that best predict the outcomes, by least squares. */
export const leastSquares = (samples: readonly Sample[]): Weights => {
  const names = [...new Set(samples.flatMap(({ terms }) => [...terms.keys()]))].sort();
  const places = new Map(names.map((name, place) => [name, place]));
  const products = Matrix.eye(names.length, names.length, RIDGE);
  const targets = Matrix.zeros(names.length, 1);
  for (const { terms, outcome } of samples)
    for (const [name, amount] of terms) {
      const row = places.get(name) ?? 0;
      targets.set(row, 0, targets.get(row, 0) + amount * outcome);
      for (const [other, otherAmount] of terms) {
        const column = places.get(other) ?? 0;
        products.set(row, column, products.get(row, column) + amount * otherAmount);
      }
    }
  const solution = solve(products, targets);
  return new Map(names.map((name, place) => [name, solution.get(place, 0)]));
};

/** The weighted sum of some terms. */
export const predict = (weights: Weights, terms: ReadonlyMap<string, number>): number =>
  [...terms].reduce((sum, [name, amount]) => sum + amount * (weights.get(name) ?? 0), 0);

/** The score at which success is an even chance: as many successes fall below it as failures lie above. */
export const evenChance = (trials: readonly { readonly score: number; readonly success: boolean }[]): number => {
  const failures = trials.filter(({ success }) => !success).length;
  const scores = trials.map(({ score }) => score).sort((a, b) => a - b);
  const byScore = trials.toSorted((a, b) => a.score - b.score);
  // The best cut is noisy, so average those that misclassify nearly as few trials as it does.
  let errors = failures;
  const errorsAt = byScore.map(({ success }) => (errors += success ? 1 : -1));
  const fewest = errorsAt.reduce((least, count) => Math.min(least, count));
  const good = scores.filter((_, place) => (errorsAt[place] ?? Infinity) <= fewest * 1.04);
  return ((good[0] ?? 0) + (good.at(-1) ?? 0)) / 2;
};
