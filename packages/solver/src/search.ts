// The search asks one question: whether North-South take so many of the tricks that are left.
// It is alpha-beta on bit sets. Equal cards are tried once, and sure tricks end a line early. A result notes the lowest
// card of each suit whose rank mattered, and so answers for every position that differs only in smaller cards.
import { held, highest, inPlay, markRelevant, relevant, take, turnOver } from "./cards-left.ts";
import { recall, remember } from "./known-results.ts";
import { listFollows, listLeads, moves, powerOf } from "./ordering.ts";
import { canCash, hasTrumpTricks } from "./sure-tricks.ts";

/** The cards played, at 4 times the tricks left plus the turn. */
export const played = new Int32Array(56);
/** For each number of tricks left and leader, the lead that last succeeded. */
const lastGood = new Int32Array(56);
/** What is added to the score of that lead. */
const HABIT = 8 << 6;

/** Thrown to abandon a search. */
export class Stopped extends Error {}

const TRICKS_BETWEEN_CHECKS = 1 << 14;
let tricksSearched = 0;
let shouldStop: (() => boolean) | undefined;

export const stopWhen = (test: (() => boolean) | undefined): void => {
  shouldStop = test;
};
export const effort = (): number => tricksSearched;

const marksIn = (low: number, high: number, suit: number): number =>
  ((suit < 2 ? low : high) >> ((suit & 1) << 4)) & 0x1fff;

/** Plays a card, and searches on. `winner` is the turn that was winning the trick. */
export const takesAfter = (
  card: number,
  seat: number,
  turn: number,
  winner: number,
  left: number,
  need: number,
): boolean => {
  const first = left << 2;
  played[first + turn] = card;
  const led = (played[first] as number) >> 4;
  const power = powerOf(card, led);
  const before = powerOf(played[first + winner] as number, led);
  const winning = power > before ? turn : winner;
  take(seat, card, 1);
  let isTaken: boolean;
  if (turn < 3) {
    const next = (seat + 1) & 3;
    const from = (first + turn + 1) << 4;
    const spare = next & 1 ? need - 1 : left - need;
    const to = listFollows(from, next, turn + 1, led, Math.max(power, before), winning === turn - 1, spare);
    isTaken = tryCards(from, to, next, turn + 1, winning, left, need);
  } else {
    const leader = (seat + 1 + winning) & 3;
    const top = played[first + winning] as number;
    let alike = 0;
    for (let each = first; each < first + 4; each++) {
      turnOver(played[each] as number);
      if ((played[each] as number) >> 4 === top >> 4) alike++;
    }
    isTaken = takes(leader, left - 1, leader & 1 ? need : need - 1);
    for (let each = first; each < first + 4; each++) turnOver(played[each] as number);
    if (alike > 1) markRelevant(top >> 4, 1 << (top & 15));
  }
  take(seat, card, -1);
  return isTaken;
};

/** A run of equals was tried as one card, so if part of it is relevant then all is. */
const markWholeRuns = (seat: number, suits: number): void => {
  for (let suit = 0; suit < 4; suit++) {
    const marked = marksIn(relevant[0] as number, relevant[1] as number, suit);
    const holding = held[4 * seat + suit] as number;
    const lowest = marked & -marked;
    if ((suits & (1 << suit)) === 0 || (holding & lowest) === 0) continue;
    const rivals = (inPlay[suit] as number) & ~holding & (lowest - 1);
    markRelevant(suit, holding & (lowest - 1) & (rivals === 0 ? -1 : -(1 << highest(rivals))));
  }
};

/** Tries the listed cards, best first, until one serves the player's side. */
const tryCards = (
  from: number,
  to: number,
  seat: number,
  turn: number,
  winner: number,
  left: number,
  need: number,
): boolean => {
  const wanted = (seat & 1) === 0;
  // biome-ignore format: the relevant cards so far, the suits tried, and by suit the rank below which all cards fail alike
  let low = 0, high = 0, suits = 0, floors = 0;
  for (let at = from; at < to; at++) {
    let best = at;
    for (let other = at + 1; other < to; other++) if ((moves[other] as number) > (moves[best] as number)) best = other;
    const card = (moves[best] as number) & 63;
    moves[best] = moves[at] as number;
    const suit = card >> 4;
    const rank = card & 15;
    if (rank < ((floors >> (suit << 2)) & 15)) continue;
    if (takesAfter(card, seat, turn, winner, left, need) === wanted) return wanted;
    low |= relevant[0] as number;
    high |= relevant[1] as number;
    suits |= 1 << suit;
    const marked = marksIn(relevant[0] as number, relevant[1] as number, suit);
    const floor = marked === 0 ? 13 : highest(marked & -marked);
    if (rank < floor) floors = (floors & ~(15 << (suit << 2))) | (floor << (suit << 2));
  }
  relevant[0] = low;
  relevant[1] = high;
  markWholeRuns(seat, suits);
  return !wanted;
};

/** Whether North-South take `need` of the tricks that are left, with a seat on lead. */
export const takes = (leader: number, left: number, need: number): boolean => {
  if (need <= 0 || need > left) {
    relevant[0] = relevant[1] = 0;
    return need <= 0;
  }
  if (++tricksSearched % TRICKS_BETWEEN_CHECKS === 0 && shouldStop?.()) throw new Stopped();
  const isNorthSouth = (leader & 1) === 0;
  const wanted = isNorthSouth ? need : left - need + 1;
  if (hasTrumpTricks((leader & 1) ^ 1, left - wanted + 1)) return !isNorthSouth;
  if (hasTrumpTricks(leader & 1, wanted) || canCash(leader, wanted, left)) return isNorthSouth;
  const known = left > 1 ? recall(leader, need) : undefined;
  if (known !== undefined) return known;

  const from = left << 6;
  const habit = 4 * left + leader;
  const to = listLeads(from, leader, left - wanted);
  for (let at = from; at < to; at++)
    if (((moves[at] as number) & 63) === lastGood[habit]) moves[at] = (moves[at] as number) + HABIT;
  const isTaken = tryCards(from, to, leader, 0, 0, left, need);
  if (isTaken === isNorthSouth) lastGood[habit] = played[left << 2] as number;
  if (left > 1) remember(leader, isTaken ? need : 0, isTaken ? 13 : need - 1);
  return isTaken;
};
