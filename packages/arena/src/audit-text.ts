import type { AuditReport } from "./audit.ts";
import { percent } from "./report-text.ts";

const row = (label: string, figure: string | number): string => `${label.padEnd(34)}${figure}`;
const record = ({ bid, made }: AuditReport["games"]): string => `${bid} bid, ${made} made (${percent(made, bid)})`;
const section = (title: string, lines: readonly string[]): readonly string[] => [
  "",
  title,
  ...(lines.length > 0 ? lines : ["none"]).map((line) => `  ${line}`),
];

/** An audit for the terminal. */
export const formatAudit = (report: AuditReport): string =>
  [
    `Audit of ${report.system}: ${report.boards} boards of self-play.`,
    "",
    ...report.invariants.flatMap(({ label, count, examples }) => [
      row(label, count),
      ...examples.map((example) => `  ${example}`),
    ]),
    "",
    row("Games", record(report.games)),
    row("Slams", record(report.slams)),
    row("IMPs from par, a board", report.impsFromPar?.toFixed(2) ?? "unknown"),
    ...section("Rules that never fired", report.neverFired),
    ...section(
      "Commonest auctions where no rule fitted",
      report.gaps.map(({ auction, count }) => `${String(count).padStart(5)}  ${auction || "(the opening)"}`),
    ),
    "",
    report.passed ? "Passed: every invariant held." : "Failed: an invariant was broken.",
  ]
    .map((line) => `${line.replaceAll(/\p{Cc}/gu, " ")}\n`)
    .join("");
