import { type Auction, checkAuction, isLegal, isVulnerable, type Result, seatAfter, sideOf } from "@bidbox/core";
import { isLeft, left, right } from "fp-ts/lib/Either.js";
import { firstPosition } from "./memory.ts";
import type { Position } from "./position.ts";
import type { System } from "./system.ts";

/** Who plays what: one system for everyone, or one for each side. */
export type Table = System | Readonly<Record<"NS" | "EW", System>>;

/** The position before the dealer's first call. */
export const startOf = (table: Table, { dealer, vulnerable }: Omit<Auction, "calls">): Position => {
  const second = seatAfter(dealer, 1);
  const dealing = "plugins" in table ? table : table[sideOf(dealer)];
  const others = "plugins" in table ? table : table[sideOf(second)];
  return firstPosition(dealing, others, isVulnerable(dealer, vulnerable), isVulnerable(second, vulnerable));
};

/** The position that an auction has reached. Each on the way, after the first, is added to `path`. */
export const positionAfter = (table: Table, auction: Auction, path?: Position[]): Result<Position> => {
  let position = startOf(table, auction);
  for (const call of auction.calls) {
    const known = position.recall(call);
    if (!known) {
      const checked = isLegal(position.situation, call) ? undefined : checkAuction(auction);
      if (checked && isLeft(checked)) return checked;
      if (position.menu.problem) return left(position.menu.problem);
    }
    position = known ?? position.after(call);
    path?.push(position);
  }
  return right(position);
};
