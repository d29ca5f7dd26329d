import type { Scoring } from "@bidbox/core";

const changeInWords = (gain: number, scoring: Scoring): string => {
  const size = Math.abs(gain).toFixed(scoring === "MP" ? 0 : 1);
  if (Number(size) === 0) return "breaks even";
  return `${gain < 0 ? "loses" : "gains"} ${size}${scoring === "MP" ? "% of a top" : " IMPs"}`;
};

/** "gains 0.4 IMPs as bid, and loses 2.1 IMPs if failing contracts are doubled". */
export const gainsInWords = (plain: number, doubled: number, scoring: Scoring): string => {
  const [asBid, ifDoubled] = [changeInWords(plain, scoring), changeInWords(doubled, scoring)];
  return asBid === ifDoubled
    ? `${asBid} whether or not failing contracts are doubled`
    : `${asBid} as bid, and ${ifDoubled} if failing contracts are doubled`;
};
