import type { Command } from "commander";
import { addArenaCommands } from "./arena/commands.ts";
import { addAuctionCommand } from "./auction-command.ts";
import { addCheckCommand } from "./check-command.ts";
import { addCoachCommands } from "./coach-commands.ts";
import { addConvertCommand } from "./convert-command.ts";
import { addDealCommand } from "./deal-command.ts";
import { addServeCommand } from "./server/command.ts";

/** Every command but `bid`, in the order that the help lists them. */
export const addOtherCommands = (program: Command): void => {
  addAuctionCommand(program);
  addConvertCommand(program);
  addDealCommand(program);
  addCoachCommands(program);
  addArenaCommands(program);
  addCheckCommand(program);
  addServeCommand(program);
};
