import { type Auction, bid, contractOf, formatCall, formatDeal, imps, isGame, type Scoring } from "@bidbox/core";
import { hasConstraints } from "@bidbox/core/internal";
import { bidDeal, locator, readAuction, type System } from "@bidbox/router";
import { takingPart } from "@bidbox/router/internal";
import { flatMap, isLeft, map } from "fp-ts/lib/Either.js";
import { toUndefined } from "fp-ts/lib/Option.js";
import { type Bidder, isSystem } from "./bidders.ts";
import type { MatchBoard } from "./board.ts";
import { type HeldBack, type HeldBackGroup, heldBackIn, reportOnHeldBack } from "./held-back.ts";
import { type Fault, faultsIn, INVARIANTS } from "./invariants.ts";
import { type BoardMeanings, type MeaningsReport, measureMeanings, reportOnMeanings } from "./meanings.ts";
import { mergedOpenings } from "./merged-openings.ts";
import { parScore } from "./par.ts";
import { type Conditions, conditionsOf, conditionsOver } from "./results.ts";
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

/** A system's quality, from self-play. */
export interface AuditReport extends Conditions {
  readonly version: 1;
  readonly system: string;
  /** Present for an external bidder. Its rules cannot be seen, so the only invariant is that its calls are legal. */
  readonly external?: true;
  readonly boards: number;
  /** Whether every invariant held. */
  readonly passed: boolean;
  readonly invariants: readonly {
    readonly id: Fault["invariant"];
    readonly label: string;
    readonly count: number;
    readonly examples: readonly string[];
  }[];
  readonly games: { readonly bid: number; readonly made: number };
  readonly slams: { readonly bid: number; readonly made: number };
  /** The mean distance from par, in either direction; null if no board had a trick table. */
  readonly impsFromPar: number | null;
  /** Rules that the plugins offer after their lead-up auctions, and that no hand used. */
  readonly neverFired: readonly string[];
  readonly gaps: readonly { readonly auction: string; readonly count: number }[];
  /** The passes that leave most behind. */
  readonly heldBack?: readonly HeldBackGroup[] | undefined;
  /** Absent if no call was measured. */
  readonly meanings?: MeaningsReport | undefined;
}

const [EXAMPLES_SHOWN, GAPS_SHOWN] = [3, 10];

const declaredRules = (system: System): readonly string[] =>
  takingPart(system.plugins)
    .filter(hasConstraints)
    .flatMap((plugin) => plugin.constraints(locator(system)).map(({ rule }) => rule));

/** Sums up the audits of single boards. */
export const auditReport = (bidder: Bidder, boards: readonly BoardAudit[]): AuditReport => {
  const system = isSystem(bidder) ? bidder : undefined;
  const checked = system ? (Object.keys(INVARIANTS) as Fault["invariant"][]) : (["illegalCalls"] as const);
  const merged = (system ? mergedOpenings(system) : []).map(
    (detail): Fault => ({ invariant: "mergedOpenings", detail }),
  );
  const faults = [...merged, ...boards.flatMap((board) => board.faults)];
  const outcomes = boards.flatMap(({ outcome }) => outcome ?? []);
  const fired = new Set(boards.flatMap(({ rules }) => rules));
  const gaps = new Map<string, number>();
  for (const auction of boards.flatMap((board) => board.gaps)) gaps.set(auction, (gaps.get(auction) ?? 0) + 1);
  const inZone = (zone: string): AuditReport["games"] => {
    const reached = outcomes.filter((outcome) => outcome.zone === zone);
    return { bid: reached.length, made: reached.filter(({ made }) => made).length };
  };
  return {
    version: 1,
    ...conditionsOver(boards),
    system: bidder.name,
    ...(!system && { external: true }),
    boards: boards.length,
    passed: faults.length === 0,
    invariants: checked.map((id) => {
      const details = faults.filter(({ invariant }) => invariant === id).map(({ detail }) => detail);
      return { id, label: INVARIANTS[id], count: details.length, examples: details.slice(0, EXAMPLES_SHOWN) };
    }),
    games: inZone("game"),
    slams: inZone("slam"),
    impsFromPar:
      outcomes.length === 0 ? null : outcomes.reduce((sum, { fromPar }) => sum + fromPar, 0) / outcomes.length,
    neverFired: [...new Set(system && declaredRules(system))].filter((rule) => !fired.has(rule)).sort(),
    gaps: [...gaps]
      .map(([auction, count]) => ({ auction, count }))
      .sort((x, y) => y.count - x.count)
      .slice(0, GAPS_SHOWN),
    heldBack: system && reportOnHeldBack(boards.flatMap(({ heldBack }) => heldBack ?? [])),
    meanings: reportOnMeanings(
      system,
      boards.flatMap(({ meanings }) => meanings ?? []),
    ),
  };
};
