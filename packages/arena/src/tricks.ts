import {
  type Auction,
  contractOf,
  duplicateScore,
  isVulnerable,
  type Result,
  SEATS,
  type Seat,
  STRAINS,
  type Strain,
  sideOf,
} from "@bidbox/core";
import { solveTricks } from "@bidbox/solver";
import { isLeft, right } from "fp-ts/lib/Either.js";
import { toUndefined } from "fp-ts/lib/Option.js";
import { badBoard, badSource } from "./arguments.ts";
import { type MatchBoard, type TrickSource, type TrickTable } from "./board.ts";

export const tricksIn = (table: TrickTable, declarer: Seat, strain: Strain): number =>
  table[SEATS.indexOf(declarer) * 5 + strain] ?? 0;

/** North-South's score for a finished auction. */
export const tabledScore = (table: TrickTable, auction: Auction): number => {
  const contract = toUndefined(contractOf(auction));
  if (!contract) return 0;
  const { declarer, strain } = contract;
  const score = duplicateScore(contract, tricksIn(table, declarer, strain), isVulnerable(declarer, auction.vulnerable));
  return sideOf(declarer) === "NS" ? score : -score;
};

const embedded: TrickSource = async ({ deal }, declarer, strain) => solveTricks(deal, declarer, strain);

/** Gives a board a whole trick table from a source, by default the embedded solver, as an audit needs for results and par. */
export const withTricks = async (board: MatchBoard, source: TrickSource = embedded): Promise<Result<MatchBoard>> => {
  const refused = badBoard(board) ?? badSource(source);
  if (refused) return refused;
  const tricks: number[] = [];
  for (const declarer of SEATS)
    for (const strain of STRAINS) {
      const taken = await source(board, declarer, strain);
      if (isLeft(taken)) return taken;
      tricks.push(taken.right);
    }
  return right({ ...board, tricks });
};

/** Takes tricks from a board's own table, from the library or a file, and asks the solver about the rest. */
export const tabledTricks =
  (solver: TrickSource = embedded): TrickSource =>
  async (board, declarer, strain) =>
    board.tricks ? right(tricksIn(board.tricks, declarer, strain)) : solver(board, declarer, strain);
