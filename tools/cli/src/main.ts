import { Command, CommanderError } from "commander";
import manifest from "../package.json" with { type: "json" };
import { addBidCommand } from "./bid-command.ts";
import { causeOf, report } from "./io.ts";

const BAD_USAGE = 2;

const program = new Command("bidbox")
  .description("Bids bridge hands, and explains every call")
  .version(manifest.version)
  .exitOverride();
addBidCommand(program);
const main = async (): Promise<void> => {
  // Scripts run `bid` once for each hand, so it does not wait for the rest to load.
  if (process.argv[2] !== "bid") (await import("./other-commands.ts")).addOtherCommands(program);

  try {
    await program.parseAsync();
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : BAD_USAGE;
    else report({ message: causeOf(error) });
  }
};
void main();
