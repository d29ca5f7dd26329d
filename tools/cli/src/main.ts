import { addArenaCommands } from "./arena/commands.ts";
import { addAuctionCommand } from "./auction-command.ts";
import { addBidCommand } from "./bid-command.ts";
import { addCheckCommand } from "./check-command.ts";
import { addCoachCommands } from "./coach-commands.ts";
import { addConvertCommand } from "./convert-command.ts";
import { addDealCommand } from "./deal-command.ts";
import { runProgram } from "./program.ts";
import { addServeCommand } from "./server/command.ts";

void runProgram([
  addBidCommand,
  addAuctionCommand,
  addConvertCommand,
  addDealCommand,
  addCoachCommands,
  addArenaCommands,
  addCheckCommand,
  addServeCommand,
]);
