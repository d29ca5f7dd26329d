import type { BidboxError } from "@bidbox/core";
import { type Dealer, type DealFilters, type DealtBoard, filteredDealer, type RunReport } from "@bidbox/dealer";
import { DEFAULT_BUDGET, holderOf, isAuctionPattern, titleTags } from "@bidbox/dealer/internal";
import type { Command } from "commander";
import { flatMap, isLeft } from "fp-ts/lib/Either.js";
import { type Format, freshSeed, writerFor } from "../flags/boards.ts";
import { type SidesFlags, sidesFrom, tableFor } from "../flags/opponents.ts";
import type { SolverFlags } from "../flags/solver.ts";
import { printAll } from "../io/print-all.ts";
import { printAside, report } from "../io/terminal.ts";
import { handRun } from "./deal-hand.ts";
import { printScript, printTally } from "./deal-script.ts";
import { allPlayed, announceAuction, type FilterFlags, filtersFrom } from "./deal-sources.ts";
import { printHandout } from "./handout.ts";

export interface DealFlags extends SidesFlags, FilterFlags, SolverFlags {
  readonly count?: number;
  readonly seed?: number;
  readonly budget?: number;
  readonly format?: Format | "html";
}

export const USUAL_COUNT = 1;
export const MOST_IN_HANDOUT = 10_000;
export const HANDOUT_TOO_LONG = `a handout holds at most ${MOST_IN_HANDOUT} boards`;

/** A handout is for a class. Any other format may feed a program, which expects the convention on every board. */
const lessonFrom = ({
  lesson,
  format,
  convention,
  even,
  uniform,
  auction,
  rule,
  hand,
  scenario,
  name,
}: DealFlags): DealFilters["lesson"] => {
  const isOneTopic = convention !== undefined && (auction ?? rule ?? hand ?? scenario ?? name) === undefined;
  return lesson ?? (format === "html" && isOneTopic && !even && !uniform ? "first" : undefined);
};

/** A hand with at most a plain auction goes to the sampler, which also takes calls that the system would not make. */
export const isSampled = (
  script: string | undefined,
  { hand, auction = "", convention, rule, scenario, name }: DealFlags,
): boolean =>
  hand !== undefined && (script ?? convention ?? rule ?? scenario ?? name) === undefined && !isAuctionPattern(auction);

const boardWriter = (format: Format, title?: string): ((board: DealtBoard) => string) => {
  const tags = titleTags(title);
  const write = writerFor(format);
  return ({ board, dealer, vulnerable, deal }) => write({ board, dealer, vulnerable, deal, tags });
};

type Write = (board: DealtBoard) => string;

function* plainRun(
  dealer: Dealer,
  { count = USUAL_COUNT, seed = freshSeed(), budget = DEFAULT_BUDGET }: DealFlags,
  write = boardWriter("text"),
): Generator<string, RunReport> {
  for (let produced = 0; produced < count; produced++) {
    const board = dealer(seed, produced, budget);
    if (isLeft(board)) return { produced, statistics: "", error: board.left };
    yield write(board.right);
  }
  return { produced: count, statistics: "", error: undefined };
}

const stoppedShort = (produced: number, { message }: BidboxError): string =>
  `stopped after ${produced} ${produced === 1 ? "deal" : "deals"}: ${message}`;

export const runDeal = async (path: string | undefined, flags: DealFlags, command: Command): Promise<void> => {
  const sides = await sidesFrom(flags);
  if (isLeft(sides)) return report(sides.left);
  const read = filtersFrom(path, { ...flags, lesson: lessonFrom(flags) });
  if (isLeft(read)) return report(read.left);
  const filters = read.right;
  const table = tableFor(sides.right, holderOf(filters) ?? filters.seat);
  // A handout's answers follow all its problems, so its boards are gathered and written at the end.
  const gathered: DealtBoard[] = [];
  const gather: Write = (board) => {
    if (gathered.push(board) > MOST_IN_HANDOUT) command.error(`error: ${HANDOUT_TOO_LONG}`);
    return "";
  };
  const writer = (title?: string): Write | undefined =>
    flags.format === "html" ? gather : flags.format && boardWriter(flags.format, title);
  const finish = ({ produced, statistics, error }: RunReport): void => {
    if (gathered.length > 0)
      printHandout(
        table,
        gathered.map((board) => ({ ...board, scoring: flags.scoring })),
        flags,
      );
    printAside(statistics);
    if (error) report({ message: stoppedShort(produced, error) });
  };
  if (isSampled(path, flags)) {
    const texts = handRun(table, flags, filters.seat, flags.count ?? USUAL_COUNT, writer() ?? boardWriter("text"));
    return isLeft(texts) ? report(texts.left) : finish(printAll(texts.right, flags.count));
  }
  announceAuction(filters);
  const dealer = flatMap(allPlayed(table, { ...filters, seat: holderOf(filters) ?? filters.seat }), () =>
    filteredDealer(table, filters),
  );
  if (isLeft(dealer)) return report(dealer.left);
  const { script } = filters;
  if (!script) return finish(printAll(plainRun(dealer.right, flags, writer()), flags.count));
  const { seed = script.seed ?? freshSeed(), count, budget } = flags;
  const ending = await printScript(script, dealer.right, { seed, count, budget, format: writer(script.title) }, flags);
  finish(ending);
  printTally(ending, flags.format !== undefined || script.actions.some(({ kind }) => kind === "printpbn"));
};
