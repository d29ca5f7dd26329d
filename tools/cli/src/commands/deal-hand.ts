import { formatCall, hasEnded, type Result, type Seat, seatName, seatToCall, standingOf } from "@bidbox/core";
import { failure } from "@bidbox/core/internal";
import type { DealtBoard, RunReport } from "@bidbox/dealer";
import { type BidRequest, decodeRequest } from "@bidbox/formats";
import { asUnderstood } from "@bidbox/formats/internal";
import type { Table } from "@bidbox/router";
import { type DealStream, streamDeals } from "@bidbox/sampler/internal";
import { flatMap, map } from "fp-ts/lib/Either.js";
import { freshSeed } from "../flags/boards.ts";
import type { ScoringFlags } from "../flags/scoring.ts";
import { warn } from "../io/terminal.ts";
import { LOOSER_FIT } from "../protocol/prices-reply.ts";

export interface HandFlags extends ScoringFlags {
  readonly hand?: string;
  readonly auction?: string;
  readonly dealer?: string;
  readonly vulnerable?: string;
  readonly seed?: number;
}

const requestOf = ({ hand, auction = "", dealer, vulnerable, scoring }: HandFlags): Result<BidRequest> =>
  decodeRequest({ hand, auction, dealer, vulnerable, scoring });

/** Boards on which a seat, by default the one to call, holds the given hand, and the other three fit the auction. */
export const handRun = (
  table: Table,
  flags: HandFlags,
  seat: Seat | undefined,
  count: number,
  write: (board: DealtBoard) => string,
): Result<Generator<string, RunReport>> =>
  flatMap(requestOf(flags), ({ hand: own, auction }) => {
    if (seat === undefined && hasEnded(standingOf(auction.calls)))
      return failure("auction-over", "the auction is over, so say with --seat who holds the hand");
    if (asUnderstood(flags.auction ?? ""))
      warn(
        `read the auction as ${auction.calls.map(formatCall).join(" ")}, with ${seatName(seatToCall(auction))} to call`,
      );
    return map(function* ({ closeness, next }: DealStream): Generator<string, RunReport> {
      const caveat = LOOSER_FIT[closeness];
      if (caveat) warn(caveat);
      for (let board = 1; board <= count; board++)
        yield write({ board, dealer: auction.dealer, vulnerable: auction.vulnerable, deal: next(), attempts: 1 });
      return { produced: count, statistics: "", error: undefined };
    })(streamDeals(table, own, auction, { seed: flags.seed ?? freshSeed(), seat }));
  });
