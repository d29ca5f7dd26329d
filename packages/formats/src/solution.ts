import { formatContract, type Par, type ParContract, parOf, SEATS, STRAINS, sideOf, strainSymbol } from "@bidbox/core";
import type { Board, BoardTag } from "./board.ts";
import { trickDigits } from "./pbn-tricks.ts";

const DECLARERS = ["N", "S", "E", "W"] as const;
const LETTERS = ["C", "D", "H", "S", "NT"];

const named = (contract: ParContract): string => {
  const over = contract.tricks - contract.level - 6;
  return formatContract(contract) + (over > 0 ? `+${over}` : over || "=");
};

/** "NS 4H=", or "N 4H=" if only North will do. */
const parContracts = ({ contracts }: Par): string => {
  const texts = contracts.map((contract) => {
    const isShared = contracts.filter((other) => named(other) === named(contract)).length > 1;
    return `${isShared ? sideOf(contract.declarer) : contract.declarer} ${named(contract)}`;
  });
  return [...new Set(texts)].join("; ") || "Pass";
};

/** "NS 4H=, NS 420". */
export const parText = (par: Par): string => `${parContracts(par)}, NS ${par.score}`;

/** A board with a table of tricks and its par, which replace any that it had. */
export const withSolution = (board: Board, tricks: readonly number[]): Board => {
  const par = parOf(tricks, board.dealer, board.vulnerable);
  const rows = DECLARERS.flatMap((seat) =>
    STRAINS.toReversed().map(
      (strain) =>
        `${seat} ${LETTERS[strain]?.padStart(2)} ${String(tricks[5 * SEATS.indexOf(seat) + strain]).padStart(2)}`,
    ),
  );
  const added: readonly BoardTag[] = [
    ["DoubleDummyTricks", trickDigits(tricks)],
    ["OptimumScore", `NS ${par.score}`],
    ["ParContract", parContracts(par)],
    ["OptimumResultTable", "Declarer;Denomination\\2R;Result\\2R", rows],
  ];
  return { ...board, tricks, tags: [...board.tags.filter(([name]) => !added.some(([own]) => own === name)), ...added] };
};

/** The level that each declarer makes in each strain, and par. */
export const solutionText = ({ dealer, vulnerable }: Board, tricks: readonly number[]): string => {
  const row = (head: string, cells: readonly string[]): string => head + cells.map((cell) => cell.padStart(4)).join("");
  const levels = tricks.map((taken) => (taken > 6 ? String(taken - 6) : "-"));
  return [
    "Makeable contracts",
    row(" ", STRAINS.map(strainSymbol)),
    ...DECLARERS.map((seat) => row(seat, levels.slice(5 * SEATS.indexOf(seat), 5 * SEATS.indexOf(seat) + 5))),
    `Par: ${parText(parOf(tricks, dealer, vulnerable))}`,
    "\n",
  ].join("\n");
};
