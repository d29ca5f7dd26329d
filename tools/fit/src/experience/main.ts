import { appendFileSync, readFileSync } from "node:fs";
import { solvedBoard } from "@bidbox/arena/internal";
import { packWeights } from "@bidbox/experience/internal";
import { preset } from "@bidbox/systems";
import { Command } from "commander";
import pLimit from "p-limit";
import { orThrow, script, solvedDeals } from "../solved-file.ts";
import { whole } from "../tune/flags.ts";
import { opponentFrom } from "../tune/opponent.ts";
import { inBatches } from "./outsider.ts";
import { rowBytes, rowsIn } from "./row-file.ts";
import { rowsAt } from "./rows.ts";
import { formatTrial, trainExperience } from "./training.ts";

interface RowFlags {
  readonly system: string;
  readonly deals?: string;
  readonly skip: number;
  readonly boards: number;
  readonly turn: number;
  readonly layouts: number;
  readonly opponents?: string;
  readonly partner?: string;
}

/** Few enough that the router still remembers their positions when the replies come. */
const TABLES_AT_ONCE = 24;
/** One row in so many is kept from training, to show what the choice gains. */
const HELD_BACK = 12;

const writeRows = async (out: string, flags: RowFlags): Promise<void> => {
  const system = orThrow(preset(flags.system));
  const { count, at } = solvedDeals(flags.deals);
  if (flags.skip + flags.boards > count) throw new Error(`there are only ${count} deals`);
  const programs = [flags.opponents, flags.partner].map((command) => (command ? opponentFrom(command) : undefined));
  const [opponents, partner] = programs.map((program) => program && inBatches(program));
  const seated = [undefined, opponents, partner, opponents];
  const places = Array.from({ length: flags.boards }, (_, place) => flags.skip + place);
  const play = async (place: number): Promise<void> => {
    const ours = (place >> 4) + flags.turn;
    const outsiders = seated.map((_, seat) => seated[(seat - ours) & 3]);
    const rows = await rowsAt({
      board: solvedBoard(at(place), place + 5 * flags.turn),
      system,
      layouts: flags.layouts,
      outsiders,
    });
    appendFileSync(out, Buffer.concat(rows.map(rowBytes)));
  };
  await pLimit(TABLES_AT_ONCE)
    .map(places, play)
    .finally(() => {
      for (const program of programs) program?.close();
    });
};

const train = (files: readonly string[], { passes, all }: { readonly passes: number; readonly all?: true }): void => {
  const rows = files.flatMap((file) => rowsIn(readFileSync(file), file));
  // Neighbouring rows come from one deal, so they are held back in runs.
  const isHeldBack = (place: number): boolean => !all && (place >> 9) % HELD_BACK === 0;
  console.error(`${rows.length} turns, and ${rows.reduce((sum, { calls }) => sum + calls.length - 1, 0)} other calls`);
  const weights = trainExperience(
    rows.filter((_, place) => !isHeldBack(place)),
    passes,
  );
  if (!all)
    console.error(
      formatTrial(
        weights,
        rows.filter((_, place) => isHeldBack(place)),
      ),
    );
  console.log(`// Written by tools/fit from solved deals; docs/training.md gives the commands.
import type { PackedWeights } from "./packing.ts";

// biome-ignore format: generated
export const WEIGHTS: PackedWeights = ${JSON.stringify(packWeights(weights))};`);
};

/** Runs the command line. */
export const main = (): Promise<void> => {
  const program = new Command("experience").description(
    "Makes the rows that the experience plugin learns from, and trains it",
  );
  program
    .command("rows")
    .description("play tables, and add to a file what each fitting call would have scored")
    .argument("<file>")
    .option("--system <preset>", "our system", "sayc")
    .option("--deals <file>", "solved deals, .tsv or .tsv.gz (default: the first 16,000 embedded deals)")
    .option("--skip <n>", "leave out this many deals at the start", whole(0), 0)
    .option("--boards <n>", "how many deals to play", whole(1), 1000)
    .option("--turn <n>", "turn the dealer, the vulnerability and our seat, to use the same deals again", whole(0), 0)
    .option("--layouts <n>", "sampled layouts on which to try each call too", whole(0), 12)
    .option("--opponents <command>", "a shell command that speaks the line protocol (default: ourselves)")
    .option("--partner <command>", "the same, for our partner")
    .action(writeRows);
  program
    .command("train")
    .description("print the weights")
    .argument("<files...>")
    .option("--passes <n>", "passes over the rows", whole(1), 10)
    .option("--all", "hold no rows back to try the choice on")
    .action(train);
  return script(() => program.parseAsync());
};
