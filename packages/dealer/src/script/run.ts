import type { BidboxError, Result, Seat, Strain } from "@bidbox/core";
import type { Script } from "@bidbox/formats";
import { solveTricks } from "@bidbox/solver";
import { isLeft, left } from "fp-ts/lib/Either.js";
import { DEFAULT_BUDGET, tooRare } from "../dealer.ts";
import { retrySeed } from "../random.ts";
import type { Dealer, DealtBoard } from "../request.ts";
import { countTables } from "./counts.ts";
import { allHold, compilerFor, guarded } from "./evaluate.ts";
import { planOf } from "./plan.ts";
import { printerFor } from "./printing.ts";
import { Shuffles } from "./shuffles.ts";
import { gatherersFor } from "./statistics.ts";
import { NO_SOLVER, TrickMemo, Unsolved } from "./tricks.ts";

/** What overrides a script when it is run. */
export interface RunOptions {
  readonly seed: number;
  /** Replaces `produce`, and lifts `generate`. */
  readonly count?: number | undefined;
  /** The attempts allowed for each board. Under `generate` there is by default no such limit. */
  readonly budget?: number | undefined;
  /** Replaces the printing actions. */
  readonly format?: ((board: DealtBoard) => string) | undefined;
}

/** How a run ended. */
export interface RunReport {
  readonly produced: number;
  /** Under `generate`, the number of random deals among which those were found. */
  readonly generated?: number | undefined;
  /** The script's averages and frequencies. */
  readonly statistics: string;
  /** Why it stopped short, if it did. */
  readonly error: BidboxError | undefined;
}

/** How many deals are produced when a script does not say. */
const USUAL_COUNT = { printed: 40, counted: 100_000 };

/** Yields each deal's text. For tricks it yields what `ask` makes of the question, and is resumed with the answer. */
function* stepsOf<Asked>(
  script: Script,
  dealer: Dealer,
  { seed, count, format, ...options }: RunOptions,
  ask?: (board: DealtBoard, declarer: Seat, strain: Strain) => Asked,
): Generator<string | Asked, RunReport, Result<number>> {
  const generate = count === undefined ? script.generate : undefined;
  const plan = planOf(dealer);
  const counted = generate === undefined ? undefined : plan.counted;
  const { candidates, remaining, share } = counted ?? plan.direct;
  const shuffles = counted && generate !== undefined ? new Shuffles(generate, share, seed) : undefined;
  const budget = options.budget ?? (shuffles ? Infinity : DEFAULT_BUDGET);

  const memo = new TrickMemo();
  const compile = compilerFor(countTables(script.scales), memo);
  const tests = remaining.map(compile);
  const actions = script.actions.length > 0 ? script.actions : [{ kind: "printall" } as const];
  const ownPrinters = actions.flatMap((action) => printerFor(action, compile, script.title) ?? []);
  const printers = format ? [format] : ownPrinters;
  const gatherers = gatherersFor(actions, compile);
  const isPrinted = (shuffles ? ownPrinters : printers).length > 0;
  const asked = count ?? script.produce ?? (isPrinted ? USUAL_COUNT.printed : (generate ?? USUAL_COUNT.counted));
  const wanted = shuffles ? asked : Math.min(asked, generate ?? asked);

  /** False if the board is not wanted. Nothing is recorded until all is evaluated, so that it can be tried again. */
  const act = guarded((board: DealtBoard): string | false | Unsolved => {
    try {
      if (!allHold(tests, board.deal)) return false;
      for (const gatherer of gatherers) gatherer.measure(board.deal);
      let text = "";
      for (const printer of printers) text += printer(board);
      for (const gatherer of gatherers) gatherer.record();
      return text;
    } catch (fault) {
      if (fault instanceof Unsolved) return fault;
      throw fault;
    }
  });
  let [produced, retry, spent] = [0, 0, 0];
  const ending = (error?: BidboxError): RunReport => ({
    produced,
    generated: shuffles?.generated,
    error,
    statistics: gatherers.map((gatherer) => gatherer.report()).join(""),
  });
  while (produced < wanted) {
    if (spent >= budget) return ending(tooRare(budget));
    const allowed = Math.min(budget - spent, shuffles?.ampleAttempts ?? Infinity);
    if (allowed === 0) break;
    const found = candidates(retrySeed(seed, retry++), produced, allowed);
    if (isLeft(found) && (found.left.code !== "too-rare" || (!shuffles && spent === 0))) return ending(found.left);
    const attempts = isLeft(found) ? allowed : found.right.attempts;
    spent += attempts;
    if (shuffles && !shuffles.spend(attempts)) break;
    if (isLeft(found)) continue;
    const board = found.right;
    let text = act(board);
    while (text instanceof Unsolved) {
      const answer = ask ? yield ask(board, text.play.declarer, text.play.strain) : left(NO_SOLVER);
      if (isLeft(answer)) return ending(answer.left);
      memo.learn(text.play, answer.right);
      text = act(board);
    }
    if (text === false) continue;
    if (typeof text !== "string") return ending(text);
    yield text;
    produced++;
    retry = spent = 0;
  }
  return ending();
}

/** Runs a script's actions lazily, yielding the text for each deal in turn. The seed given overrides the script's. */
export function runScript(script: Script, dealer: Dealer, options: RunOptions): Generator<string, RunReport> {
  return stepsOf<never>(script, dealer, options);
}

/** `runScript` for a script that uses `tricks` or `dds`. The source, by default the embedded solver, is asked each question once. */
export async function* runScriptWithTricks(
  script: Script,
  dealer: Dealer,
  options: RunOptions,
  tricks: (board: DealtBoard, declarer: Seat, strain: Strain) => Promise<Result<number>> = async (
    { deal },
    declarer,
    strain,
  ) => solveTricks(deal, declarer, strain),
): AsyncGenerator<string, RunReport> {
  const steps = stepsOf(script, dealer, options, tricks);
  for (let step = steps.next(); ; ) {
    if (step.done) return step.value;
    if (typeof step.value === "string") {
      yield step.value;
      step = steps.next();
    } else step = steps.next(await step.value);
  }
}
