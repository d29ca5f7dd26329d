import { Command, CommanderError } from "commander";
import manifest from "../package.json" with { type: "json" };
import { identityOf } from "./io/inputs.ts";
import { causeOf, clearProgress, print, printAside, report } from "./io/terminal.ts";

const BAD_USAGE = 2;

/** A hand with no spades starts with a dash. A space before it keeps it from being taken for a flag. */
const unlikeFlag = (word: string): string => (/^-([\s.,/]|[-\sAKQJTX\d]{12,}$)/i.test(word) ? ` ${word}` : word);

/** Runs the command line with some of its commands. */
export const runProgram = async (commands: readonly ((program: Command) => void)[]): Promise<void> => {
  const [input, output] = [identityOf(0), identityOf(1)];
  if (input !== undefined && input === output)
    return report({ message: "standard input and standard output are the same file" });
  const program = new Command("bidbox")
    .description("Bids bridge hands, and explains every call")
    .version(manifest.version)
    .configureOutput({ writeOut: print, writeErr: printAside })
    .exitOverride();
  for (const add of commands) add(program);
  try {
    await program.parseAsync(process.argv[2] === "bid" ? process.argv.map(unlikeFlag) : process.argv);
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : BAD_USAGE;
    else report({ message: causeOf(error) });
  }
  clearProgress();
};
