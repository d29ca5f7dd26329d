import { formatContract, type Result, type Seat } from "@bidbox/core";
import type { BidRequest } from "@bidbox/formats";
import {
  type Estimate,
  type Lead,
  type LeadOptions,
  type Leads,
  leaderOf,
  leadsByLayout,
  rankLeads,
} from "@bidbox/simulation";
import { formatCard } from "@bidbox/solver";
import { flatMap, isRight } from "fp-ts/lib/Either.js";
import { type Sides, tableFor } from "../flags/opponents.ts";
import { LOOSER_FIT, rounded } from "./prices-reply.ts";

/** `onLayout` is told how many layouts have been solved so far. */
export const leadsFor = (
  sides: Sides,
  { hand, auction }: BidRequest,
  options: LeadOptions,
  onLayout?: (done: number) => void,
): Result<Leads> =>
  flatMap(leaderOf(auction), (leader) => {
    const table = tableFor(sides, leader);
    if (!onLayout) return rankLeads(table, hand, auction, options);
    let latest: Result<Leads> | undefined;
    for (latest of leadsByLayout(table, hand, auction, options)) if (isRight(latest)) onLayout(latest.right.samples);
    return latest as Result<Leads>;
  });

export const estimateReply = ({ mean, error }: Estimate): Estimate => ({ mean: rounded(mean), error: rounded(error) });

/** Leads as JSON, for the command line and the API alike. */
export interface LeadsReply extends Omit<Leads, "contract" | "leads"> {
  /** The card to lead, such as "S4". */
  readonly card: string;
  readonly contract: string;
  readonly declarer: Seat;
  /** Set if the layouts fit the auction less closely than usual. */
  readonly note: string | null;
  readonly leads: readonly (Omit<Lead, "card" | "equals"> & { card: string; equals: readonly string[] })[];
}

export const leadsReply = ({ contract, scoring, samples, closeness, leads }: Leads): LeadsReply => ({
  card: formatCard(leads[0].card),
  contract: formatContract(contract),
  declarer: contract.declarer,
  scoring,
  samples,
  closeness,
  note: LOOSER_FIT[closeness] ?? null,
  leads: leads.map(({ card, equals, tricks, beats, gain }) => ({
    card: formatCard(card),
    equals: equals.map(formatCard),
    tricks: estimateReply(tricks),
    beats: estimateReply(beats),
    gain: estimateReply(gain),
  })),
});
