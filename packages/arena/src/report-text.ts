import type { Estimate, MatchReport, RuleSwing } from "./report.ts";
import type { BoardResult, TableResult } from "./results.ts";

export const RULES_SHOWN = 12;

export const signed = (value: number, digits = 0): string => `${value > 0 ? "+" : ""}${value.toFixed(digits)}`;
export const net = ({ gained, lost }: RuleSwing): number => gained - lost;
export const percent = (part: number, whole: number): string => `${((100 * part) / Math.max(1, whole)).toFixed(1)}%`;

const interval = ({ margin }: Estimate, digits: number): string =>
  margin === null ? "" : ` ± ${margin.toFixed(digits)}`;

/** The headline figures, each with its label. */
export const headlines = (report: MatchReport): readonly (readonly [label: string, figure: string])[] => [
  ["IMPs a board", signed(report.imps.mean, 3) + interval(report.imps, 3)],
  ["With failing contracts doubled", signed(report.impsDoubled.mean, 3) + interval(report.impsDoubled, 3)],
  ["Matchpoints", `${report.matchpoints.mean.toFixed(1)}%${interval(report.matchpoints, 1)}`],
  ["Auctions differed", `${report.differed} (${percent(report.differed, report.boards)})`],
];

export const swingTitle = ({ board, imps, dealer, vulnerable }: BoardResult): string =>
  `Board ${board}: ${signed(imps)} IMPs. Dealer ${dealer}, vulnerable ${vulnerable}.`;

export const tableLine = ({ auction, contract, declarer, tricks, nsScore }: TableResult): string =>
  `${auction.join(" ").replaceAll("Pass", "P")} → ${declarer === null ? "passed out" : `${contract} by ${declarer}, ${tricks} tricks, North-South ${signed(nsScore)}`}`;

/** A report for the terminal. */
export const formatReport = (report: MatchReport): string => {
  const rules = report.byRule
    .slice(0, RULES_SHOWN)
    .map(
      (row) =>
        `${[signed(net(row)), row.gained, row.lost, row.boards].map((cell) => String(cell).padStart(7)).join("")}  ${row.a} against ${row.b}`,
    );
  const swings = report.swings.flatMap((result) => [
    swingTitle(result),
    `  ${result.deal}`,
    `  A North-South: ${tableLine(result.tables[0])}`,
    `  B North-South: ${tableLine(result.tables[1])}`,
  ]);
  return [
    `A: ${report.a}`,
    `B: ${report.b}`,
    `${report.boards} boards. Figures are for A, with 95% intervals.`,
    "",
    ...headlines(report).map(([label, figure]) => `${label.padEnd(32)}${figure}`),
    "",
    report.verdict,
    ...(rules.length > 0
      ? ["", "By the rules that first differed", "    Net Gained   Lost Boards  A's rule against B's", ...rules]
      : []),
    ...(swings.length > 0 ? ["", "Largest swings", ...swings] : []),
  ]
    .map((line) => `${line.replaceAll(/\p{Cc}/gu, " ")}\n`)
    .join("");
};
