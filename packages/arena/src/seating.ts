import { type Seat, seatAfter, sideOf } from "@bidbox/core";
import type { System, Table } from "@bidbox/router";
import { type Bidder, isPair, type Pair, systemOf } from "./bidders.ts";

/** Who sits where. An empty seat always passes. */
export type Seating = Readonly<Record<Seat, Bidder | undefined>>;

/** Where the first player of a pair sits at a board's two tables. */
export type FirstSeats = "NE" | "SW";

/**
 * Partners change seats by the Thue–Morse sequence. Taking turns would tie the seats to the dealer, which also goes
 * round. This way any cycle of 1, 2, 4, 8 or 16 boards is played both ways round within twice its length.
 */
export const firstSeatsOn = (index: number): FirstSeats =>
  index.toString(2).replaceAll("0", "").length % 2 === 0 ? "NE" : "SW";

export const seated = (
  northSouth: Bidder | Pair,
  eastWest: Bidder | Pair | undefined,
  firstSeats: FirstSeats = "NE",
): Seating => {
  const inSeats = (side: Bidder | Pair | undefined): readonly (Bidder | undefined)[] => {
    if (!isPair(side)) return [side, side];
    return firstSeats === "NE" ? side : side.toReversed();
  };
  const [[N, S], [E, W]] = [inSeats(northSouth), inSeats(eastWest)];
  return { N, E, S, W };
};

export const opponentSeats = (seat: Seat): readonly Seat[] => [seatAfter(seat, 1), seatAfter(seat, 3)];

/** The system that both of a player's opponents play, if there is one. */
export const opponentsSystem = (seating: Seating, seat: Seat): System | undefined => {
  const [left, right] = opponentSeats(seat).map((other) => systemOf(seating[other]));
  return left === right ? left : undefined;
};

/** The table as a system sees it from its seat. It reads an opponent whose system is unknown by its own. */
export const tableSeenBy = (own: System, seating: Seating, seat: Seat): Table => {
  const at = (other: Seat): System => (sideOf(other) === sideOf(seat) ? own : (systemOf(seating[other]) ?? own));
  const [N, E, S, W] = [at("N"), at("E"), at("S"), at("W")];
  return N === S && E === W ? { NS: N, EW: E } : { N, E, S, W };
};
