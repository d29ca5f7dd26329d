import type { Auction, Call, Hand, Result, Scoring } from "@bidbox/core";
import type { Table } from "@bidbox/router";
import { flatMap, right } from "fp-ts/lib/Either.js";
import type { Turn } from "./turn.ts";

/** `priceCalls` from `bidbox/prices`. It is passed in, so that grading alone does not load the trick model. */
export type Pricer = (
  table: Table,
  hand: Hand,
  auction: Auction,
  options: { readonly calls: readonly Call[]; readonly samples: number },
) => Result<{
  readonly candidates: readonly {
    readonly call: Call;
    readonly gain: number;
    readonly standardError: number;
    readonly plainGain: number;
    readonly doubledGain: number;
  }[];
}>;

/** What a call is expected to lose, beside the system's. */
export interface Cost {
  /** In IMPs, or in matchpoint percentage points. It is 0 for a call that prices as well, or better. */
  readonly amount: number;
  /** The loss with contracts scored as bid, and with every failing one doubled. One below 0 is a gain. */
  readonly plain: number;
  readonly doubled: number;
  readonly tricks: "estimated";
  readonly scoring: Scoring;
  readonly severity: "slip" | "error" | "blunder";
}

export interface Loss {
  readonly cost: Cost;
  /** Whether it is large beyond the doubt that sampling leaves. */
  readonly isCostly: boolean;
  /** Whether it is too small to tell from none. */
  readonly isNegligible: boolean;
}

const SAMPLES = 48;
const FROM = {
  IMP: { noticed: 0.5, error: 1.5, costly: 3, blunder: 5 },
  MP: { noticed: 4, error: 10, costly: 20, blunder: 30 },
} as const;

const inTenths = (value: number): number => Math.round(10 * value) / 10;

/** The loss from a call; none if no deal fits the auction. */
export const lossOf = (
  price: Pricer,
  table: Table,
  auction: Auction,
  { hand, made, best, situation: { scoring } }: Turn,
): Result<Loss | undefined> =>
  flatMap(price(table, hand, auction, { calls: [made.call, best.call], samples: SAMPLES }), ({ candidates }) => {
    const [ours, theirs] = [made, best].map(({ call }) => candidates.find((each) => each.call === call));
    if (!ours || !theirs) return right(undefined);
    const amount = Math.max(0, inTenths(theirs.gain - ours.gain));
    const { noticed, error, costly, blunder } = FROM[scoring];
    return right({
      cost: {
        amount,
        plain: inTenths(theirs.plainGain - ours.plainGain),
        doubled: inTenths(theirs.doubledGain - ours.doubledGain),
        tricks: "estimated",
        scoring,
        severity: amount >= blunder ? "blunder" : amount >= error ? "error" : "slip",
      },
      isCostly: amount - 2 * Math.hypot(ours.standardError, theirs.standardError) >= costly,
      isNegligible: amount < noticed,
    });
  });
