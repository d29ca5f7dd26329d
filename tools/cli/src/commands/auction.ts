import { isatty } from "node:tty";
import { boardConditions } from "@bidbox/core";
import { randomDeal } from "@bidbox/dealer";

import type { Command } from "commander";
import { type Either, right } from "fp-ts/lib/Either.js";
import { type BiddingFlags, bidding } from "../batch/bidding.ts";
import { runInOrder } from "../batch/in-order.ts";
import { formatOption, freshSeed, headerOf } from "../flags/boards.ts";
import { opponentsOption } from "../flags/opponents.ts";
import { scoringOption } from "../flags/scoring.ts";
import { seedingSearches, seedOption } from "../flags/seed.ts";
import { withSystemFlags } from "../flags/system.ts";
import { wholeNumber } from "../flags/whole-number.ts";
import { threadsOf, workersOption } from "../flags/workers.ts";
import { entriesToBid, type WholeBoard } from "../io/board-files.ts";
import { print, showProgress } from "../io/terminal.ts";

interface Flags extends BiddingFlags {
  readonly random?: number;
  readonly seed?: number;
}

function* randomBoards(count: number, given: number | undefined): Generator<Either<never, WholeBoard>> {
  const seed = given ?? freshSeed();
  for (let board = 1; board <= count; board++)
    yield right({ board, ...boardConditions(board), deal: randomDeal(seed, board - 1), tags: [] });
}

const run = async (file: string | undefined, flags: Flags, command: Command): Promise<void> => {
  if (file !== undefined && flags.random !== undefined)
    command.error("error: give either a file or --random, not both");
  if (file === undefined && flags.random === undefined && isatty(0))
    command.error("error: give a file of boards, pipe one in, or use --random");
  const boards = flags.random === undefined ? entriesToBid(file ?? "-") : randomBoards(flags.random, flags.seed);
  const seeded = seedingSearches(flags, flags.random !== undefined);
  await runInOrder(bidding, seeded, boards, threadsOf(command), (text, done) => {
    print((done === 1 ? headerOf(flags.format) : "") + text);
    showProgress(done, "boards", flags.random);
  });
};

export const addAuctionCommand = (program: Command): void => {
  withSystemFlags(program.command("auction"))
    .description("bid every board afresh, and explain each call")
    .argument(
      "[file]",
      "PBN, LIN, handviewer links, DUP, BRI or JSON lines; any auction in it is ignored (default: standard input)",
    )
    .option(
      "--random <count>",
      "bid this many fresh deals instead, with the duplicate cycle of dealer and vulnerability",
      wholeNumber,
    )
    .addOption(
      seedOption(
        "chooses the boards of --random (default: a new seed, which is printed); with a file, draws other deals for the look-ahead",
      ),
    )
    .addOption(opponentsOption("North-South"))
    .option("--dealer <seat>", "N, E, S or W, for every board, in place of its own")
    .option("--vulnerable <side>", "None, NS, EW or All, for every board, in place of its own")
    .addOption(scoringOption())
    .addOption(formatOption().default("text"))
    .addOption(workersOption())
    .action(run);
};
