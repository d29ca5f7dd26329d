import { type Auction, type Call, isVulnerable, type Result, SEATS, type Seat, seatAfter, sideOf } from "@bidbox/core";
import { badAuctionSoFar } from "@bidbox/core/internal";
import { isLeft, map, right } from "fp-ts/lib/Either.js";
import { badTable } from "./arguments.ts";
import { firstPosition } from "./cache/position-cache.ts";
import { BoardCursor } from "./positions/board-cursor.ts";
import type { Position } from "./positions/position.ts";
import type { System } from "./system.ts";

/**
 * Who plays what: one system for everyone, one for each side, or one for each seat. A player takes partner to play the
 * player's own system, and is told what each opponent's calls mean.
 */
export type Table = System | Readonly<Record<"NS" | "EW", System>> | Readonly<Record<Seat, System>>;

/** The system that a player bids by. */
export const systemAt = (table: Table, seat: Seat): System => {
  if ("plugins" in table) return table;
  return "NS" in table ? table[sideOf(seat)] : table[seat];
};

/** Whether two partners play differently, so that they see different auctions. */
export const hasMixedPair = (table: Table): boolean => "N" in table && (table.N !== table.S || table.E !== table.W);

/** A board's dealer and vulnerability, and the calls so far if there are any. */
export type AuctionSoFar = Omit<Auction, "calls"> & { readonly calls?: readonly Call[] | undefined };

/** The start of the board, as the player who is to call after the calls sees it. */
const startOf = (table: Table, { dealer, vulnerable, scoring = "IMP", calls = [] }: AuctionSoFar): Position => {
  const systems = SEATS.map((_, place) =>
    systemAt(table, seatAfter(dealer, (place + calls.length) % 2 === 0 ? calls.length : place)),
  );
  return firstPosition(
    systems,
    isVulnerable(dealer, vulnerable),
    isVulnerable(seatAfter(dealer, 1), vulnerable),
    scoring,
  );
};

/** An auction's conditions, without its calls or anything else that it carries. */
export const boardOf = ({ dealer, vulnerable, scoring, alerts }: AuctionSoFar): Omit<Auction, "calls"> => ({
  dealer,
  vulnerable,
  ...(scoring && { scoring }),
  ...(alerts && { alerts }),
});

/** The cursor at the end of some calls. */
export const boardCursorAt = (table: Table, auction: AuctionSoFar): Result<BoardCursor> => {
  const refused = badTable(table) ?? badAuctionSoFar(auction);
  if (refused) return refused;
  let cursor: Result<BoardCursor> = right(new BoardCursor(startOf(table, auction), boardOf(auction)));
  for (const call of auction.calls ?? []) {
    if (isLeft(cursor)) break;
    cursor = cursor.right.after(call);
  }
  return cursor;
};

/** The position that an auction has reached. */
export const positionAfter = (table: Table, auction: AuctionSoFar): Result<Position> =>
  map(({ position }: BoardCursor) => position)(boardCursorAt(table, auction));

/** Who plays what, for people: "sayc", "sayc against acol" or "sayc with modern against acol". */
export const tableInWords = (table: Table): string => {
  if ("plugins" in table) return table.name;
  const pair = (...seats: readonly Seat[]): string =>
    [...new Set(seats.map((seat) => systemAt(table, seat)))].map(({ name }) => name).join(" with ");
  return `${pair("N", "S")} against ${pair("E", "W")}`;
};
