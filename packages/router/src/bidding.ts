import {
  type Auction,
  type Deal,
  type Features,
  type Hand,
  hasEnded,
  type Result,
  type Seat,
  type Shown,
  seatAfter,
  seatToCall,
} from "@bidbox/core";
import { failure } from "@bidbox/core/internal";
import { isLeft, isRight, map, right } from "fp-ts/lib/Either.js";
import { choose, featuresAt } from "./choice.ts";
import { type Decision, decisionFrom, type PublicCall } from "./decision.ts";
import type { Position } from "./position.ts";
import { positionAfter, startOf, type Table } from "./table.ts";

const openPosition = (table: Table, auction: Auction): Result<Position> => {
  const position = positionAfter(table, auction);
  return isRight(position) && hasEnded(position.right.situation)
    ? failure("auction-over", "the auction is over, so there is no call to make")
    : position;
};

const decide = (position: Position, hand: Hand, seat: Seat): Result<Decision> => {
  const choice = choose(position, hand, seat);
  return isLeft(choice) ? choice : right(decisionFrom(position, hand, seat, choice.right));
};

/** The next call for the hand whose turn it is. */
export const chooseCall = (table: Table, hand: Hand, auction: Auction): Result<Decision> => {
  const position = openPosition(table, auction);
  return isLeft(position) ? position : decide(position.right, hand, seatToCall(auction));
};

/** The features of a hand and an auction, for calling a plugin's `propose` directly. */
export const extractFeatures = (table: Table, hand: Hand, auction: Auction): Result<Features> =>
  map((position: Position) => featuresAt(position, hand, seatToCall(auction)))(openPosition(table, auction));

/** A finished auction, with the decision behind each call. */
export interface BidAuction extends Auction {
  readonly decisions: readonly Decision[];
}

/** Bids all four hands of a board to the end. */
export const bidDeal = (table: Table, board: Omit<Auction, "calls"> & { readonly deal: Deal }): Result<BidAuction> => {
  const decisions: Decision[] = [];
  let position = startOf(table, board);
  while (!hasEnded(position.situation)) {
    const seat = seatAfter(board.dealer, decisions.length);
    const decision = decide(position, board.deal[seat], seat);
    if (isLeft(decision)) return decision;
    decisions.push(decision.right);
    position = position.after(decision.right.call);
  }
  return right({
    dealer: board.dealer,
    vulnerable: board.vulnerable,
    calls: decisions.map(({ call }) => call),
    decisions,
  });
};

/** One call as the table reads it, with all that its maker has shown up to then. */
export interface ReadCall extends PublicCall {
  readonly seat: Seat;
  /** The rule that owns the call. */
  readonly rule: string;
  readonly artificial: boolean;
  /** False if no hand that fits the earlier calls would make this one, so that it is read naturally. */
  readonly systemic: boolean;
  /** Whether partner may not pass if the next player does. */
  readonly forcing: boolean;
  readonly shown: Shown;
}

/** Reads every call of an auction, seeing no hand. */
export const readAuction = (table: Table, auction: Auction): Result<readonly ReadCall[]> => {
  const path: Position[] = [];
  return map(() =>
    path.flatMap(({ arrival, situation }): readonly ReadCall[] =>
      arrival
        ? [
            {
              call: arrival.reading.call,
              seat: seatAfter(auction.dealer, arrival.reading.turn),
              rule: arrival.reading.rule,
              alert: arrival.alert,
              systemic: arrival.isSystemic,
              artificial: arrival.reading.terms.artificial ?? false,
              forcing: situation.them.force !== undefined && !situation.ourContract,
              meaning: arrival.meaning,
              shown: arrival,
            },
          ]
        : [],
    ),
  )(positionAfter(table, auction, path));
};
