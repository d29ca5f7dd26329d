import { type BidboxError, parseSeat, parseVulnerability, type Result } from "@bidbox/core";
import { type Dealer, type DealtBoard, type RunReport, scriptDealer, type TopicOptions } from "@bidbox/dealer";
import { DEFAULT_BUDGET, optionsFor, titleTags } from "@bidbox/dealer/internal";
import { type Command, Option } from "commander";
import { flatMap, isLeft, map } from "fp-ts/lib/Either.js";
import { type Format, formatOption, freshSeed, ifGiven, writerFor } from "../flags/boards.ts";
import { opponentsOption, type SidesFlags, sidesFrom, tableFor } from "../flags/opponents.ts";
import { scoringOption } from "../flags/scoring.ts";
import { type SolverFlags, solverOption } from "../flags/solver.ts";
import { withSystemFlags } from "../flags/system.ts";
import { wholeNumber } from "../flags/whole-number.ts";
import { printAll } from "../io/print-all.ts";
import { printAside, report } from "../io/terminal.ts";
import { type HandFlags, handRun, holderOf } from "./deal-hand.ts";
import { printScript, printTally, readScript } from "./deal-script.ts";
import { dealerFrom, type SourceFlags } from "./deal-sources.ts";
import { printHandout } from "./handout.ts";

interface Flags extends SidesFlags, HandFlags, SourceFlags {
  readonly count?: number;
  readonly seed?: number;
  readonly budget: number;
  readonly format?: Format | "html";
  readonly seat?: string;
  readonly dealer?: string;
  readonly vulnerable?: string;
  readonly cycle?: true;
  readonly even?: true;
  readonly uniform?: true;
  readonly lesson?: TopicOptions["lesson"];
  readonly quietOpponents?: true;
  readonly solver?: SolverFlags["solver"];
}

const USUAL_COUNT = 1;
const MOST_IN_HANDOUT = 10_000;
const HANDOUT_TOO_LONG = `a handout holds at most ${MOST_IN_HANDOUT} boards`;

/** A handout is for a class. Any other format may feed a program, which expects the convention on every board. */
const lessonFrom = ({ lesson, format, convention, even, uniform }: Flags): TopicOptions["lesson"] =>
  lesson ?? (format === "html" && convention !== undefined && !even && !uniform ? "first" : undefined);

const optionsFrom = (flags: Flags): Result<TopicOptions> =>
  flatMap(ifGiven(flags.seat, parseSeat), (seat) =>
    flatMap(ifGiven(flags.dealer, parseSeat), (dealer) =>
      map((vulnerable: TopicOptions["vulnerable"]) => ({
        seat,
        dealer,
        vulnerable,
        scoring: flags.scoring,
        cycle: flags.cycle,
        even: flags.even,
        uniform: flags.uniform,
        lesson: lessonFrom(flags),
        quietOpponents: flags.quietOpponents,
      }))(ifGiven(flags.vulnerable, parseVulnerability)),
    ),
  );

const boardWriter = (format: Format, title?: string): ((board: DealtBoard) => string) => {
  const tags = titleTags(title);
  const write = writerFor(format);
  return ({ board, dealer, vulnerable, deal }) => write({ board, dealer, vulnerable, deal, tags });
};

type Write = (board: DealtBoard) => string;

function* plainRun(
  dealer: Dealer,
  { count = USUAL_COUNT, seed = freshSeed(), budget }: Flags,
  write = boardWriter("text"),
): Generator<string, RunReport> {
  for (let produced = 0; produced < count; produced++) {
    const board = dealer(seed, produced, budget);
    if (isLeft(board)) return { produced, statistics: "", error: board.left };
    yield write(board.right);
  }
  return { produced: count, statistics: "", error: undefined };
}

const misuse = (script: string | undefined, flags: Flags): string | undefined => {
  const hasScenario = (flags.scenario ?? flags.name) !== undefined;
  const isBid = (flags.convention ?? flags.auction) !== undefined;
  if (script !== undefined && flags.hand !== undefined) return "a script cannot be combined with --hand";
  if (script !== undefined && (isBid || hasScenario))
    return "a script cannot be combined with --convention, --auction or --scenario";
  if (flags.format === "html" && (flags.count ?? 0) > MOST_IN_HANDOUT) return HANDOUT_TOO_LONG;
  if (flags.lesson && flags.convention === undefined) return "--lesson needs --convention";
  if (flags.solver && script === undefined) return "--solver needs a script";
  if (flags.seat !== undefined && !isBid && flags.hand === undefined)
    return "--seat needs --convention or --auction, or --hand";
  if (flags.opponents !== undefined && !isBid && !hasScenario && flags.hand === undefined && flags.format !== "html")
    return "--opponents needs --convention, --auction, --hand, --scenario or --format html";
  if (flags.quietOpponents && !isBid && !hasScenario)
    return "--quiet-opponents needs --convention, --auction or --scenario";
  return flags.even && flags.convention === undefined && !hasScenario
    ? "--even needs --convention or --scenario"
    : undefined;
};

