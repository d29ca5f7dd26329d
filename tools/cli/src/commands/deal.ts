import { DEFAULT_BUDGET, isAuctionPattern } from "@bidbox/dealer/internal";
import { type Command, Option } from "commander";
import { formatOption } from "../flags/boards.ts";
import { opponentsOption } from "../flags/opponents.ts";
import { scoringOption } from "../flags/scoring.ts";
import { seedOption } from "../flags/seed.ts";
import { solverOption } from "../flags/solver.ts";
import { withSystemFlags } from "../flags/system.ts";
import { wholeNumber } from "../flags/whole-number.ts";
import { type DealFlags, HANDOUT_TOO_LONG, isSampled, MOST_IN_HANDOUT, runDeal, USUAL_COUNT } from "./deal-run.ts";

const misuse = (script: string | undefined, flags: DealFlags): string | undefined => {
  const hasScenario = (flags.scenario ?? flags.name) !== undefined;
  const isBid = (flags.convention ?? flags.rule ?? flags.auction) !== undefined;
  if (script === "-" && flags.scenario === "-") return "a script and --scenario cannot both come from standard input";
  if (flags.format === "html" && (flags.count ?? 0) > MOST_IN_HANDOUT) return HANDOUT_TOO_LONG;
  if (flags.lesson && flags.convention === undefined) return "--lesson needs --convention";
  if (flags.solver && script === undefined) return "--solver needs a script";
  if (isSampled(script, flags) && (flags.quietOpponents ?? flags.budget) !== undefined)
    return "with --hand, --quiet-opponents and --budget need a pattern, a convention, a rule, a script or a scenario";
  if (flags.seat !== undefined && !isBid && flags.hand === undefined)
    return "--seat needs --convention or --auction, --rule or --hand";
  if (flags.opponents !== undefined && !isBid && !hasScenario && flags.hand === undefined && flags.format !== "html")
    return "--opponents needs --convention, --auction, --rule, --hand, --scenario or --format html";
  if (flags.quietOpponents && !isBid && !hasScenario)
    return "--quiet-opponents needs --convention, --auction, --rule or --scenario";
  return flags.even && flags.convention === undefined && !hasScenario && !isAuctionPattern(flags.auction ?? "")
    ? "--even needs --convention or --scenario, or a pattern in --auction"
    : undefined;
};

export const addDealCommand = (program: Command): void => {
  withSystemFlags(program.command("deal"))
    .description(
      "deal boards to order; each meets all the filters given: a script, an auction, a convention, a rule, a scenario and a hand",
    )
    .argument(
      "[script]",
      'a script in the language of dealer, or "-" for standard input; it may have a million characters, nest 200 deep and chain 1000 operations',
    )
    .option(
      "--convention <id>",
      "a lesson on this plugin, on a heading of the notes (`notes` takes them all), or on balancing, reverses, game-tries, penalty-doubles or competing",
    )
    .option(
      "--rule <id>",
      "boards on which this rule makes a call, such as stayman/ask; `bidbox bid` names the rule of each call",
    )
    .option(
      "--auction <calls>",
      'boards on which the system\'s bidding starts this way; it may be a pattern, such as "1M P 2M" or "1m (1H) X"',
    )
    .addOption(
      new Option("--hand <hand>", "--seat, or else the player to call after --auction, holds this hand").conflicts([
        "cycle",
        "uniform",
      ]),
    )
    .option("--scenario <file>", "boards for each scenario of a JSON file in turn")
    .option("--name <name>", "one scenario, from the file or from those that ship with bidbox")
    .option("--count <number>", `how many boards (default: the script's, or ${USUAL_COUNT})`, wholeNumber)
    .addOption(seedOption("chooses the boards (default: the script's, or a new seed, which is printed)"))
    .option(
      "--seat <seat>",
      "the student, who holds --hand, or else makes the call of --rule or --convention, or else the last of --auction",
    )
    .addOption(opponentsOption("the side of --seat or --hand, or North-South"))
    .addOption(
      new Option(
        "--lesson <kind>",
        "first: only the convention's main calls, the opponents make only the calls that it needs, and on one board in six it is tempting but wrong; contested: it is on every board, and they may compete (default: first in a handout, else contested)",
      ).choices(["first", "contested"]),
    )
    .option("--quiet-opponents", "the student's opponents make no further bid")
    .option(
      "--even",
      "give each auction of a pattern its turn, or else each of the convention's rules, replies included",
    )
    .addOption(
      new Option(
        "--uniform",
        "deal a lesson's boards as often as they arise, without spreading them over the topic",
      ).conflicts("even"),
    )
    .option(
      "--cycle",
      "follow the duplicate cycle of dealer and vulnerability; a call that the student cannot make as a passed hand goes to partner",
    )
    .option(
      "--dealer <seat>",
      "N, E, S or W, for every board (default: the script's, or the one that suits --seat, or N)",
    )
    .option("--vulnerable <side>", "None, NS, EW or All, for every board (default: the script's, or None)")
    .option(
      "--budget <attempts>",
      `how many deals to try for each board; if they run out, the boards found are kept and the exit status is 1 (default: ${DEFAULT_BUDGET})`,
      wholeNumber,
    )
    .addOption(solverOption())
    .addOption(scoringOption())
    .addOption(formatOption("html"))
    .action(async (script: string | undefined, flags: DealFlags, command: Command) => {
      const complaint = misuse(script, flags);
      if (complaint) command.error(`error: ${complaint}`);
      await runDeal(script, flags, command);
    });
};
