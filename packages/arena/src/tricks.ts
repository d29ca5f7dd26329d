import { type Deal, type Result, SEATS, type Seat, type Strain, type Vulnerability } from "@bidbox/core";
import { failure } from "@bidbox/core/internal";
import { right } from "fp-ts/lib/Either.js";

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

export const tricksIn = (table: TrickTable, declarer: Seat, strain: Strain): number =>
  table[SEATS.indexOf(declarer) * 5 + strain] ?? 0;

const unsolved: TrickSource = async ({ board }) =>
  failure("no-solver", `board ${board} has no trick table, and no solver was given`);

/** Takes tricks from a board's own table, from the library or a file, and asks the solver about the rest. */
export const tabledTricks =
  (solver: TrickSource = unsolved): TrickSource =>
  async (board, declarer, strain) =>
    board.tricks ? right(tricksIn(board.tricks, declarer, strain)) : solver(board, declarer, strain);
