import { preset } from "@bidbox/systems";
import { examplesFrom } from "./corrections/examples.ts";
import { trainCorrections } from "./corrections/training.ts";
import { orThrow, script, solvedDeals } from "./solved-file.ts";

const MOST_DEALS = 60_000;
const PASSES = 5;

await script(() => {
  const system = orThrow(preset("sayc"));
  const { count, at } = solvedDeals(process.argv[2]);
  const examples = Array.from({ length: Math.min(count, MOST_DEALS) }, (_, place) =>
    examplesFrom(system, at(place), place),
  ).flat();
  const squares = examples.reduce(
    (sum, { misses: [ours, theirs], weights: [a, b] }) => sum + (a * ours ** 2 + b * theirs ** 2) / (a + b),
    0,
  );
  console.error(
    `${examples.length} examples, with an RMS error by points of ${Math.sqrt(squares / examples.length).toFixed(3)}`,
  );
  const weights = Array.from(trainCorrections(examples, PASSES), (weight) => Math.round(1000 * weight));
  console.log(`// Written by tools/fit from solved deals; docs/training.md gives the command.

/** The weights of the corrections, in thousandths. */
// biome-ignore format: generated
export const CORRECTION_WEIGHTS: readonly number[] = ${JSON.stringify(weights)};`);
});
