import {
  type Contract,
  type Deal,
  duplicateScore,
  isVulnerable,
  parOf,
  type Result,
  type Seat,
  sideOf,
  type Vulnerability,
} from "@bidbox/core";
import type { Table } from "@bidbox/router";
import { solveTable, solveTricks } from "@bidbox/solver";
import { map, right, traverseArray } from "fp-ts/lib/Either.js";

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

export const SOLVING_JOBS = {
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
