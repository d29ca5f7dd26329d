// The transposition table. A result is filed under the leader and the sixteen lengths, with a pattern that names the
// holders of the relevant cards alone, so it answers for every position that differs only in small cards.
import { countCards } from "@bidbox/core";
import { inPlay, markTop, ownersIn, relevant, shapes } from "./cards-left.ts";

/** A slot is the two halves of a key, where its patterns start, and how many there are. */
const SLOT_BITS = 17;
const MOST_SLOTS = 3 << (SLOT_BITS - 2);
/** A pattern is three masks with their values, each for four cards of every suit; its bounds; and its depths. */
const PATTERN = 8;
const BOUNDS = 6;
const DEPTHS = 7;
/** In numbers of four bytes. When it is full, everything is forgotten. */
const ROOM = { first: 1 << 18, most: 1 << 24 };

let slots = new Int32Array(0);
let slotsUsed = new Int32Array(0);
let patterns = new Int32Array(0);
let [slotCount, patternEnd] = [0, 0];

export const forgetResults = (): void => {
  if (slots.length === 0) {
    slots = new Int32Array(4 << SLOT_BITS);
    slotsUsed = new Int32Array(MOST_SLOTS);
    patterns = new Int32Array(ROOM.first);
  }
  while (slotCount > 0) slots[slotsUsed[--slotCount] as number] = 0;
  patternEnd = 0;
};

const firstKey = (): number => (shapes[0] as number) | ((shapes[1] as number) << 16);
/** West's spades follow from the other lengths, which leaves room for the leader. */
const secondKey = (leader: number): number =>
  (shapes[2] as number) | (((shapes[3] as number) & 0xfff) << 16) | (leader << 28);

/** The slot that holds a key, or the empty one where it belongs. */
const slotFor = (first: number, second: number): number => {
  let slot = (Math.imul(Math.imul(first, 0x2c1b3c6d) ^ second, 0x9e3779b1) >>> (32 - SLOT_BITS)) << 2;
  while (slots[slot] !== 0 && (slots[slot] !== first || slots[slot + 1] !== second))
    slot = (slot + 4) & ((4 << SLOT_BITS) - 1);
  return slot;
};

/** One byte from each of four suits' codes. */
const across = (c: number, d: number, h: number, s: number, shift: number): number =>
  ((c >> shift) & 255) | (((d >> shift) & 255) << 8) | (((h >> shift) & 255) << 16) | ((s >> shift) << 24);

/** Whether North-South take so many more tricks, if that is known. */
export const recall = (leader: number, need: number): boolean | undefined => {
  const slot = slotFor(firstKey(), secondKey(leader));
  if (slots[slot] === 0) return undefined;
  // biome-ignore format: one for each suit
  const c = ownersIn(0), d = ownersIn(1), h = ownersIn(2), s = ownersIn(3);
  // biome-ignore format: one for each mask
  const top = across(c, d, h, s, 16), middle = across(c, d, h, s, 8), low = across(c, d, h, s, 0);
  const all = patterns;
  const start = slots[slot + 2] as number;
  const newest = start + PATTERN * ((slots[slot + 3] as number) - 1);
  for (let at = newest; at >= start; at -= PATTERN) {
    if ((top & (all[at] as number)) !== all[at + 1]) continue;
    if ((middle & (all[at + 2] as number)) !== all[at + 3] || (low & (all[at + 4] as number)) !== all[at + 5]) continue;
    const bounds = all[at + BOUNDS] as number;
    const isTaken = (bounds & 15) >= need;
    if (!isTaken && bounds >> 4 >= need) continue;
    const depths = all[at + DEPTHS] as number;
    relevant[0] = relevant[1] = 0;
    for (let suit = 0; suit < 4; suit++) markTop(suit, (depths >> (suit << 2)) & 15);
    // A pattern that answers once is likely to again, so it moves halfway to the front.
    const ahead = newest - (((newest - at) / PATTERN) >> 1) * PATTERN;
    for (let part = 0; part < PATTERN && ahead !== at; part++) {
      const moved = all[at + part] as number;
      all[at + part] = all[ahead + part] as number;
      all[ahead + part] = moved;
    }
    return isTaken;
  }
  return undefined;
};

/** How many of a suit's cards are at or above its lowest relevant one. The thirteenth follows from the others. */
const depthIn = (suit: number): number => {
  const marked = ((relevant[suit >> 1] as number) >> ((suit & 1) << 4)) & 0x1fff;
  return marked === 0 ? 0 : countCards((inPlay[suit] as number) & -(marked & -marked));
};

const maskFor = (depth: number): number => (depth >= 12 ? 0xffffff : 0xffffff ^ (0xffffff >> (2 * depth)));

/** Where one more pattern goes in a slot. A slot's room doubles whenever its count reaches a power of two. */
const roomIn = (slot: number): number => {
  const start = slots[slot + 2] as number;
  const size = slots[slot + 3] as number;
  slots[slot + 3] = size + 1;
  if (size > 0 && (size & (size - 1)) !== 0) return start + PATTERN * size;
  const moved = patternEnd;
  patternEnd += PATTERN * Math.max(1, 2 * size);
  if (patternEnd > patterns.length) {
    const larger = new Int32Array(4 * patterns.length);
    larger.set(patterns);
    patterns = larger;
  }
  patterns.copyWithin(moved, start, start + PATTERN * size);
  slots[slot + 2] = moved;
  return moved + PATTERN * size;
};

/** Notes that North-South take from `least` to `most` more tricks, given the relevant cards. */
export const remember = (leader: number, least: number, most: number): void => {
  const first = firstKey();
  const second = secondKey(leader);
  let slot = slotFor(first, second);
  if (slotCount === MOST_SLOTS || patternEnd + 2 * PATTERN * ((slots[slot + 3] as number) + 1) > ROOM.most) {
    forgetResults();
    slot = slotFor(first, second);
  }
  if (slots[slot] === 0) {
    slots[slot] = first;
    slots[slot + 1] = second;
    slots[slot + 2] = slots[slot + 3] = 0;
    slotsUsed[slotCount++] = slot;
  }
  const depths = depthIn(0) | (depthIn(1) << 4) | (depthIn(2) << 8) | (depthIn(3) << 12);
  // biome-ignore format: one for each suit
  const c = maskFor(depths & 15), d = maskFor((depths >> 4) & 15), h = maskFor((depths >> 8) & 15), s = maskFor(depths >> 12);
  const at = roomIn(slot);
  for (let part = 0; part < 3; part++) {
    const shift = 16 - 8 * part;
    const mask = across(c, d, h, s, shift);
    patterns[at + 2 * part] = mask;
    patterns[at + 2 * part + 1] = mask & across(ownersIn(0), ownersIn(1), ownersIn(2), ownersIn(3), shift);
  }
  patterns[at + BOUNDS] = least | (most << 4);
  patterns[at + DEPTHS] = depths;
};
