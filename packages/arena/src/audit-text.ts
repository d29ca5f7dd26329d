import type { AuditReport } from "./audit-report.ts";
import { asReport, inColumns } from "./columns.ts";
import type { HeldBackGroup } from "./held-back.ts";
import type { MeaningsReport, RuleMeanings } from "./meanings-report.ts";
import { notices, percent } from "./report-text.ts";

const counted = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;
const record = ({ bid, made }: AuditReport["games"]): string => `${bid} bid, ${made} made (${percent(made, bid)})`;
const section = (title: string, lines: readonly string[]): readonly string[] => [
  "",
  title,
  ...(lines.length > 0 ? lines : ["none"]).map((line) => `  ${line}`),
];

const ruleLines = ({ rule, calls, outside, bits, example }: RuleMeanings): readonly string[] => [
  `${rule}: ${counted(calls, "call")}, ${outside} not as described, ${bits.toFixed(2)} bits a call`,
  `  ${example}`,
];

const heldBackLines = ({ points, count, what, position, example }: HeldBackGroup): readonly string[] => [
  `${counted(points, "point")} in ${counted(count, "pass", "passes")}: ${what}; ${position}`,
  `  ${example}`,
];

const meaningLines = (meanings: MeaningsReport, external?: true): readonly string[] => {
  const share = (count: number, places: number): string => `${((100 * count) / meanings.calls).toFixed(places)}%`;
  return [
    "",
    ...inColumns("ll", [
      [external ? "Described calls other than Pass" : "Calls other than Pass", meanings.calls],
      ["As described", share(meanings.asDescribed, 1)],
      ["Off by over 2 HCP or a card", share(meanings.farOff, 2)],
      ["True bits a call", meanings.trueBits.toFixed(2)],
      ["With joined meanings", share(meanings.joined, 1)],
    ]),
    ...section("Vaguest rules", meanings.vaguest.flatMap(ruleLines)),
    ...section("Least truthful rules", meanings.leastTruthful.flatMap(ruleLines)),
  ];
};

const verdictOn = ({ passed, external }: AuditReport): string => {
  if (external) return passed ? "Passed: every call was legal." : "Failed: a call was illegal.";
  return passed ? "Passed: every invariant held." : "Failed: an invariant was broken.";
};

const EXTERNAL =
  "A program's rules cannot be seen. Its calls are checked for legality, and against any usual hand that it gives.";

const ruleSections = ({ neverFired, gaps }: AuditReport): readonly string[] => [
  ...section("Rules that never fired", neverFired),
  ...section(
    "Commonest auctions where no rule fitted",
    inColumns(
      "rl",
      gaps.map(({ auction, count }) => [count, auction || "(the opening)"]),
    ),
  ),
];

/** An audit for the terminal. */
export const formatAudit = (report: AuditReport): string =>
  asReport([
    `Audit of ${report.system}: ${counted(report.boards, "board")} of self-play.`,
    ...notices(report),
    ...(report.external ? [EXTERNAL] : []),
    "",
    ...inColumns(
      "ll",
      report.invariants.map(({ label, count }) => [label, count]),
    ).flatMap((line, place) => [line, ...(report.invariants[place]?.examples ?? []).map((example) => `  ${example}`)]),
    "",
    ...inColumns("ll", [
      ["Games", record(report.games)],
      ["Slams", record(report.slams)],
      ["IMPs from par, a board", report.impsFromPar?.toFixed(2) ?? "unknown"],
    ]),
    ...(report.meanings ? meaningLines(report.meanings, report.external) : []),
    ...(report.external ? [] : ruleSections(report)),
    ...(report.heldBack ? section("Passes that leave most behind", report.heldBack.flatMap(heldBackLines)) : []),
    "",
    verdictOn(report),
  ]);
