import type { Scoring } from "@bidbox/core";
import type { BoardRegret, Regret } from "./regret.ts";

/** The regrets of one rule, or after one auction. */
export interface RegretGroup {
  /** The rule's id, or the auction without its opening passes. */
  readonly name: string;
  /** The expected gains, summed. */
  readonly total: number;
  /** The gains on the real deals, summed; null unless every one of them was solved. */
  readonly actual: number | null;
  readonly count: number;
  /** The largest regrets, each of another change of call where there are enough. */
  readonly examples: readonly Regret[];
}

/** Where the look-ahead finds most to gain over a system's rules, in IMPs or in matchpoint percentage points. */
export interface RegretReport {
  readonly version: 1;
  readonly system: string;
  readonly scoring: Scoring;
  /** The tricks behind each figure. An example's `gain` is part of a `total`. */
  readonly tricks: { readonly total: "estimated"; readonly actual: "double-dummy" };
  readonly boards: number;
  readonly decisions: number;
  /** The decisions at which it found a better call, with their gains summed as in a group. */
  readonly count: number;
  readonly total: number;
  readonly actual: number | null;
  /** Largest total first. Each has the number of calls that the rule made in all. */
  readonly byRule: readonly (RegretGroup & { readonly decisions: number })[];
  readonly byAuction: readonly RegretGroup[];
}

const EXAMPLES_KEPT = 3;

const sumsOf = (regrets: readonly Regret[]): Pick<RegretGroup, "total" | "actual" | "count"> => ({
  total: regrets.reduce((sum, { gain }) => sum + gain, 0),
  actual: regrets.some(({ actual }) => actual === null)
    ? null
    : regrets.reduce((sum, { actual }) => sum + (actual ?? 0), 0),
  count: regrets.length,
});

const groupedBy = (regrets: readonly Regret[], nameOf: (regret: Regret) => string): Map<string, Regret[]> => {
  const groups = new Map<string, Regret[]>();
  for (const regret of regrets) {
    const members = groups.get(nameOf(regret)) ?? [];
    groups.set(nameOf(regret), members);
    members.push(regret);
  }
  return groups;
};

const examplesOf = (regrets: readonly Regret[]): readonly Regret[] => {
  const largest = regrets.toSorted((x, y) => y.gain - x.gain);
  const varied = [...groupedBy(largest, ({ call, better }) => `${call} ${better}`).values()].flatMap((alike) =>
    alike.slice(0, 1),
  );
  return [...new Set([...varied, ...largest])].slice(0, EXAMPLES_KEPT);
};

const ranked = (regrets: readonly Regret[], nameOf: (regret: Regret) => string): readonly RegretGroup[] =>
  [...groupedBy(regrets, nameOf)]
    .map(([name, members]) => ({ name, ...sumsOf(members), examples: examplesOf(members) }))
    .sort((x, y) => y.total - x.total);

/** Sums up the regrets of single boards, all bid for one scoring. */
export const regretReport = (system: string, boards: readonly BoardRegret[]): RegretReport => {
  const regrets = boards.flatMap((board) => board.regrets);
  const uses = new Map<string, number>();
  for (const { rules } of boards) for (const rule of rules) uses.set(rule, (uses.get(rule) ?? 0) + 1);
  return {
    version: 1,
    system,
    scoring: boards[0]?.scoring ?? "IMP",
    tricks: { total: "estimated", actual: "double-dummy" },
    boards: boards.length,
    decisions: boards.reduce((sum, { rules }) => sum + rules.length, 0),
    ...sumsOf(regrets),
    byRule: ranked(regrets, ({ rule }) => rule).map((group) => ({ ...group, decisions: uses.get(group.name) ?? 0 })),
    byAuction: ranked(regrets, ({ auction }) => auction.join(" ").replace(/^(Pass ?)+/, "")),
  };
};
