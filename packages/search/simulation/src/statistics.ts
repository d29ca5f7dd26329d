/** An average over layouts, with its standard error. */
export interface Estimate {
  readonly mean: number;
  readonly error: number;
}

export const estimate = (values: readonly number[]): Estimate => {
  const { length } = values;
  const mean = values.reduce((sum, value) => sum + value, 0) / length;
  const squares = values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  return { mean, error: length > 1 ? Math.sqrt(squares / (length - 1) / length) : 0 };
};

/** The average of a comparison that is made layout by layout. */
export const paired = (
  these: readonly number[],
  those: readonly number[],
  worth = (difference: number): number => difference,
): Estimate => estimate(these.map((value, layout) => worth(value - (those[layout] as number))));
