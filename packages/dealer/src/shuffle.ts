import { bySuit, type Deal, type Hand, handOf } from "@bidbox/core";
import { diceFor } from "./random.ts";

/** Deal number `index` of a seed, uniform over all deals. Both are whole numbers from zero. */
export const randomDeal = (seed: number, index: number): Deal => {
  const dice = diceFor(seed, index);
  const holdings = new Uint16Array(16);
  const room = [13, 13, 13, 13];
  for (let card = 0; card < 52; card++) {
    // Each card takes one of the places still empty, all equally likely.
    let place = dice(52 - card);
    let seat = 0;
    for (; place >= (room[seat] as number); seat++) place -= room[seat] as number;
    room[seat] = (room[seat] as number) - 1;
    const slot = seat * 4 + (card & 3);
    holdings[slot] = (holdings[slot] as number) | (1 << (card >> 2));
  }
  const hand = (seat: number): Hand => handOf(bySuit((suit) => holdings[seat * 4 + suit] as number));
  return { N: hand(0), E: hand(1), S: hand(2), W: hand(3) };
};
