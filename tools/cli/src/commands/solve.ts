import { type Command, Option } from "commander";
import { runInOrder } from "../batch/in-order.ts";
import { type SolveFlags, solving } from "../batch/solving.ts";
import { stopSolving } from "../batch/tables.ts";
import { headerOf } from "../flags/boards.ts";
import { solverOption } from "../flags/solver.ts";
import { threadsOf, workersOption } from "../flags/workers.ts";
import { entriesIn } from "../io/board-files.ts";
import { print, report, showProgress } from "../io/terminal.ts";

const solve = async (file: string, flags: SolveFlags, command: Command): Promise<void> => {
  const boards = entriesIn(file, { forRewriting: true });
  await runInOrder(solving, flags, boards, threadsOf(command), ({ text, fault }, done) => {
    print((done === 1 ? headerOf(flags.format) : "") + text);
    if (fault !== undefined) report({ message: fault });
    showProgress(done, "boards");
  }).finally(stopSolving);
};

export const addSolveCommand = (program: Command): void => {
  program
    .command("solve")
    .description("add the makeable contracts and par to boards")
    .argument("<file>", 'boards in any format, or "-" for standard input')
    .addOption(new Option("--format <format>", "how to write them").choices(["text", "pbn", "jsonl"]).default("text"))
    .addOption(solverOption())
    .addOption(workersOption())
    .action(solve);
};
