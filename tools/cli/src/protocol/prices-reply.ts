import { formatCall } from "@bidbox/core";
import type { Price, Prices } from "@bidbox/prices";
import type { Closeness } from "@bidbox/sampler";

/** What to tell a user whose deals fit the auction less closely than usual. */
export const LOOSER_FIT: Readonly<Record<Closeness, string | undefined>> = {
  likely: undefined,
  promised: "No deal with likely hands was found, so the hidden hands meet only what their calls promise.",
  "partner only": "No deal that fits every call was found, so the opponents' calls are ignored.",
};

/** What the prices rest on, or why there are none. */
export const noteOn = ({ samples, closeness }: Prices): string => {
  if (closeness === null) return "No deal that fits this hand and auction was found, so no call is priced.";
  if (samples === 0) return "No deal that fits this hand and auction could be bid out, so no call is priced.";
  const basis = `Each call was bid out by the rules on ${samples} deals. Tricks are estimates, not double-dummy results.`;
  return [basis, LOOSER_FIT[closeness]].filter(Boolean).join(" ");
};

export const rounded = (value: number): number => Math.round(1000 * value) / 1000;

/** Prices as JSON, for the command line and the API alike. */
export interface PricesReply extends Omit<Prices, "rulesCall" | "candidates"> {
  /** What the prices rest on, or why there are none. */
  readonly note: string;
  readonly rulesCall: string;
  readonly candidates: readonly (Omit<Price, "call"> & { readonly call: string })[];
}

export const pricesReply = (prices: Prices): PricesReply => ({
  scoring: prices.scoring,
  samples: prices.samples,
  closeness: prices.closeness,
  tricks: prices.tricks,
  note: noteOn(prices),
  rulesCall: formatCall(prices.rulesCall),
  candidates: prices.candidates.map(
    ({ call, fits, score, scoreError, gain, standardError, plainGain, doubledGain, contracts }) => ({
      call: formatCall(call),
      fits,
      score: rounded(score),
      scoreError: rounded(scoreError),
      gain: rounded(gain),
      standardError: rounded(standardError),
      plainGain: rounded(plainGain),
      doubledGain: rounded(doubledGain),
      contracts: contracts.map((each) => ({ ...each, share: rounded(each.share), makes: rounded(each.makes) })),
    }),
  ),
});
