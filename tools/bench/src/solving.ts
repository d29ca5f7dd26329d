import { spawnSync } from "node:child_process";
import { join } from "node:path";
import type { Cost } from "./measured.ts";

/** What some whole tables cost, with the seconds for the middle one and the slowest. */
export interface SolvingCost extends Cost {
  readonly median: number;
  readonly slowest: number;
}

/** It fails if any table differs from the library's. */
export const costOfSolving = (solver: "embedded" | "dds", deals: number): SolvingCost => {
  const script = join(import.meta.dirname, "solve-tables.js");
  const { stdout, stderr } = spawnSync(process.execPath, [script, solver, String(deals)], { encoding: "utf8" });
  const [peakMegabytes = 0, ...each] = stdout.split(" ").map(Number);
  if (each.length !== deals) throw new Error(`solving by ${solver} failed: ${stderr.trim()}`);
  const seconds = each.toSorted((one, other) => one - other);
  const cpuSeconds = seconds.reduce((sum, part) => sum + part);
  return { cpuSeconds, peakMegabytes, median: seconds[deals >> 1] ?? 0, slowest: seconds.at(-1) ?? 0 };
};
