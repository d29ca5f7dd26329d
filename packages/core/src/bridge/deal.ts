import { isLeft, right } from "fp-ts/lib/Either.js";
import { failure, quote, type Result } from "../error.ts";
import { formatHand, type Hand, parseHand } from "./hand.ts";
import { formatHolding } from "./holding.ts";
import { parseSeat, SEATS, type Seat, seatAfter, seatName } from "./seat.ts";
import { SUITS_DOWN, strainSymbol } from "./suit.ts";

/** Four hands that share no card. */
export type Deal = Readonly<Record<Seat, Hand>>;

/** Accepts four hands if no card is in two of them. */
export const checkDeal = (deal: Deal): Result<Deal> => {
  for (const [index, seat] of SEATS.entries())
    for (const other of SEATS.slice(index + 1))
      for (const suit of SUITS_DOWN) {
        const shared = deal[seat].holdings[suit] & deal[other].holdings[suit];
        if (shared === 0) continue;
        const card = strainSymbol(suit) + formatHolding(shared).charAt(0);
        return failure("bad-deal", `${seatName(seat)} and ${seatName(other)} both hold ${card}`);
      }
  return right(deal);
};

/** Reads a deal as PBN writes it: a seat, a colon, and four hands clockwise from that seat. */
export const parseDeal = (text: string): Result<Deal> => {
  const [, first = "", rest = ""] = /^\s*([NESW])\s*:(.*)$/is.exec(text) ?? [];
  const seat = parseSeat(first);
  const texts = rest.trim().split(/\s+/);
  if (isLeft(seat) || texts.length !== 4)
    return failure("bad-deal", `deal ${quote(text)} must be a seat, a colon and four hands`);
  const hands: Partial<Record<Seat, Hand>> = {};
  for (const [place, each] of texts.entries()) {
    const holder = seatAfter(seat.right, place);
    const hand = parseHand(each);
    if (isLeft(hand)) return failure(hand.left.code, `${seatName(holder)}'s ${hand.left.message}`);
    hands[holder] = hand.right;
  }
  return checkDeal(hands as Deal);
};

/** Writes a deal as PBN does, North first. */
export const formatDeal = (deal: Deal): string => `N:${SEATS.map((seat) => formatHand(deal[seat])).join(" ")}`;
