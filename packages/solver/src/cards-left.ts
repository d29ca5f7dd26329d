// The cards still to be played. A search changes them in place and puts them back, millions of times a second, so they
// are plain typed arrays. Seats count clockwise from North, and a card is 16 times its suit plus its rank.
import { countCards } from "@bidbox/core";

/** The cards that each seat holds, at 4 times the seat plus the suit. */
export const held = new Int32Array(16);
/** Each seat's four lengths, four bits to a suit. */
export const shapes = new Int32Array(4);
/** Each suit's cards as they were when this trick began. */
export const inPlay = new Int32Array(4);
/** The trump suit, or 4. */
export const trumps = new Int32Array(1);

/**
 * The cards whose ranks the latest result depends on, as two suits to a number. Any card below them could be swapped
 * for another such card of its suit.
 */
export const relevant = new Int32Array(2);

const HOLDINGS = 1 << 13;
/** For each suit and set of cards in play, who holds the top twelve: two bits each, from bit 23 down. */
const owners = new Int32Array(4 * HOLDINGS);

export const highest = (holding: number): number => 31 - Math.clz32(holding);
export const lengthOf = (seat: number, suit: number): number => ((shapes[seat] as number) >> (suit << 2)) & 15;
export const ownersIn = (suit: number): number => owners[(suit << 13) | (inPlay[suit] as number)] as number;

export const markRelevant = (suit: number, cards: number): void => {
  relevant[suit >> 1] = (relevant[suit >> 1] as number) | (cards << ((suit & 1) << 4));
};

/** Marks so many of the top cards of a suit. */
export const markTop = (suit: number, cards: number): void => {
  const all = inPlay[suit] as number;
  let rest = all;
  for (let left = cards; left > 0 && rest !== 0; left--) rest ^= 1 << highest(rest);
  markRelevant(suit, all ^ rest);
};

/** Takes a card from a hand, or with -1 gives it back. */
export const take = (seat: number, card: number, cards: 1 | -1): void => {
  const place = (seat << 2) | (card >> 4);
  held[place] = (held[place] as number) ^ (1 << (card & 15));
  shapes[seat] = (shapes[seat] as number) - (cards << ((card >> 4) << 2));
};

/** Takes a card of a finished trick out of play, or puts it back. */
export const turnOver = (card: number): void => {
  inPlay[card >> 4] = (inPlay[card >> 4] as number) ^ (1 << (card & 15));
};

/** Lays out sixteen holdings, from North's clubs on, as they were when the trick began. */
export const layOut = (holdings: ArrayLike<number>, strain: number): void => {
  held.set(holdings);
  trumps[0] = strain;
  shapes.fill(0);
  for (let suit = 0; suit < 4; suit++) {
    const holders = new Int32Array(13);
    let all = 0;
    for (let seat = 0; seat < 4; seat++) {
      const holding = held[4 * seat + suit] as number;
      all |= holding;
      shapes[seat] = (shapes[seat] as number) + (countCards(holding) << (4 * suit));
      for (let rank = 0; rank < 13; rank++) if (holding & (1 << rank)) holders[rank] = seat;
    }
    inPlay[suit] = all;
    // Each subset comes after the one that lacks its top card.
    for (let cards = -all & all; cards !== 0; cards = (cards - all) & all) {
      const top = highest(cards);
      const below = owners[(suit << 13) | (cards ^ (1 << top))] as number;
      owners[(suit << 13) | cards] = ((holders[top] as number) << 22) | (below >> 2);
    }
  }
};
