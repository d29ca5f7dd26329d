import type { Auction, Contract, Deal, Hand, Result } from "@bidbox/core";
import { failure } from "@bidbox/core/internal";
import type { Table } from "@bidbox/router";
import { MOST_SAMPLES } from "@bidbox/sampler/internal";
import { type Leads, leadsByLayout } from "@bidbox/simulation";
import { openingPosition, solveCards } from "@bidbox/solver";
import { isRight } from "fp-ts/lib/Either.js";

interface Work {
  readonly table: Table;
  readonly key: string;
  readonly steps: Iterator<Result<Leads>, void>;
  readonly ranking?: Result<Leads>;
}

/** The page asks for one more layout at a time, so that other solves get their turn. The work so far is kept. */
let latest: Work | undefined;

const leads = (
  table: Table,
  { hand, auction, layouts }: { readonly hand: Hand; readonly auction: Auction; readonly layouts: number },
): Result<Leads> => {
  const key = JSON.stringify([hand, auction]);
  if (latest?.table !== table || latest.key !== key)
    latest = { table, key, steps: leadsByLayout(table, hand, auction, { samples: MOST_SAMPLES }) };
  while (!latest.ranking || (isRight(latest.ranking) && latest.ranking.right.samples < layouts)) {
    const step: IteratorResult<Result<Leads>, void> = latest.steps.next();
    latest = { ...latest, ranking: step.done ? failure("bad-request", "No more layouts can be solved.") : step.value };
  }
  return latest.ranking;
};

export const LEAD_JOBS = {
  /** The ranking on at least so many layouts. */
  leads,
  /** The defenders' tricks after each opening lead, on a known deal. */
  leadsOnDeal: (_table: Table, { deal, contract }: { readonly deal: Deal; readonly contract: Contract }) =>
    solveCards(openingPosition(deal, contract.declarer, contract.strain)),
};
