import { Option } from "commander";

export interface SolverFlags {
  readonly solver?: "embedded" | "dds" | undefined;
}

export const solverOption = (): Option =>
  new Option("--solver <name>", "the double-dummy solver (default: dds if it loads, or else embedded)").choices([
    "embedded",
    "dds",
  ]);
