/**
 * Works on so many items at once, and gives the outcomes in order. They end with the first that `ends` the work, as they
 * would one at a time.
 */
export const inLanes = async <Item, Outcome>(
  items: Iterable<Item>,
  lanes: number,
  work: (item: Item, place: number) => Promise<Outcome>,
  ends: (outcome: Outcome) => boolean,
): Promise<readonly Outcome[]> => {
  // The lanes share one generator, so a lane that leaves its loop closes it for them all.
  const queue = (function* () {
    let place = 0;
    for (const item of items) yield [place++, item] as const;
  })();
  const outcomes: Outcome[] = [];
  const lane = async (): Promise<void> => {
    for (const [place, item] of queue) {
      const outcome = await work(item, place);
      outcomes[place] = outcome;
      if (ends(outcome)) break;
    }
  };
  await Promise.all(Array.from({ length: lanes }, lane));
  const end = outcomes.findIndex(ends);
  return end < 0 ? outcomes : outcomes.slice(0, end + 1);
};
