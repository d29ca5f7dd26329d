/** Cuts a list into rows of a given length. */
export const rowsOf = <A>(size: number, items: readonly A[]): readonly (readonly A[])[] =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, row) => items.slice(row * size, (row + 1) * size));

/** Text from a file with its control characters blanked, so that it cannot break a line or steer a terminal. */
export const inert = (text: string): string => text.replaceAll(/[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu, " ");
