import { asReport, inColumns } from "./columns.ts";
import type { Regret } from "./regret.ts";
import type { RegretGroup, RegretReport } from "./regret-report.ts";
import { percent, signed } from "./report-text.ts";

const GROUPS_SHOWN = 15;

/** A report on regret for the terminal. Each example starts with the arguments that `bidbox bid` takes. */
export const formatRegret = (report: RegretReport): string => {
  const isPairs = report.scoring === "MP";
  const example = ({ hand, auction, dealer, vulnerable, call, better, gain }: Regret): string =>
    `  ${hand} "${auction.join(" ")}" --dealer ${dealer} --vulnerable ${vulnerable}${isPairs ? " --scoring mp" : ""}: ${better} for ${call}, ${signed(gain, 1)}`;
  const table = <Group extends RegretGroup>(
    title: string,
    groups: readonly Group[],
    label: (group: Group) => string,
  ): readonly string[] =>
    groups.length === 0
      ? []
      : [
          "",
          ...inColumns("rrrl", [
            ["Expected", "Actual", "Count", title],
            ...groups
              .slice(0, GROUPS_SHOWN)
              .flatMap((group) => [
                [signed(group.total, 1), group.actual === null ? "?" : signed(group.actual), group.count, label(group)],
                ...group.examples.map((each) => ["", "", "", example(each)]),
              ]),
          ]),
        ];
  const aBoard = (total: number): string => signed(total / Math.max(1, report.boards), 2);
  return asReport([
    `Regret of ${report.system}: ${report.boards} boards of self-play by the rules. Gains are in ${isPairs ? "matchpoint percentage points" : "IMPs"}.`,
    `The look-ahead would change ${report.count} of ${report.decisions} calls (${percent(report.count, report.decisions)}).`,
    `Expected gain, from estimated tricks: ${aBoard(report.total)} a board.`,
    `Actual gain, double dummy on the real deals: ${report.actual === null ? "unknown without solved deals" : `${aBoard(report.actual)} a board`}.`,
    ...table("Rule", report.byRule, ({ name, decisions }) => `${name} (${decisions} calls in all)`),
    ...table("Auction", report.byAuction, ({ name }) => name || "(the opening)"),
  ]);
};
