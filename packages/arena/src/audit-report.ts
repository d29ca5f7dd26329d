import { hasConstraints } from "@bidbox/core/internal";
import { locator, type System } from "@bidbox/router";
import { takingPart } from "@bidbox/router/internal";
import type { BoardAudit } from "./audit.ts";
import { type Bidder, isSystem } from "./bidders.ts";
import { type HeldBackGroup, reportOnHeldBack } from "./held-back.ts";
import { type Fault, INVARIANTS } from "./invariants.ts";
import { type MeaningsReport, reportOnMeanings } from "./meanings-report.ts";
import { mergedOpenings } from "./merged-openings.ts";
import { type Conditions, conditionsOver } from "./results.ts";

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
