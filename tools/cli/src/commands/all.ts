import { addArenaCommands } from "./arena.ts";
import { addAuctionCommand } from "./auction.ts";
import { addBidCommand } from "./bid.ts";
import { addCardCommand } from "./card.ts";
import { addCheckCommand } from "./check.ts";
import { addCoachCommands } from "./coach.ts";
import { addConvertCommand } from "./convert.ts";
import { addDealCommand } from "./deal.ts";
import { addLeadCommand } from "./lead.ts";
import { addNotesCommand } from "./notes.ts";
import { addReviewCommand } from "./review.ts";
import { addServeCommand } from "./serve.ts";
import { addSimulateCommand } from "./simulate.ts";
import { addSolveCommand } from "./solve.ts";
import { addSystemCommand } from "./system.ts";

/** Every command, in the order of the help. */
export const ALL_COMMANDS = [
  addBidCommand,
  addAuctionCommand,
  addConvertCommand,
  addDealCommand,
  addLeadCommand,
  addSimulateCommand,
  addCoachCommands,
  addReviewCommand,
  addSolveCommand,
  addCardCommand,
  addNotesCommand,
  addSystemCommand,
  addArenaCommands,
  addCheckCommand,
  addServeCommand,
];
