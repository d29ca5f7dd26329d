import { firstOf, script, solvedDeals, TUNING_DEALS } from "./solved-file.ts";
import { fitValuations } from "./valuation.ts";

await script(() => {
  const { suit, notrump } = fitValuations(firstOf(solvedDeals(process.argv[2]), TUNING_DEALS));
  console.log(`// Written by tools/fit from solved deals; docs/training.md gives the command.
import type { Valuation } from "./terms.ts";

export const SUIT_VALUATION: Valuation = ${JSON.stringify(suit)};

export const NOTRUMP_VALUATION: Valuation = ${JSON.stringify(notrump)};`);
});
