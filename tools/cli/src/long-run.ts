import { setFlagsFromString } from "node:v8";

const FLAGS = [
  // The first menus are kept, which would mislead V8 into placing all later ones among the long-lived objects.
  "--no-allocation-site-pretenuring",
  // Young objects nearly all die, so helper threads cost more than they save.
  "--no-parallel-scavenge",
  // The hot code is broad, and compiling it with the usual inlining takes longer than the inlining gains.
  "--max-inlined-bytecode-size-cumulative=250",
];

/** Suits V8 to bidding many auctions. Together the flags save about a quarter of the time, and change no result. */
export const prepareForLongRun = (): void => {
  for (const flag of FLAGS) setFlagsFromString(flag);
};

/** When little stays live, as while boards stream, V8 would otherwise let garbage grow to hundreds of megabytes. */
export const collectEarly = (): void => setFlagsFromString("--heap-growing-percent=60");
