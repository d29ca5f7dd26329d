import { availableParallelism } from "node:os";
import { type Command, InvalidArgumentError, Option } from "commander";
import type { Threads } from "../batch/in-order.ts";
import { wholeNumber } from "./whole-number.ts";

const MOST_WORKERS = 1024;

export const upTo =
  (most: number) =>
  (text: string): number => {
    const value = wholeNumber(text);
    if (value < 1 || value > most) throw new InvalidArgumentError(`It must be from 1 to ${most}.`);
    return value;
  };

export const threadsOf = (command: Command): Threads => ({
  workers: command.opts<{ workers: number }>().workers,
  areAskedFor: command.getOptionValueSource("workers") === "cli",
});

export const workersOption = (what = "how many threads"): Option =>
  new Option("--workers <count>", `${what}; the output is the same for any number`)
    .argParser(upTo(MOST_WORKERS))
    .default(availableParallelism(), "one for each core");
