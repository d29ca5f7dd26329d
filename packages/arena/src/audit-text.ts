import type { AuditReport } from "./audit.ts";
import type { HeldBackGroup } from "./held-back.ts";
import type { MeaningsReport, RuleMeanings } from "./meanings.ts";
import { notices, percent } from "./report-text.ts";

const counted = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;
const row = (label: string, figure: string | number): string => `${label.padEnd(34)}${figure}`;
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

const meaningLines = (meanings: MeaningsReport): readonly string[] => {
  const share = (count: number, places: number): string => `${((100 * count) / meanings.calls).toFixed(places)}%`;
  return [
    "",
    row("Calls other than Pass", meanings.calls),
    row("As described", share(meanings.asDescribed, 1)),
    row("Off by over 2 HCP or a card", share(meanings.farOff, 2)),
    row("True bits a call", meanings.trueBits.toFixed(2)),
    row("With joined meanings", share(meanings.joined, 1)),
    ...section("Vaguest rules", meanings.vaguest.flatMap(ruleLines)),
    ...section("Least truthful rules", meanings.leastTruthful.flatMap(ruleLines)),
  ];
};

/** An audit for the terminal. */
export const formatAudit = (report: AuditReport): string =>
  [
    `Audit of ${report.system}: ${counted(report.boards, "board")} of self-play.`,
    ...notices(report),
    "",
    ...report.invariants.flatMap(({ label, count, examples }) => [
      row(label, count),
      ...examples.map((example) => `  ${example}`),
    ]),
    "",
    row("Games", record(report.games)),
    row("Slams", record(report.slams)),
    row("IMPs from par, a board", report.impsFromPar?.toFixed(2) ?? "unknown"),
    ...(report.meanings ? meaningLines(report.meanings) : []),
    ...section("Rules that never fired", report.neverFired),
    ...section(
      "Commonest auctions where no rule fitted",
      report.gaps.map(({ auction, count }) => `${String(count).padStart(5)}  ${auction || "(the opening)"}`),
    ),
    ...(report.heldBack ? section("Passes that leave most behind", report.heldBack.flatMap(heldBackLines)) : []),
    "",
    report.passed ? "Passed: every invariant held." : "Failed: an invariant was broken.",
  ]
    .map((line) => `${line.replaceAll(/\p{Cc}/gu, " ")}\n`)
    .join("");
