import { summariseReview } from "@bidbox/coach";
import { type Command, Option } from "commander";
import { runInOrder } from "../batch/in-order.ts";
import { lessonLines, type ReviewFlags, reviewing } from "../batch/reviewing.ts";
import { stopSolving } from "../batch/tables.ts";
import { opponentsOption } from "../flags/opponents.ts";
import { scoringOption } from "../flags/scoring.ts";
import { type SeedFlags, seedingSearches, seedOption } from "../flags/seed.ts";
import { solverOption } from "../flags/solver.ts";
import { withSystemFlags } from "../flags/system.ts";
import { threadsOf, workersOption } from "../flags/workers.ts";
import { entriesIn } from "../io/board-files.ts";
import { print, showProgress } from "../io/terminal.ts";

interface Flags extends ReviewFlags, SeedFlags {
  readonly total?: true;
}

const review = async (file: string, flags: Flags, command: Command): Promise<void> => {
  let total = summariseReview([]);
  const hasRun = await runInOrder(
    reviewing,
    seedingSearches(flags),
    entriesIn(file, {}),
    threadsOf(command),
    ({ text, summary }) => {
      print(text);
      total = summariseReview([total, summary]);
      showProgress(total.boards, "boards");
    },
  ).finally(stopSolving);
  if (!hasRun) return;
  if (flags.format === "text" && total.boards > 1)
    print(`${[`All ${total.boards} boards`, ...lessonLines(total)].join("\n")}\n`);
  if (flags.format === "jsonl" && flags.total) print(`${JSON.stringify({ total })}\n`);
};

export const addReviewCommand = (program: Command): void => {
  withSystemFlags(program.command("review"))
    .description("grade the calls of played boards")
    .argument("<file>", 'boards with their auctions, or "-" for standard input')
    .addOption(opponentsOption("the side of --seat, or North-South"))
    .option("--seat <seat>", "N, E, S or W: grade only this player (default: all four)")
    .addOption(scoringOption())
    .option("--no-prices", "grade from meanings alone, which is faster and gives no costs")
    .addOption(seedOption("draws other deals for the costs and the look-ahead (default: 0)"))
    .option("--total", "end JSON lines with a summary of the whole file")
    .addOption(
      new Option("--format <format>", "text, or one JSON line for each board")
        .choices(["text", "jsonl"])
        .default("text"),
    )
    .addOption(solverOption())
    .addOption(workersOption())
    .action(review);
};
