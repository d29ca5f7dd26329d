import * as b from "@bidbox/core";
import { wholeDeal } from "@bidbox/core/internal";
import type { Board } from "@bidbox/formats";
import { contractOn, playOn } from "@bidbox/formats/internal";
import { bidDeal, type Table } from "@bidbox/router";
import { formatCard, openingPosition, solveCards } from "@bidbox/solver";
import { flatMap, right } from "fp-ts/lib/Either.js";
import { toUndefined } from "fp-ts/lib/Option.js";

/** A contract, played double dummy. */
export interface Outcome {
  /** "4SX by N" or "Passed out". */
  readonly contract: string;
  readonly tricks: number | null;
  readonly nsScore: number;
}

/** What an opening lead gave away, and the leads that give away nothing. */
export interface LeadCost {
  readonly card: string;
  readonly tricks: number;
  readonly points: number;
  readonly best: readonly string[];
}

/** A board's exact results. `table` and `lead` are null if the record lacks them. */
export interface Outcomes {
  readonly table: Outcome | null;
  readonly system: Outcome;
  readonly par: b.Par;
  readonly lead: LeadCost | null;
}

const scoreOf = (contract: b.Contract, tricks: number, { vulnerable }: Pick<Board, "vulnerable">): number =>
  b.duplicateScore(contract, tricks, b.isVulnerable(contract.declarer, vulnerable));

/** A contract's outcome when declarer takes so many tricks. */
export const outcomeAfter = (contract: b.Contract, tricks: number, vulnerable: b.Vulnerability): Outcome => {
  const score = scoreOf(contract, tricks, { vulnerable });
  return {
    contract: `${b.formatContract(contract)} by ${contract.declarer}`,
    tricks,
    nsScore: b.sideOf(contract.declarer) === "NS" ? score : -score,
  };
};

const leadCost = (board: Board, deal: b.Deal, contract: b.Contract): b.Result<LeadCost | null> => {
  const card = playOn(board).cards[0]?.card;
  if (card === undefined) return right(null);
  return flatMap(
    solveCards(openingPosition(deal, contract.declarer, contract.strain)),
    (leads): b.Result<LeadCost | null> => {
      const led = leads.find((lead) => formatCard(lead.card) === card);
      if (!led) return right(null);
      const most = Math.max(...leads.map(({ tricks }) => tricks));
      return right({
        card,
        tricks: most - led.tricks,
        points: scoreOf(contract, 13 - led.tricks, board) - scoreOf(contract, 13 - most, board),
        best: leads.filter(({ tricks }) => tricks === most).map((lead) => formatCard(lead.card)),
      });
    },
  );
};

/** Sets the recorded contract, the system's and par side by side, from the deal's table of tricks. */
export const outcomesOf = (
  table: Table,
  board: Board,
  solved: readonly number[],
  scoring?: b.Scoring,
): b.Result<Outcomes> => {
  const { dealer, vulnerable } = board;
  const outcome = (contract: b.Contract | "Pass"): Outcome => {
    if (contract === "Pass") return { contract: "Passed out", tricks: null, nsScore: 0 };
    return outcomeAfter(contract, solved[5 * b.SEATS.indexOf(contract.declarer) + contract.strain] ?? 0, vulnerable);
  };
  const played = contractOn(board);
  return flatMap(wholeDeal(board.deal), (deal) =>
    flatMap(bidDeal(table, { dealer, vulnerable, scoring, deal }), (auction) =>
      flatMap(typeof played === "object" ? leadCost(board, deal, played) : right(null), (lead) =>
        right({
          table: played ? outcome(played) : null,
          system: outcome(toUndefined(b.contractOf(auction)) ?? "Pass"),
          par: b.parOf(solved, dealer, vulnerable),
          lead,
        }),
      ),
    ),
  );
};
