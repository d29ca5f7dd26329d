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
    .option("--boards <count>", "how many boards (default: all of a file, or 2000)", upTo(MOST_BOARDS))
    .option("--skip <count>", "leave out this many deals at the start", wholeNumber)
    .option("--seed <number>", "draw the deals at random, repeatably", wholeNumber)
    .addOption(
      new Option("--deals <file>", "boards from a file in any format, or a list of solved deals").conflicts([
        "seed",
        "fresh",
        "convention",
      ]),
    )
    .option("--fresh", "deal new boards instead of using the library")
    .option("--convention <id>", "deal boards on which this convention comes up")
    .addOption(scoringOption())
    .addOption(solverOption())
    .addOption(workersOption())
    .option("--json", "write the report as JSON");

const HTML_FLAG = ["--html <file>", "also write the report as a page with charts"] as const;

/** The library of deals and the worker pool are loaded only by the commands that use them. */
const runs = (): Promise<typeof import("../arena/runs.ts")> => import("../arena/runs.ts");

export const addArenaCommands = (program: Command): void => {
  withSupplyFlags(program.command("match"))
    .description("play a duplicate match, scored double dummy")
    .argument("<a>", "a preset or system file, with any changes (sayc,-stayman,+./plugin.js), or exec:COMMAND")
    .argument("<b>", "the other side")
    .option("--uncontested", "each side bids North-South against opponents who always pass")
    .option("--timeout <seconds>", "how long an exec: side may take over a call", upTo(LONGEST_TIMEOUT), 20)
    .option(
      "--in-flight <count>",
      "how many requests each thread may have open with an exec: side (default: 1)",
      upTo(MOST_IN_FLIGHT),
    )
    .option(
      "--opponents <name|file>",
      "the preset or system file that the exec: side plays, by which its calls are read",
    )
    .option(...HTML_FLAG)
    .addOption(
      new Option("--shard <k/n>", "play one part of the match, for merge")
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
  withSupplyFlags(withSystemFlags(program.command("audit")))
    .description("check a system's promises and results in self-play")
    .addOption(
      new Option("--regret", "instead, list the rules and auctions where the look-ahead gains most").conflicts(
        "solver",
      ),
    )
    .action(async (flags: AuditFlags) => (await runs()).runAudit(flags));
  withSystemFlags(program.command("rows"))
    .description("write training rows: one JSON line for each call")
    .argument("[file]", "boards in any format (default: standard input)")
    .addOption(opponentsOption("North-South"))
    .option("--random <count>", "bid this many fresh deals instead", wholeNumber)
    .addOption(
      seedOption(
        "chooses the boards of --random (default: a new seed, which is printed); with a file, draws other deals for --prices and the look-ahead",
      ),
    )
    .addOption(scoringOption())
    .option("--prices", "price each call that the hand fits")
    .option("--samples <count>", "the deals on which each call is priced (default: 128)", upTo(MOST_SAMPLES))
    .addOption(workersOption())
    .action(async (path: string | undefined, flags: RowFlags, command: Command) => {
      if (path !== undefined && flags.random !== undefined) command.error("error: give a file or --random, not both");
      if (flags.samples !== undefined && !flags.prices) command.error("error: --samples needs --prices");
      await (await import("../arena/rows.ts")).runRows(path ?? "-", seedingSearches(flags, flags.random !== undefined));
    });
};
