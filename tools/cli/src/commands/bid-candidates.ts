import { inColumns } from "@bidbox/arena/internal";
import { type Auction, displayCall, formatCall, type Result, seatName, seatToCall } from "@bidbox/core";
import type { BidRequest } from "@bidbox/formats";
import { type LikelyContract, type Price, type Prices, priceCalls } from "@bidbox/prices";
import type { Table } from "@bidbox/router";
import { flatMap, map } from "fp-ts/lib/Either.js";
import { parseNamedCalls } from "../flags/named-calls.ts";
import { noteOn, pricesReply } from "../protocol/prices-reply.ts";

export interface CandidateFlags {
  readonly calls?: readonly string[];
  readonly samples?: number;
  readonly seed?: number;
  readonly format: "text" | "jsonl";
}

const percent = (share: number): string => `${Math.round(100 * share)}%`;

const signed = (value: number, digits: number): string => {
  const shown = Number(value.toFixed(digits));
  return `${shown > 0 ? "+" : ""}${shown.toFixed(digits)}`;
};

const withError = (value: number, error: number, digits: number): string =>
  `${signed(value, digits)} ± ${error.toFixed(digits)}`;

const contractText = ({ contract, declarer, share, makes }: LikelyContract): string =>
  declarer ? `${contract} by ${declarer} ${percent(share)} (makes ${percent(makes)})` : `passed out ${percent(share)}`;

const tableOf = ({ scoring, rulesCall, candidates }: Prices): readonly string[] => {
  const heads = ["Call", "Score", scoring === "MP" ? "Gain, MP %" : "Gain, IMPs", "As bid", "Doubled"];
  const rowOf = (price: Price): readonly string[] => [
    displayCall(price.call) + (price.fits ? "" : " *"),
    withError(price.score, price.scoreError, 0),
    ...(price.call === rulesCall
      ? ["rules' call", "", ""]
      : [withError(price.gain, price.standardError, 1), signed(price.plainGain, 1), signed(price.doubledGain, 1)]),
    price.contracts.map(contractText).join(", "),
  ];
  return [
    ...inColumns("lrrrrl", [[...heads, "Likeliest contracts"], ...candidates.map(rowOf)]),
    "",
    ...(candidates.every(({ fits }) => fits) ? [] : ["* The hand does not fit what this call means."]),
    "Gain averages two figures: with contracts as bid, and with failing ones doubled. ± is one standard error.",
  ];
};

const asText = (auction: Auction, prices: Prices): string =>
  [
    `${seatName(seatToCall(auction))} to call${auction.calls.length > 0 ? ` after ${auction.calls.map(formatCall).join(" ")}` : ""}`,
    "",
    ...(prices.candidates.length > 0 ? tableOf(prices) : [`The rules' call is ${displayCall(prices.rulesCall)}.`]),
    noteOn(prices),
    "",
  ].join("\n");

/** What `bid --candidates` prints. */
export const candidatesFor = (
  table: Table,
  { hand, auction }: BidRequest,
  { calls = [], samples, seed, format }: CandidateFlags,
): Result<string> =>
  map((prices: Prices) => (format === "text" ? asText(auction, prices) : `${JSON.stringify(pricesReply(prices))}\n`))(
    flatMap(parseNamedCalls(calls), (named) => priceCalls(table, hand, auction, { calls: named, samples, seed })),
  );
