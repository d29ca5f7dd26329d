// An entry point of its own, so that a program which only plays matches does not load the trick model.

export type { PlayedRowOptions, RowOptions } from "./options.ts";
export { playedRows } from "./played-rows.ts";
export { type BoardRegret, type Regret, regretOn } from "./regret.ts";
export { type RegretGroup, type RegretReport, regretReport } from "./regret-report.ts";
export { formatRegret } from "./regret-text.ts";
export { type DecisionRow, decisionRows } from "./rows.ts";
