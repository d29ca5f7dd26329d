/** Defers a pure computation, and does it at most once. What it needed can then be collected. */
export const lazy = <A extends object | string>(compute: () => A): (() => A) => {
  let pending: (() => A) | undefined = compute;
  let value: A;
  return () => {
    if (pending) {
      value = pending();
      pending = undefined;
    }
    return value;
  };
};
