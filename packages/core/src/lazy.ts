/** Defers a pure computation, and does it at most once. */
export const lazy = <A extends object | string>(compute: () => A): (() => A) => {
  let value: A | undefined;
  return () => (value ??= compute());
};
