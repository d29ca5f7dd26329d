import type { Scoring } from "@bidbox/core";
import { type BidAuction, bidDeal, type Table } from "@bidbox/router";
import { isLeft, left } from "fp-ts/lib/Either.js";
import { checkedDealer } from "./arguments.ts";
import { DEFAULT_BUDGET, tooRare } from "./dealer.ts";
import { retrySeed } from "./random.ts";
import type { Dealer } from "./request.ts";

/** Bidding a whole deal costs about as much as this many plain attempts. */
export const BIDDING_COST = 500;

/** Keeps only those of a dealer's boards whose whole auction passes a test. */
export const biddingOut =
  (table: Table, isWanted: (auction: BidAuction) => boolean, scoring: Scoring | undefined) =>
  (dealer: Dealer): Dealer =>
    checkedDealer((seed, index, budget = DEFAULT_BUDGET) => {
      for (let [retry, spent] = [0, 0]; spent < budget; retry++) {
        const board = dealer(retrySeed(seed, retry), index, budget);
        if (isLeft(board)) return board;
        const auction = bidDeal(table, { ...board.right, scoring });
        if (isLeft(auction)) return auction;
        if (isWanted(auction.right)) return board;
        spent += board.right.attempts + BIDDING_COST;
      }
      return left(tooRare(budget));
    });
