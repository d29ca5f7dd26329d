import type { BidboxError, Result } from "@bidbox/core";
import { realHands, summarise } from "@bidbox/core/internal";
import type { Script } from "@bidbox/formats";
import { isLeft, map } from "fp-ts/lib/Either.js";
import { type BoardOptions, DEFAULT_BUDGET, type Dealer, type DealtBoard, plainDealer } from "../dealer.ts";
import { impossible } from "../feasibility.ts";
import { bySeat, type Source, sourceFor } from "../source.ts";
import { countTables } from "./counts.ts";
import { compilerFor, guarded } from "./evaluate.ts";
import { boundsWith, isZero } from "./intervals.ts";
import { conjunctsOf, predealOf, seatSets } from "./limits.ts";
import { printerFor } from "./printing.ts";
import { gatherersFor } from "./statistics.ts";

/** Deals that meet a script's condition and predeal. The options override its dealer and vulnerability. */
export const scriptDealer = (script: Script, options: BoardOptions = {}): Result<Dealer> => {
  const tables = countTables(script.scales);
  const bounds = boundsWith(tables, !script.scales.has("hcp"));
  const conjuncts = conjunctsOf(script.conditions);
  const unknown = { seats: bySeat(() => summarise(realHands())) };
  const absurd = conjuncts.find((part) => isZero(bounds(part, unknown)));
  if (absurd)
    return impossible(`the condition${absurd.kind === "binary" ? ` on line ${absurd.line}` : ""} can never hold`);
  const tests = conjuncts.map(compilerFor(tables));
  const board = options.cycle
    ? options
    : { dealer: options.dealer ?? script.dealer, vulnerable: options.vulnerable ?? script.vulnerable };
  return map((source: Source) =>
    plainDealer(source, (deal) => guarded(() => tests.every((test) => test(deal) !== 0)), board),
  )(sourceFor({ sets: seatSets(conjuncts, bounds), predeal: predealOf(script, conjuncts) }));
};

/** What overrides a script when it is run. */
export interface RunOptions {
  readonly seed: number;
  /** Replaces `produce`, and lifts `generate`. */
  readonly count?: number | undefined;
  readonly budget?: number | undefined;
  /** Replaces the printing actions. */
  readonly format?: ((board: DealtBoard) => string) | undefined;
}

/** How a run ended. */
export interface RunReport {
  readonly produced: number;
  /** The script's averages and frequencies. */
  readonly statistics: string;
  /** Why it stopped short, if it did. */
  readonly error: BidboxError | undefined;
}

/** How many deals `dealer` produces when a script does not say. */
const USUAL_COUNT = { printed: 40, counted: 100_000 };

/** Runs a script's actions lazily, yielding the text for each deal in turn. */
export function* runScript(
  script: Script,
  dealer: Dealer,
  { seed, count, budget = DEFAULT_BUDGET, format }: RunOptions,
): Generator<string, RunReport> {
  const compile = compilerFor(countTables(script.scales));
  const actions = script.actions.length > 0 ? script.actions : [{ kind: "printall" } as const];
  const printers = format ? [format] : actions.flatMap((action) => printerFor(action, compile) ?? []);
  const gatherers = gatherersFor(actions, compile);
  const asked = count ?? script.produce;
  const wanted = asked ?? (printers.length > 0 ? USUAL_COUNT.printed : (script.generate ?? USUAL_COUNT.counted));
  const act = (board: DealtBoard): string => {
    for (const gatherer of gatherers) gatherer.add(board.deal);
    return printers.reduce((text, printer) => text + printer(board), "");
  };
  let allowance = count === undefined ? (script.generate ?? Infinity) : Infinity;
  let produced = 0;
  const ending = (error?: BidboxError): RunReport => ({
    produced,
    error,
    statistics: gatherers.map((gatherer) => gatherer.report()).join(""),
  });
  for (; produced < wanted; produced++) {
    const board = dealer(seed, produced, Math.min(budget, allowance));
    if (isLeft(board) && (board.left.code !== "too-rare" || budget < allowance)) return ending(board.left);
    if (isLeft(board))
      return ending(
        asked === undefined && produced > 0
          ? undefined
          : { code: "too-rare", message: `"generate ${script.generate}" is used up` },
      );
    allowance -= board.right.attempts;
    const text = guarded(() => act(board.right));
    if (typeof text !== "string") return ending(text);
    yield text;
  }
  return ending();
}
