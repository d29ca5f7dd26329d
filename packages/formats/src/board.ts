import type { Auction, Call, Deal, Seat, Vulnerability } from "@bidbox/core";

/** A deal as it is played at duplicate. */
export interface Board {
  /** Its number; a label that is not a whole number is kept as text. */
  readonly board: number | string;
  readonly dealer: Seat;
  readonly vulnerable: Vulnerability;
  readonly deal: Deal;
  /** Double-dummy tricks, if the file has them: declarers N E S W, each with strains ♣ ♦ ♥ ♠ NT. */
  readonly tricks?: readonly number[] | undefined;
  /** The file's other tags, in order. */
  readonly tags: readonly (readonly [name: string, value: string])[];
}

/** A call, and what it means. */
export interface ExplainedCall {
  readonly call: Call;
  readonly alert: boolean;
  readonly meaning: string;
  readonly rule: string;
}

/** A finished auction with every call explained. */
export interface ExplainedAuction extends Auction {
  readonly decisions: readonly ExplainedCall[];
}