const stoppedShort = (produced: number, { message }: BidboxError): string =>
  `stopped after ${produced} ${produced === 1 ? "deal" : "deals"}: ${message}`;

const run = async (path: string | undefined, flags: Flags, command: Command): Promise<void> => {
  const complaint = misuse(path, flags);
  if (complaint) command.error(`error: ${complaint}`);
  const sides = await sidesFrom(flags);
  if (isLeft(sides)) return report(sides.left);
  const options = optionsFrom(flags);
  if (isLeft(options)) return report(options.left);
  const table = tableFor(sides.right, options.right.seat ?? holderOf(flags));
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
  if (path === undefined) {
    const texts =
      flags.hand !== undefined
        ? handRun(table, flags, options.right.seat, flags.count ?? USUAL_COUNT, writer() ?? boardWriter("text"))
        : map((dealer: Dealer) => plainRun(dealer, flags, writer()))(dealerFrom(table, flags, options.right));
    return isLeft(texts) ? report(texts.left) : finish(printAll(texts.right));
  }
  const script = readScript(path);
  if (isLeft(script)) return report(script.left);
  const dealer = scriptDealer(script.right, optionsFor("board", options.right));
  if (isLeft(dealer)) return report(dealer.left);
  const { seed, title, actions } = script.right;
  const ending = await printScript(
    script.right,
    dealer.right,
    {
      seed: flags.seed ?? seed ?? freshSeed(),
      count: flags.count,
      budget: command.getOptionValueSource("budget") === "default" ? undefined : flags.budget,
      format: writer(title),
    },
    flags,
  );
  finish(ending);
  printTally(ending, flags.format !== undefined || actions.some(({ kind }) => kind === "printpbn"));
};

export const addDealCommand = (program: Command): void => {
  withSystemFlags(program.command("deal"))
    .description("deal boards to order")
    .argument("[script]", 'a script in the language of dealer, or "-" for standard input')
    .addOption(
      new Option(
        "--convention <id>",
        "a lesson on this plugin or heading of the notes, or on balancing, reverses, game-tries, penalty-doubles or competing",
      ).conflicts(["auction", "scenario", "name"]),
    )
    .addOption(
      new Option("--auction <calls>", "deals on which the system's bidding starts this way").conflicts([
        "scenario",
        "name",
      ]),
    )
    .addOption(
      new Option("--hand <hand>", "--seat, or the player who is to call after --auction, holds this hand").conflicts([
        "convention",
        "scenario",
        "name",
        "quietOpponents",
        "even",
        "cycle",
        "budget",
      ]),
    )
    .option("--scenario <file>", "deals for the scenarios in a file")
    .option("--name <name>", "one scenario, from the file or from those that ship with bidbox")
    .option("--count <number>", `how many boards (default: the script's, or ${USUAL_COUNT})`, wholeNumber)
    .option("--seed <number>", "makes the boards repeatable", wholeNumber)
    .option("--seat <seat>", "the student, who makes the call in question or holds --hand")
    .addOption(opponentsOption("the side of --seat or --hand, or North-South"))
    .addOption(
      new Option(
        "--lesson <kind>",
        "first: uncontested, and the convention is wrong on one board in six (default: first in a handout, else contested)",
      ).choices(["first", "contested"]),
    )
    .option("--quiet-opponents", "the student's opponents make no further bid")
    .option("--even", "give each of the convention's rules its turn")
    .addOption(
      new Option(
        "--uniform",
        "deal a lesson's boards as often as they arise, without spreading them over the topic",
      ).conflicts(["even", "hand"]),
    )
    .option("--cycle", "follow the duplicate cycle of dealer and vulnerability")
    .option("--dealer <seat>", "N, E, S or W, for every board")
    .option("--vulnerable <side>", "None, NS, EW or All, for every board")
    .option("--budget <attempts>", "how many deals to try for each board", wholeNumber, DEFAULT_BUDGET)
    .addOption(solverOption())
    .addOption(scoringOption())
    .addOption(formatOption("html"))
    .action(run);
};
