import {
  type Auction,
  type Deal,
  type Hand,
  hasEnded,
  type Result,
  type RulesCursor,
  SEATS,
  type Seat,
  seatToCall,
  standingOf,
} from "@bidbox/core";
import * as is from "@bidbox/core/internal";
import { failure } from "@bidbox/core/internal";
import { extractFeatures, type Table } from "@bidbox/router";
import { flatMap, right } from "fp-ts/lib/Either.js";
import { type Closeness, layoutsAt, type Replay } from "./layouts.ts";

/** The most layouts in one request. */
export const MOST_SAMPLES = 10_000;

/** How many layouts to draw, and how. */
export interface SampleOptions {
  readonly count: number;
  /** By default 0. The hand and the auction are always part of the seed. */
  readonly seed?: number | undefined;
  /**
   * Whose calls the rules should reproduce with the hands drawn; by default, everyone's. Up to eight layouts are drawn and
   * the best is kept, which brings in suit quality and stoppers. With "nobody", every layout that fits the shapes and
   * points is equally likely.
   */
  readonly replay?: Replay | undefined;
  /** Who holds the hand. By default the player to call, so a finished auction needs it. */
  readonly seat?: Seat | undefined;
}

/** Deals in which a player holds a given hand. */
export interface Sample {
  readonly deals: readonly Deal[];
  readonly closeness: Closeness;
}

/** Refuses a number of layouts that is not within the limit. */
export const countFault = (name: string, count: number, least = 1): Result<never> | undefined =>
  Number.isInteger(count) && count >= least && count <= MOST_SAMPLES
    ? undefined
    : failure("bad-request", `${name} must be a whole number from ${least} to ${MOST_SAMPLES}`);

/** The cursor that a plugin would be given at this turn. */
export const rulesCursorFor = (table: Table, hand: Hand, auction: Auction): Result<RulesCursor> =>
  flatMap(extractFeatures(table, hand, auction), ({ cursor }) => right(cursor()));

/** The router gives no cursor once the auction is over, so that one is reached from the turn before. */
const cursorAtEnd = (table: Table, hand: Hand, auction: Auction): Result<RulesCursor> => {
  const calls = auction.calls.slice(0, -1);
  const last = auction.calls.at(-1);
  if (last === undefined || !hasEnded(standingOf(auction.calls))) return rulesCursorFor(table, hand, auction);
  const alerts = auction.alerts?.filter(({ turn }) => turn !== calls.length);
  return flatMap(rulesCursorFor(table, hand, { ...auction, calls, alerts }), (before) => {
    const cursor = before.after(last);
    return cursor ? right(cursor) : rulesCursorFor(table, hand, auction);
  });
};

/** An endless supply of deals in which a player holds a given hand. */
export interface DealStream {
  readonly closeness: Closeness;
  readonly next: () => Deal;
}

/** Like `sampleLayouts`, one deal at a time, for a run too long to keep. */
export const streamDeals = (
  table: Table,
  hand: Hand,
  auction: Auction,
  { seed, replay = "everyone", seat }: Omit<SampleOptions, "count">,
): Result<DealStream> =>
  is.badAuction(auction) ??
  flatMap((seat === undefined ? rulesCursorFor : cursorAtEnd)(table, hand, auction), (cursor) => {
    const first = SEATS.indexOf(seat ?? seatToCall(auction));
    const layouts = layoutsAt(cursor, hand, replay, seed, (first - SEATS.indexOf(seatToCall(auction))) & 3);
    if (!layouts)
      return failure(
        "impossible",
        "no deal was found in which the other 39 cards give partner what the auction has promised",
      );
    const next = (): Deal => {
      const layout = layouts.next();
      return Object.fromEntries(SEATS.map((each, place) => [each, layout[(place - first) & 3]])) as Deal;
    };
    return right({ closeness: layouts.closeness, next });
  });

const OPTIONS: is.Fields<SampleOptions> = {
  count: is.Whole,
  seed: is.Whole,
  replay: is.oneOf("nobody", "partner", "everyone"),
  seat: is.SeatShape,
};
const badOptions = is.optionsArgument(OPTIONS, "count");

/** Deals the three hidden hands to fit an auction. It may hold calls that the system would not make, the player's own included. */
export const sampleLayouts = (table: Table, hand: Hand, auction: Auction, options: SampleOptions): Result<Sample> =>
  badOptions(options) ??
  countFault("count", options.count) ??
  flatMap(streamDeals(table, hand, auction, options), ({ closeness, next }) =>
    right({ deals: Array.from({ length: options.count }, next), closeness }),
  );
