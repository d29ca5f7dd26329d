// What the worker can do. The page imports only types from here, and so carries neither the trick model nor the solver.
import { gradeCall } from "@bidbox/coach";
import {
  type Auction,
  type Call,
  type Contract,
  type Deal,
  duplicateScore,
  type Hand,
  isVulnerable,
  parOf,
  type Result,
  type Seat,
  sideOf,
  type Vulnerability,
} from "@bidbox/core";
import { priceCalls } from "@bidbox/prices";
import type { Table } from "@bidbox/router";
import { solveTable, solveTricks } from "@bidbox/solver";
import { map, right, traverseArray } from "fp-ts/lib/Either.js";
import { comparison, review } from "./analyse/operations.ts";

interface Turn {
  readonly hand: Hand;
  readonly auction: Auction;
}

export interface ContractValue {
  /** Declarer's tricks, double dummy. */
  readonly tricks: number;
  /** North–South's score with that many. */
  readonly score: number;
}

const valueOn = (deal: Deal, vulnerable: Vulnerability, contract: Contract | undefined): Result<ContractValue> => {
  if (!contract) return right({ tricks: 0, score: 0 });
  return map((tricks: number) => {
    const score = duplicateScore(contract, tricks, isVulnerable(contract.declarer, vulnerable));
    return { tricks, score: sideOf(contract.declarer) === "NS" ? score : -score };
  })(solveTricks(deal, contract.declarer, contract.strain));
};

export const JOBS = {
  review,
  comparison,
  grade: (table: Table, { hand, auction, call }: Turn & { readonly call: Call }) =>
    gradeCall(table, hand, auction, call, priceCalls),
  makeable: (
    _table: Table,
    board: { readonly deal: Deal; readonly dealer: Seat; readonly vulnerable: Vulnerability },
  ) =>
    map((tricks: readonly number[]) => ({ tricks, par: parOf(tricks, board.dealer, board.vulnerable) }))(
      solveTable(board.deal),
    ),
  /** An undefined contract is a board passed out. */
  values: (
    _table: Table,
    board: {
      readonly deal: Deal;
      readonly vulnerable: Vulnerability;
      readonly contracts: readonly (Contract | undefined)[];
    },
  ): Result<readonly ContractValue[]> =>
    traverseArray((contract: Contract | undefined) => valueOn(board.deal, board.vulnerable, contract))(board.contracts),
};

export type Job = keyof typeof JOBS;
export type Input<J extends Job> = Parameters<(typeof JOBS)[J]>[1];
export type Answer<J extends Job> = ReturnType<(typeof JOBS)[J]>;
