import type { Auction, Contract, Deal, Hand, Result } from "@bidbox/core";
import type { Table } from "@bidbox/router";
import { type Leads, leadsByLayout } from "@bidbox/simulation";
import { openingPosition, solveCards } from "@bidbox/solver";
import { LAYOUTS } from "../leads/layouts.ts";

interface Ranking {
  readonly table: Table;
  readonly key: string;
  readonly steps: Iterator<Result<Leads>, void>;
  readonly soFar: Result<Leads>[];
}

/** The page asks for one more layout at a time, so that other solves get their turn. The work so far is kept. */
let latest: Ranking | undefined;

const leads = (
  table: Table,
  { hand, auction, layouts }: { readonly hand: Hand; readonly auction: Auction; readonly layouts: number },
): Result<Leads> => {
  const key = JSON.stringify([hand, auction]);
  if (latest?.table !== table || latest.key !== key)
    latest = { table, key, steps: leadsByLayout(table, hand, auction, { samples: LAYOUTS }), soFar: [] };
  const { steps, soFar } = latest;
  while (soFar.length < layouts) {
    const step = steps.next();
    if (step.done) break;
    soFar.push(step.value);
  }
  return soFar.at(-1) as Result<Leads>;
};

export const LEAD_JOBS = {
  /** The ranking on at least so many layouts. */
  leads,
  /** The defenders' tricks after each opening lead, on a known deal. */
  leadsOnDeal: (_table: Table, { deal, contract }: { readonly deal: Deal; readonly contract: Contract }) =>
    solveCards(openingPosition(deal, contract.declarer, contract.strain)),
};
