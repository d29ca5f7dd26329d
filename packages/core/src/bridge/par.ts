import type { Contract } from "./auction.ts";
import { CALLS, isBid, levelOf, strainOf } from "./call.ts";
import { duplicateScore } from "./scoring.ts";
import { isVulnerable, SEATS, type Seat, seatAfter, sideOf, type Vulnerability } from "./seat.ts";

/** A contract that gives par, and the tricks that it takes. One that fails is doubled. */
export interface ParContract extends Contract {
  readonly tricks: number;
}

/** The result when both sides bid perfectly, doubling whatever fails. */
export interface Par {
  /** North-South's score. */
  readonly score: number;
  /** For each declarer and strain, the lowest contract that gives it and is not worth outbidding. None if passed out. */
  readonly contracts: readonly ParContract[];
}

/** Par for a table of tricks: declarers N E S W, each with strains ♣ ♦ ♥ ♠ NT. */
export const parOf = (table: readonly number[], dealer: Seat, vulnerable: Vulnerability): Par => {
  const playedBy = (seat: Seat, call: number) =>
    SEATS.filter((declarer) => sideOf(declarer) === sideOf(seat)).map((declarer) => {
      const [level, strain] = [levelOf(call), strainOf(call)];
      const tricks = table[5 * SEATS.indexOf(declarer) + strain] ?? 0;
      const contract: ParContract = { level, strain, risk: tricks < level + 6 ? "X" : "", declarer, tricks };
      return { contract, score: duplicateScore(contract, tricks, isVulnerable(declarer, vulnerable)) };
    });
  const standing: { readonly contract: ParContract; readonly score: number }[] = [];
  /** What a side gets by making this bid, when the others can get `theirs` by going higher. */
  const worth = (seat: Seat, call: number, theirs: number): number => {
    const played = playedBy(seat, call);
    standing.unshift(...played.filter(({ score }) => score < -theirs));
    return Math.min(Math.max(...played.map(({ score }) => score)), -theirs);
  };
  // Working down from 7NT: the best that each side can get, from its own view, by making some bid from here up.
  let [first, second] = [-Infinity, -Infinity];
  for (const call of CALLS.filter(isBid).reverse())
    [first, second] = [
      Math.max(first, worth(dealer, call, second)),
      Math.max(second, worth(seatAfter(dealer, 1), call, first)),
    ];
  // Each side has two turns to open before the deal is passed out.
  const forDealer = Math.max(first, Math.min(-second, Math.max(first, Math.min(-second, 0))));
  const parFor = (seat: Seat): number => (sideOf(seat) === sideOf(dealer) ? forDealer : -forDealer) + 0;
  const contracts = standing
    .filter(({ contract, score }) => score === parFor(contract.declarer))
    .map(({ contract }) => contract);
  return {
    score: parFor("N"),
    contracts: contracts.filter(
      (each) => each === contracts.find(({ declarer, strain }) => declarer === each.declarer && strain === each.strain),
    ),
  };
};
