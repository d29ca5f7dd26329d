import { type BySuit, countCards, type Holding, SEATS, type Seat, type Shape, SUITS } from "@bidbox/core";
import { bySuit } from "@bidbox/core/internal";
import type { Dice } from "./random.ts";

/** Cards by suit. */
export type Cards = BySuit<Holding>;
/** Cards that particular seats must hold. */
export type Predeal = Readonly<Partial<Record<Seat, Cards>>>;

export const NO_CARDS: Cards = [0, 0, 0, 0];
const WHOLE_SUIT = 0x1fff;

export const sizeOf = (cards: Cards): number =>
  countCards(cards[0]) + countCards(cards[1]) + countCards(cards[2]) + countCards(cards[3]);
export const without = (cards: Cards, taken: Cards): Cards => [
  cards[0] & ~taken[0],
  cards[1] & ~taken[1],
  cards[2] & ~taken[2],
  cards[3] & ~taken[3],
];
export const together = (a: Cards, b: Cards): Cards => [a[0] | b[0], a[1] | b[1], a[2] | b[2], a[3] | b[3]];

/** The cards that nobody has been given. */
export const freeCards = (predeal: Predeal): Cards =>
  SEATS.reduce(
    (free, seat) => without(free, predeal[seat] ?? NO_CARDS),
    bySuit(() => WHOLE_SUIT),
  );

/** Scratch: the cards being drawn from, each as sixteen times its suit plus its rank, and the cards drawn. */
const pile = new Uint8Array(52);
const drawn = new Int32Array(4);

const stack = (holding: Holding, suit: number, from: number): number => {
  let size = from;
  for (let rest = holding; rest !== 0; rest &= rest - 1) pile[size++] = suit * 16 + 31 - Math.clz32(rest & -rest);
  return size;
};

const drawFromPile = (dice: Dice, size: number, count: number): void => {
  for (let left = size; left > size - count; left--) {
    const place = dice.below(left);
    const card = pile[place] as number;
    pile[place] = pile[left - 1] as number;
    drawn[card >> 4] = (drawn[card >> 4] as number) | (1 << (card & 15));
  }
};

const collected = (): Cards => {
  const cards: Cards = [drawn[0] as number, drawn[1] as number, drawn[2] as number, drawn[3] as number];
  drawn[0] = drawn[1] = drawn[2] = drawn[3] = 0;
  return cards;
};

/** Makes a hand up to thirteen with any of the free cards. */
export const fillHand = (dice: Dice, held: Cards, free: Cards): Cards => {
  drawFromPile(dice, stack(free[3], 3, stack(free[2], 2, stack(free[1], 1, stack(free[0], 0, 0)))), 13 - sizeOf(held));
  return together(held, collected());
};

/** Makes a hand up to a given shape. */
export const fillShape = (dice: Dice, held: Cards, free: Cards, shape: Shape): Cards => {
  for (const suit of SUITS) drawFromPile(dice, stack(free[suit], suit, 0), shape[suit] - countCards(held[suit]));
  return together(held, collected());
};
