import { MOST_SAMPLES } from "@bidbox/sampler/internal";
import { type Command, InvalidArgumentError, Option } from "commander";
import type { RowFlags } from "../arena/rows.ts";
import type { AuditFlags, MatchFlags, ReportFlags } from "../arena/runs.ts";
import { opponentsOption } from "../flags/opponents.ts";
import { scoringOption } from "../flags/scoring.ts";
import { seedingSearches, seedOption } from "../flags/seed.ts";
import { solverOption } from "../flags/solver.ts";
import { withSystemFlags } from "../flags/system.ts";
import { wholeNumber } from "../flags/whole-number.ts";
import { upTo, workersOption } from "../flags/workers.ts";

const [MOST_BOARDS, LONGEST_TIMEOUT, MOST_IN_FLIGHT] = [1_000_000, 86_400, 4096];

const parseShard = (text: string): readonly [number, number] => {
  const [shard = 0, shards = 0] = /^\d{1,6}\/\d{1,6}$/.test(text) ? text.split("/").map(Number) : [];
  if (shard < 1 || shard > shards) throw new InvalidArgumentError("Write it as K/N, with K from 1 to N.");
  return [shard, shards];
};

const withSupplyFlags = (command: Command): Command =>
  command
    .option(
      "--boards <count>",
      "how many boards, at most a million (default: all of a file, or 2000)",
      upTo(MOST_BOARDS),
    )
    .option(
      "--skip <count>",
      "leave out this many deals at the start; the presets were tuned on the library's first 16000",
      wholeNumber,
    )
    .option(
      "--seed <number>",
      "draw the library's deals at random, or seed new ones; with --deals, draw other deals for the look-ahead (default: the library in order; --fresh picks a seed and prints it, but shards use 0)",
      wholeNumber,
    )
    .addOption(
      new Option(
        "--deals <file>",
        "boards from a file in any format, or a list of solved deals; a deal recorded at several tables is played once",
      ).conflicts(["fresh", "convention"]),
    )
    .option("--fresh", "deal new boards instead of using the library")
    .option("--convention <id>", "deal boards on which this convention comes up")
    .addOption(scoringOption())
    .addOption(solverOption())
    .addOption(workersOption())
    .option("--json", "write the whole report as JSON, with rule ids");

const withProgramFlags = (command: Command): Command =>
  command
    .option(
      "--timeout <seconds>",
      "how long an exec: program may take over a call, counted from its last reply; a program that hangs or dies ends the run",
      upTo(LONGEST_TIMEOUT),
      20,
    )
    .option(
      "--in-flight <count>",
      `how many requests each thread may have open with its copy of an exec: program, which must answer in order (default: 1, at most ${MOST_IN_FLIGHT})`,
      upTo(MOST_IN_FLIGHT),
    );

const HTML_FLAG = ["--html <file>", "also write the report as a page with charts"] as const;

/** The library of deals and the worker pool are loaded only by the commands that use them. */
const runs = (): Promise<typeof import("../arena/runs.ts")> => import("../arena/runs.ts");

export const addArenaCommands = (program: Command): void => {
  withProgramFlags(withSupplyFlags(program.command("match")))
    .description("play a duplicate match, scored double dummy")
    .argument("<a>", "a preset or system file, with any changes (sayc,-stayman,+./plugin.js), or exec:COMMAND")
    .argument("<b>", "the other side")
    .option(
      "--partner <player>",
      "the first side's other player, written like a side; the two change seats from board to board",
    )
    .option("--other-partner <player>", "the same for the second side")
    .option("--uncontested", "each side bids North-South against opponents who always pass")
    .option(
      "--opponents <system>",
      "the system that the exec: player plays, by which its calls are read (default: by the reader's own system, and the program's alerts)",
    )
    .option(...HTML_FLAG)
    .addOption(
      new Option(
        "--shard <k/n>",
        "play every Nth board, starting at the Kth, and write them for merge; a shard that fails writes to a name ending in .unfinished",
      )
        .argParser(parseShard)
        .conflicts(["html", "json"]),
    )
    .option("--out <file>", "where a shard is written (default: match-K-of-N.json)")
    .action(async (a: string, b: string, flags: MatchFlags, command: Command) => {
      if (flags.out !== undefined && !flags.shard) command.error("error: --out needs --shard");
      await (await runs()).runMatch(a, b, flags);
    });
  program
    .command("merge")
    .description("join the parts of a match into its report")
    .argument("<parts...>", "the files that match --shard wrote")
    .option("--json", "write the report as JSON")
    .option(...HTML_FLAG)
    .action(async (paths: readonly string[], flags: ReportFlags) => (await runs()).runMerge(paths, flags));
  withProgramFlags(withSupplyFlags(withSystemFlags(program.command("audit"))))
    .description("check a system's promises and results in self-play, or with --system exec:COMMAND a program's")
    .addOption(
      new Option("--regret", "instead, list the rules and auctions where the look-ahead gains most").conflicts(
        "solver",
      ),
    )
    .action(async (flags: AuditFlags) => (await runs()).runAudit(flags));
  withProgramFlags(withSystemFlags(program.command("rows")))
    .description("write training rows: one JSON line for each call; --system and --opponents may be exec:COMMAND")
    .argument("[file]", "boards in any format (default: standard input)")
    .addOption(opponentsOption("North-South"))
    .option("--random <count>", "bid this many fresh deals instead", wholeNumber)
    .addOption(
      seedOption(
        "chooses the boards of --random (default: a new seed, which is printed); with a file, draws other deals for --prices and the look-ahead",
      ),
    )
    .addOption(scoringOption())
    .option("--outcome", "add the deal, the final contract, its double-dummy tricks and the score")
    .addOption(solverOption())
    .option("--prices", "price each call that the hand fits")
    .option("--samples <count>", "the deals on which each call is priced (default: 128)", upTo(MOST_SAMPLES))
    .addOption(workersOption())
    .action(async (path: string | undefined, flags: RowFlags, command: Command) => {
      if (path !== undefined && flags.random !== undefined) command.error("error: give a file or --random, not both");
      if (flags.samples !== undefined && !flags.prices) command.error("error: --samples needs --prices");
      if (flags.solver !== undefined && !flags.outcome) command.error("error: --solver needs --outcome");
      await (await import("../arena/rows.ts")).runRows(path ?? "-", seedingSearches(flags, flags.random !== undefined));
    });
};
