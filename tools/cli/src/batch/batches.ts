/** How many batches for each thread may wait on an earlier one, which bounds the memory of a run. */
export const BACKLOG = 16;

/** Items in batches, each as large as `size` says when it is gathered. Nothing is read before it is needed. */
export async function* inBatches<A>(
  items: Iterable<A> | AsyncIterable<A>,
  size: () => number,
): AsyncGenerator<readonly A[]> {
  let batch: A[] = [];
  for await (const item of items)
    if (batch.push(item) >= size()) {
      yield batch;
      batch = [];
    }
  if (batch.length > 0) yield batch;
}
