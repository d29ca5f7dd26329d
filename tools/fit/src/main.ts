import { solvedDeals } from "./solved-file.ts";
import { fitValuations } from "./valuation.ts";

/** Later deals are kept back for measuring. */
const TUNING_DEALS = 16_000;

const { suit, notrump } = fitValuations(solvedDeals().slice(0, TUNING_DEALS));

console.log(`// Written by tools/fit from solved deals; docs/judgement.md gives the command.
import type { Valuation } from "./terms.ts";

export const SUIT_VALUATION: Valuation = ${JSON.stringify(suit)};

export const NOTRUMP_VALUATION: Valuation = ${JSON.stringify(notrump)};`);
