import type { LeadCost, Outcome, Outcomes } from "@bidbox/coach/internal";
import { parText } from "@bidbox/formats/internal";

const counted = (tricks: number): string => `${tricks} ${tricks === 1 ? "trick" : "tricks"}`;

const outcomeText = ({ contract, tricks, nsScore }: Outcome): string =>
  `${contract}${tricks === null ? "" : `, ${counted(tricks)}`}, NS ${nsScore}`;

const leadText = ({ card, tricks, points, best }: LeadCost): string =>
  tricks === 0
    ? `${card} cost nothing`
    : `${card} cost ${counted(tricks)} and ${points} points. Best: ${best.join(" ")}`;

export const outcomeLines = ({ table, system, par, lead }: Outcomes): readonly string[] => [
  "Double dummy:",
  ...(table ? [`  Table   ${outcomeText(table)}`] : []),
  `  System  ${outcomeText(system)}`,
  `  Par     ${parText(par)}`,
  ...(lead ? [`  Lead    ${leadText(lead)}`] : []),
];
