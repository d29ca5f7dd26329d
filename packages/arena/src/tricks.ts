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

const placeOf = (declarer: Seat, strain: Strain): number => SEATS.indexOf(declarer) * 5 + strain;

export const tricksIn = (table: TrickTable, declarer: Seat, strain: Strain): number =>
  table[placeOf(declarer, strain)] ?? 0;

/** North-South's score for a finished auction. */
export const tabledScore = (table: TrickTable, auction: Auction): number => {
  const contract = toUndefined(contractOf(auction));
  if (!contract) return 0;
  const { declarer, strain } = contract;
  const score = duplicateScore(contract, tricksIn(table, declarer, strain), isVulnerable(declarer, auction.vulnerable));
  return sideOf(declarer) === "NS" ? score : -score;
};

export const embeddedTricks: TrickSource = async ({ deal }, declarer, strain) => solveTricks(deal, declarer, strain);

/** Partners usually take the same tricks, so each is solved straight after the other. */
const SOLVING_ORDER = ["N", "S", "E", "W"] as const;

/** Gives a board a whole trick table from a source, by default the embedded solver, as an audit needs for results and par. */
export const withTricks = async (
  board: MatchBoard,
  source: TrickSource = embeddedTricks,
): Promise<Result<MatchBoard & { readonly tricks: TrickTable }>> => {
  const refused = badBoard(board) ?? badSource(source);
  if (refused) return refused;
  const tricks = new Array<number>(20).fill(0);
  for (const strain of STRAINS)
    for (const declarer of SOLVING_ORDER) {
      const taken = await source(board, declarer, strain);
      if (isLeft(taken)) return taken;
      tricks[placeOf(declarer, strain)] = taken.right;
    }
  return right({ ...board, tricks });
};

/** Takes tricks from a board's own table, from the library or a file, and asks the solver about the rest. */
export const tabledTricks =
  (solver: TrickSource = embeddedTricks): TrickSource =>
  async (board, declarer, strain) =>
    board.tricks ? right(tricksIn(board.tricks, declarer, strain)) : solver(board, declarer, strain);
