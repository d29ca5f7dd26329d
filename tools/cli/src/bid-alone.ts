import { addBidCommand } from "./bid-command.ts";
import { runProgram } from "./program.ts";

void runProgram([addBidCommand]);
