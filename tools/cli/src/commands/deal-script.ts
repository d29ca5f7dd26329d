import type { Result } from "@bidbox/core";
import { failure } from "@bidbox/core/internal";
import { type Dealer, type RunOptions, type RunReport, runScript, runScriptWithTricks } from "@bidbox/dealer";
import { countsTricks } from "@bidbox/dealer/internal";
import { parseScript, type Script } from "@bidbox/formats";
import { LONGEST_SCRIPT } from "@bidbox/formats/internal";
import { flatMap, isLeft } from "fp-ts/lib/Either.js";
import type { SolverFlags } from "../flags/solver.ts";
import { readText } from "../io/input-file.ts";
import { printAll } from "../io/print-all.ts";
import { print, printAside, showProgress } from "../io/terminal.ts";

export const readScript = (path: string): Result<Script> =>
  flatMap(readText(path, LONGEST_SCRIPT), (text) => {
    const script = parseScript(text);
    return isLeft(script) ? failure(script.left.code, `${path}:${script.left.line}: ${script.left.message}`) : script;
  });

const printEach = async (texts: AsyncGenerator<string, RunReport>, total?: number): Promise<RunReport> => {
  for (let count = 1; ; count++) {
    const { done, value } = await texts.next();
    if (done) return value;
    print(value);
    showProgress(count, "deals", total);
  }
};

/** Runs a script and prints its deals. The solver is loaded only for one that counts tricks. */
export const printScript = async (
  script: Script,
  dealer: Dealer,
  options: RunOptions,
  flags: SolverFlags,
): Promise<RunReport> => {
  const total = options.count ?? script.produce;
  if (!countsTricks(script)) return printAll(runScript(script, dealer, options), total);
  const { solverFor } = await import("../arena/solver.ts");
  const { stopLineProcesses } = await import("../arena/line-process.ts");
  return printEach(runScriptWithTricks(script, dealer, options, solverFor(flags)), total).finally(stopLineProcesses);
};

/** The last lines under `generate`. As in dealer they follow the deals, unless those are a file for other programs. */
export const printTally = ({ generated, produced }: RunReport, isFile: boolean): void => {
  if (generated === undefined) return;
  const tally = `Generated ${generated} hands\nProduced ${produced} hands\n`;
  if (isFile) printAside(tally);
  else print(tally);
};
