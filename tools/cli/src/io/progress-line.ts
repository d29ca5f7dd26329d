/** A run that ends sooner shows no count, and an estimate that rests on less is not worth showing. */
export const PATIENCE_MS = 1000;

const figure = (count: number): string => count.toLocaleString("en");

const timeLeft = (seconds: number): string => {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return seconds < 90 * 60 ? `${Math.round(seconds / 60)} min` : `${figure(Math.round(seconds / 3600))} h`;
};

/** "1,200 of 5,000 boards, about 3 min left", from how many were done in the last so many milliseconds. */
export const progressLine = (
  done: number,
  unit: string,
  total: number | undefined,
  lately: { readonly done: number; readonly ms: number },
): string => {
  if (total === undefined) return `${unit} so far: ${figure(done)}`;
  const isKnown = lately.done > 0 && lately.ms >= PATIENCE_MS && done < total;
  const left = isKnown ? `, about ${timeLeft(((total - done) * lately.ms) / lately.done / 1000)} left` : "";
  return `${figure(done)} of ${figure(total)} ${unit}${left}`;
};
