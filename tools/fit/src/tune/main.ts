import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { Command } from "commander";
import { script, solvedDeals } from "../solved-file.ts";
import { formatDepartures, type Searching } from "./departures.ts";
import { positive, whole } from "./flags.ts";
import { type Outcome, readLog } from "./log.ts";
import { ALL_MARGINS, type Margin } from "./margins.ts";
import { rewrite } from "./rewrite.ts";
import { formatScores, gainOver, type Scores } from "./scores.ts";
import { tune } from "./search.ts";
import type { Setup } from "./share.ts";
import { withTeam } from "./team.ts";

interface MatchFlags extends Omit<Setup, "opponent" | "boards"> {
  readonly boards?: number;
  readonly workers: number;
}

interface PlayFlags extends MatchFlags {
  readonly log?: string;
  readonly before?: string;
}

interface SearchFlags extends MatchFlags {
  readonly only?: string;
  readonly step: number;
  readonly sigmas: number;
  readonly seconds?: number;
  readonly write?: boolean;
}

const setupFrom = (
  opponent: string,
  { system, opponents, deals, cache, skip, boards, matchpoints }: MatchFlags,
): Setup => {
  const { count } = solvedDeals(deals);
  const needed = skip + (boards ?? 1);
  if (needed > count) throw new Error(`${deals ?? "the tuning set"} holds ${count} deals, and ${needed} are needed`);
  return { opponent, system, opponents, deals, cache, skip, matchpoints, boards: boards ?? count - skip };
};

const report = (outcomes: readonly Outcome[], before: ReadonlyMap<string, Scores> | undefined): void => {
  console.log(`IMPs a board, ${outcomes.length} boards: ${formatScores(outcomes.map(({ swing }) => swing))}`);
  const illegal = outcomes.reduce((sum, outcome) => sum + outcome.illegal, 0);
  if (illegal > 0) console.log(`${illegal} of the opponent's calls were illegal or missing, and were taken as passes`);
  if (!before) return;
  const gains = outcomes.map(({ key, swing }) => {
    const earlier = before.get(key);
    if (!earlier) throw new Error(`the earlier log lacks the board ${key}`);
    return gainOver(swing, earlier);
  });
  const changed = gains.filter(({ plain, doubled }) => plain !== 0 || doubled !== 0).length;
  console.log(`Paired gain, ${changed} results changed: ${formatScores(gains)}`);
};

const play = (opponent: string, flags: PlayFlags): Promise<void> =>
  withTeam(setupFrom(opponent, flags), flags.workers, async (team) => {
    const before = flags.before === undefined ? undefined : readLog(flags.before, flags.matchpoints ? "MP" : "IMP");
    // A log that cannot be written should fail before the match.
    if (flags.log !== undefined) appendFileSync(flags.log, "");
    const played = await team.play({ changes: {}, logged: flags.log !== undefined });
    const outcomes = played.toSorted((a, b) => a.place - b.place);
    report(outcomes, before);
    if (flags.log !== undefined) writeFileSync(flags.log, outcomes.map(({ line }) => `${line}\n`).join(""));
  });

const search = (root: string, opponent: string, flags: SearchFlags): Promise<void> => {
  const setup = setupFrom(opponent, flags);
  const margins = ALL_MARGINS.filter(({ id }) => new RegExp(flags.only ?? "").test(id));
  if (margins.length === 0) throw new Error(`no margin matches ${flags.only}; "list" names them all`);
  const edited = (margin: Margin, from: number, to: number): string =>
    rewrite(readFileSync(join(root, margin.file), "utf8"), margin, from, to);
  // A margin that cannot be rewritten should fail before the search.
  if (flags.write) for (const margin of margins) edited(margin, margin.value, margin.value);
  const deadline = (flags.seconds ?? Infinity) * 1000;
  return withTeam(setup, flags.workers, async (team) => {
    const changes = await tune(team, {
      ...flags,
      margins,
      boards: setup.boards,
      isOutOfTime: () => performance.now() > deadline,
      say: console.log,
      keep: (margin, from, to) => {
        if (flags.write) writeFileSync(join(root, margin.file), edited(margin, from, to));
      },
    });
    const moved = margins.filter(({ id }) => id in changes);
    if (moved.length === 0) return console.log("No margin changed.");
    for (const { id, value } of moved) console.log(`${id}: ${value} -> ${changes[id]}`);
    const before = await team.play({ changes: {}, logged: false });
    report(await team.play({ changes, logged: false }), new Map(before.map(({ key, swing }) => [key, swing])));
    console.log(flags.write ? "Written to the source." : "Not written: --write does that.");
  });
};

const departures = (opponent: string, flags: PlayFlags & Searching): Promise<void> =>
  withTeam(setupFrom(opponent, flags), flags.workers, async (team) => {
    if (flags.log !== undefined) appendFileSync(flags.log, "");
    const found = await team.depart({ samples: flags.samples, margin: flags.margin });
    console.log(formatDepartures(found));
    if (flags.log !== undefined) writeFileSync(flags.log, found.map((each) => `${JSON.stringify(each)}\n`).join(""));
  });

/** Runs the command line, for the repository in a folder. */
export const main = (root: string): Promise<void> => {
  const program = new Command("tune").description("Paired matches of the current source against another bidder");
  const matchCommand = (name: string, description: string): Command =>
    program
      .command(name)
      .description(description)
      .argument("<opponent>", "a shell command that speaks the line protocol")
      .option("--system <name|file.json>", "our system", "sayc")
      .option("--deals <file>", "solved deals, .tsv or .tsv.gz (default: the first 16,000 embedded deals)")
      .option("--skip <n>", "leave out this many deals at the start", whole(0), 0)
      .option("--boards <n>", "how many deals to play (default: all the rest)", whole(1))
      .option("--matchpoints", "bid for matchpoints, and count each board 1, 0 or -1 in place of its IMPs")
      .option("--cache <folder>", "keep the opponent's replies here between runs")
      .option("--workers <n>", "threads, each with its own opponent", whole(1), availableParallelism());
  matchCommand("play", "play one match")
    .option("--opponents <name|file.json>", "the system by which we read their calls (default: ours)")
    .option("--log <file>", "write both auctions of every board as JSON lines")
    .option("--before <log>", "print the paired gain over an earlier log")
    .action(play);
  matchCommand("search", "step each margin up and down, and keep the steps that gain")
    .option("--only <pattern>", "a regular expression for the margins to try")
    .option("--step <factor>", "multiply the size of every step", positive, 1)
    .option("--sigmas <n>", "the standard errors that a gain must clear", positive, 2)
    .option("--seconds <n>", "stop trying steps after this long", positive)
    .option("--write", "write each kept step to the source")
    .action((opponent: string, flags: SearchFlags) => search(root, opponent, flags));
  matchCommand("departures", "try each call that the look-ahead would change, and set its gain beside the prediction")
    .option("--samples <n>", "layouts for each search", whole(16), 128)
    .option("--margin <imps>", "the least predicted gain to try", positive, 0.3)
    .option("--log <file>", "write every change as a JSON line")
    .action(departures);
  program
    .command("list")
    .description("print every margin")
    .action(() => console.log(ALL_MARGINS.map(({ id, value }) => `${id} ${value}`).join("\n")));
  return script(() => program.parseAsync());
};
