import { Command, CommanderError } from "commander";
import manifest from "../package.json" with { type: "json" };
import { addArenaCommands } from "./arena/commands.ts";
import { addAuctionCommand } from "./auction-command.ts";
import { addBidCommand } from "./bid-command.ts";
import { addCheckCommand } from "./check-command.ts";
import { addCoachCommands } from "./coach-commands.ts";
import { addConvertCommand } from "./convert-command.ts";
import { addDealCommand } from "./deal-command.ts";
import { causeOf, report } from "./io.ts";
import { addServeCommand } from "./server/command.ts";

const BAD_USAGE = 2;

const program = new Command("bidbox")
  .description("Bids bridge hands, and explains every call")
  .version(manifest.version)
  .exitOverride();
addBidCommand(program);
addAuctionCommand(program);
addConvertCommand(program);
addDealCommand(program);
addCoachCommands(program);
addArenaCommands(program);
addCheckCommand(program);
addServeCommand(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : BAD_USAGE;
  else report({ message: causeOf(error) });
}
