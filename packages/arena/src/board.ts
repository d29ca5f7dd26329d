import type { Deal, Result, Seat, Strain, Vulnerability } from "@bidbox/core";

/** Double-dummy tricks: declarers N E S W, each with strains ♣ ♦ ♥ ♠ NT. */
export type TrickTable = readonly number[];

/** A board to be played, with its tricks if they are known. */
export interface MatchBoard {
  readonly board: number | string;
  readonly dealer: Seat;
  readonly vulnerable: Vulnerability;
  readonly deal: Deal;
  readonly tricks?: TrickTable | undefined;
}

/** Says how many tricks a declarer takes. A match asks only about the contracts that it reaches. */
export type TrickSource = (board: MatchBoard, declarer: Seat, strain: Strain) => Promise<Result<number>>;
