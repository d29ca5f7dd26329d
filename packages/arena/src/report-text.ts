import { asReport, inColumns } from "./columns.ts";
import { swingWords } from "./parting-words.ts";
import type { Estimate, MatchReport, RuleSwing } from "./report.ts";
import type { BoardResult, Conditions, TableResult } from "./results.ts";

export const RULES_SHOWN = 12;

export const signed = (value: number, digits = 0): string => `${value > 0 ? "+" : ""}${value.toFixed(digits)}`;
export const net = ({ gained, lost }: RuleSwing): number => gained - lost;
export const percent = (part: number, whole: number): string => `${((100 * part) / Math.max(1, whole)).toFixed(1)}%`;

const interval = ({ margin }: Estimate, digits: number): string =>
  margin === null ? "" : ` ± ${margin.toFixed(digits)}`;

const inImps = (figure: Estimate): string => signed(figure.mean, 3) + interval(figure, 3);
const inPercent = (figure: Estimate): string => `${figure.mean.toFixed(1)}%${interval(figure, 1)}`;

type Headline = readonly [label: string, figure: string];

/** The headline figures, each with its label. Those that the sides bid for come first. */
export const headlines = (report: MatchReport): readonly Headline[] => {
  const imps: Headline = ["IMPs a board", inImps(report.imps)];
  const matchpoints: Headline = ["Matchpoints", inPercent(report.matchpoints)];
  const doubled = report.matchpointsDoubled ? inPercent(report.matchpointsDoubled) : inImps(report.impsDoubled);
  return [
    report.scoring ? matchpoints : imps,
    ["With failing contracts doubled", doubled],
    report.scoring ? imps : matchpoints,
    ["Auctions differed", `${report.differed} (${percent(report.differed, report.boards)})`],
  ];
};

/** What a reader must know before trusting the figures. */
export const notices = ({ scoring, estimated }: Conditions): readonly string[] => [
  ...(scoring ? ["Both sides bid for matchpoints."] : []),
  ...(estimated ? ["Tricks are ESTIMATES, not double-dummy results, and so is every figure that rests on them."] : []),
];

export const rulesTitle = ({ scoring }: Conditions): string =>
  `By the calls that first differed${scoring ? ", in boards won and lost" : ""}`;

export const swingTitle = ({ board, imps, dealer, vulnerable, firstSeats }: BoardResult): string =>
  `Board ${board}: ${signed(imps)} IMPs. Dealer ${dealer}, vulnerable ${vulnerable}.${firstSeats ? ` The first-named partner is ${firstSeats === "NE" ? "North or East" : "South or West"}.` : ""}`;

export const tableLine = ({ auction, contract, declarer, tricks, nsScore }: TableResult): string =>
  `${auction.join(" ").replaceAll("Pass", "P")} → ${declarer === null ? "passed out" : `${contract} by ${declarer}, ${tricks} tricks, North-South ${signed(nsScore)}`}`;

const RULE_HEADS = ["Net", "Gained", "Lost", "Boards", "Each side's call"];

/** A report for the terminal. */
export const formatReport = (report: MatchReport): string => {
  const rules = report.byRule.slice(0, RULES_SHOWN).flatMap((row) => {
    const { a, b } = swingWords(report, row);
    return [
      [signed(net(row)), row.gained, row.lost, row.boards, `A: ${a}`],
      ["", "", "", "", `B: ${b}`],
    ];
  });
  const swings = report.swings.flatMap((result) => [
    swingTitle(result),
    `  ${result.deal}`,
    `  A North-South: ${tableLine(result.tables[0])}`,
    `  B North-South: ${tableLine(result.tables[1])}`,
  ]);
  return asReport([
    `A: ${report.a}`,
    `B: ${report.b}`,
    `${report.boards} boards. Figures are for A, with 95% intervals.`,
    ...notices(report),
    "",
    ...inColumns("ll", headlines(report)),
    "",
    report.verdict,
    ...(rules.length > 0 ? ["", rulesTitle(report), ...inColumns("rrrrl", [RULE_HEADS, ...rules])] : []),
    ...(swings.length > 0 ? ["", "Largest swings", ...swings] : []),
  ]);
};
