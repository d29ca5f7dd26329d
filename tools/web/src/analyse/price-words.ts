import { displayCall } from "@bidbox/core";
import type { Price, Prices } from "@bidbox/prices";
import { amountInWords } from "./words.ts";

/** The figure is given even where it is in doubt, since the list and the chart give it. */
export const differenceInWords = (
  { gain, standardError }: Pick<Price, "gain" | "standardError">,
  { scoring, rulesCall }: Pick<Prices, "scoring" | "rulesCall">,
  isWrong: boolean,
): string => {
  const [amount, best] = [amountInWords(Math.abs(gain), scoring), displayCall(rulesCall)];
  const isEven = Number.parseFloat(amount) === 0;
  const doubt = !isEven && Math.abs(gain) <= 2 * standardError ? ", within the margin of error" : "";
  if (gain < 0 && !isEven) return `Loses ${amount} beside ${best}${doubt}.`;
  const result = isEven ? `does as well as ${best}` : `gains ${amount} beside ${best}${doubt}`;
  return isWrong
    ? `It is wrong because it misleads partner, even though on these deals it ${result}.`
    : `On these deals it ${result}.`;
};
