import { type Auction, bid, contractOf, formatCall, formatDeal, imps, isGame, type Scoring } from "@bidbox/core";
import { bidDeal, readAuction, type System } from "@bidbox/router";
import { flatMap, isLeft, map } from "fp-ts/lib/Either.js";
import { toUndefined } from "fp-ts/lib/Option.js";
import type { MatchBoard } from "./board.ts";
import { type HeldBack, heldBackIn } from "./held-back.ts";
import { type Fault, faultsIn } from "./invariants.ts";
import { type BoardMeanings, measureMeanings } from "./meanings.ts";
import { parScore } from "./par.ts";
import { type Conditions, conditionsOf } from "./results.ts";
import { tabledScore, tricksIn } from "./tricks.ts";

/** What one board of self-play adds to an audit. */
export interface BoardAudit extends Conditions {
  readonly faults: readonly Fault[];
  readonly rules: readonly string[];
  /** The auctions at which a forced hand fitted no rule. */
  readonly gaps: readonly string[];
  /** Absent if the board could not be bid. */
  readonly heldBack?: readonly HeldBack[] | undefined;
  /** Absent if the board could not be bid. */
  readonly meanings?: BoardMeanings | undefined;
  /** Absent if the board has no trick table. */
  readonly outcome?: { readonly zone: "partscore" | "game" | "slam"; readonly made: boolean; readonly fromPar: number };
}

export const outcomeOf = (board: MatchBoard, auction: Auction): Pick<BoardAudit, "outcome"> => {
  if (!board.tricks) return {};
  const par = parScore(board.tricks, board.dealer, board.vulnerable);
  const contract = toUndefined(contractOf(auction));
  if (!contract) return { outcome: { zone: "partscore", made: false, fromPar: Math.abs(imps(par)) } };
  const { level, strain, declarer } = contract;
  const tricks = tricksIn(board.tricks, declarer, strain);
  const score = tabledScore(board.tricks, auction);
  return {
    outcome: {
      zone: level >= 6 ? "slam" : isGame(bid(level, strain)) ? "game" : "partscore",
      made: tricks >= level + 6,
      fromPar: Math.abs(imps(score - par)),
    },
  };
};

export const placeOf = ({ board, deal, dealer, vulnerable }: MatchBoard): string =>
  `board ${board} (${formatDeal(deal)}, dealer ${dealer}, vulnerable ${vulnerable})`;

const isGap = (rule: string): boolean => rule.startsWith("router/") || rule.endsWith("/remainder");

/**
 * Has a system bid all four hands of a board, and checks the result. A side is held to its agreements only until a
 * `lawsOnly` plugin makes one of its calls. Games, slams and par need the board's tricks, which `withTricks` gives.
 */
export const auditBoard = (system: System, board: MatchBoard, scoring?: Scoring): BoardAudit => {
  const conditions = conditionsOf(scoring);
  const place = placeOf(board);
  const checked = flatMap(bidDeal(system, { ...board, scoring }), (auction) =>
    flatMap(readAuction(system, auction), (read) =>
      map((faults: readonly Fault[]) => ({ auction, read, faults }))(faultsIn(system, auction, board.deal)),
    ),
  );
  if (isLeft(checked)) {
    const { code, message } = checked.left;
    return {
      ...conditions,
      faults: [{ invariant: code === "conflict" ? "conflicts" : "pluginFailures", detail: `${message}; ${place}` }],
      rules: [],
      gaps: [],
    };
  }
  const { auction, read, faults } = checked.right;
  const calls = auction.calls.map(formatCall);
  const rules = auction.decisions.map(({ rule }) => rule);
  return {
    ...conditions,
    faults: faults.map(({ invariant, detail }) => ({ invariant, detail: `${detail}; ${place}: ${calls.join(" ")}` })),
    rules,
    gaps: rules.flatMap((rule, turn) =>
      isGap(rule)
        ? [
            calls
              .slice(0, turn)
              .join(" ")
              .replace(/^(Pass ?)+/, ""),
          ]
        : [],
    ),
    heldBack: heldBackIn(system, auction, board.deal),
    meanings: measureMeanings(auction, read, board.deal),
    ...outcomeOf(board, auction),
  };
};
