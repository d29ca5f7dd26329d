// Tricks that can be counted without a search. Each count errs low, and marks the cards that it rests on.
import { countCards } from "@bidbox/core";
import { held, highest, inPlay, lengthOf, markTop, ownersIn, relevant, trumps } from "./cards-left.ts";

/** How many of the highest of some cards are all in one holding. */
const runIn = (holding: number, cards: number): number => {
  const others = cards & ~holding;
  return countCards(others === 0 ? cards : cards >> (highest(others) + 1));
};

/** By suit, the tricks that the leader can cash and then partner, and how many top cards those rest on at most. */
const mine = new Int32Array(4);
const partners = new Int32Array(4);
const resting = new Int32Array(4);

/** The rounds of a side suit that can be played before an opponent who has trumps left may ruff. */
const safeRounds = (leader: number, suit: number, leftRuffs: boolean, rightRuffs: boolean): number =>
  Math.min(leftRuffs ? lengthOf((leader + 1) & 3, suit) : 13, rightRuffs ? lengthOf((leader + 3) & 3, suit) : 13);

/** Counts a suit's winners in both hands, as if nobody could ruff, and says whether it has an entry to partner. */
const countSuit = (leader: number, suit: number): boolean => {
  const partner = leader ^ 2;
  const cards = inPlay[suit] as number;
  mine[suit] = partners[suit] = resting[suit] = 0;
  if (cards === 0) return false;
  const top = ownersIn(suit) >> 22;
  if (((top ^ leader) & 1) !== 0) return false;
  const own = lengthOf(leader, suit);
  const facing = lengthOf(partner, suit);
  const against = Math.max(lengthOf((leader + 1) & 3, suit), lengthOf((leader + 3) & 3, suit));
  const holding = held[4 * leader + suit] as number;
  const first = top === leader ? runIn(holding, cards) : 0;
  if (first > 0 && first >= Math.max(against, facing)) {
    mine[suit] = own;
    resting[suit] = Math.max(against, facing);
    return false;
  }
  mine[suit] = resting[suit] = first;
  // Partner follows low to the leader's winners, and may then hold the next.
  const others = cards & ~holding;
  const rest = first === 0 ? cards : cards & ((2 << highest(others)) - 1);
  const next = Math.min(runIn(held[4 * partner + suit] as number, rest), facing - first);
  if (next <= 0) return false;
  const runs = first + next >= Math.max(against, own);
  partners[suit] = runs ? facing - first : next;
  resting[suit] = runs ? Math.max(against, own, first) : first + next;
  return own > first;
};

/** Marks no more cards than so many tricks need, so that the result holds more widely. Trumps come first, and then any entry. */
const markCashed = (wanted: number, entry: number): void => {
  const trump = trumps[0] as number;
  relevant[0] = relevant[1] = 0;
  let short = wanted - (entry < 0 ? 0 : 1);
  for (let step = 0; step < 4; step++) {
    const suit = (trump + step) & 3;
    const forEntry = suit === entry ? 1 : 0;
    const winners = (mine[suit] as number) + (entry < 0 ? 0 : (partners[suit] as number)) - forEntry;
    const cashed = Math.max(Math.min(short, winners), forEntry * (mine[suit] as number));
    markTop(suit, Math.min(cashed + forEntry, resting[suit] as number));
    short -= cashed;
  }
};

/** Whether the side on lead can cash so many of the tricks that are left, from the leader's hand and then from partner's. */
export const canCash = (leader: number, wanted: number, left: number): boolean => {
  const trump = trumps[0] as number;
  const partner = leader ^ 2;
  const leftTrumps = lengthOf((leader + 1) & 3, trump);
  const rightTrumps = lengthOf((leader + 3) & 3, trump);
  let entries = trump < 4 && countSuit(leader, trump) ? 1 << trump : 0;
  const drawn = trump < 4 ? (mine[trump] as number) : 0;
  const drawnLater = trump < 4 ? (partners[trump] as number) : 0;
  let first = 0;
  let later = 0;
  for (let suit = 0; suit < 4; suit++) {
    if (suit === trump) continue;
    const isEntry = countSuit(leader, suit);
    const rounds = safeRounds(leader, suit, leftTrumps > drawn, rightTrumps > drawn);
    const tops = mine[suit] as number;
    // Partner draws no more trumps before a side-suit entry, so only the leader's rounds are counted on.
    partners[suit] = Math.max(0, Math.min(partners[suit] as number, rounds - tops));
    first += mine[suit] = Math.min(tops, rounds);
    later += partners[suit] as number;
    if (isEntry && (partners[suit] as number) > 0) entries |= 1 << suit;
  }
  if (leftTrumps > drawn || rightTrumps > drawn) {
    // A hand with nothing but trumps would have to ruff its partner's winner, and might be overruffed.
    const partnersSpare = left - Math.max(lengthOf(partner, trump), drawn);
    const ownSpare = left - Math.max(lengthOf(leader, trump), drawn + drawnLater) - first;
    if (first + later > partnersSpare || later > ownSpare) entries = 0;
    first = Math.min(first, partnersSpare);
  }
  const alone = drawn + first;
  if (alone < wanted && (entries === 0 || alone + drawnLater + later < wanted)) return false;

  markCashed(wanted, alone < wanted ? highest(entries) : -1);
  return true;
};

/** Whether a side's trumps must take so many tricks, whoever leads. */
export const hasTrumpTricks = (side: number, wanted: number): boolean => {
  const trump = trumps[0] as number;
  if (trump === 4) return false;
  const longest = Math.max(lengthOf(side, trump), lengthOf(side + 2, trump));
  if (longest < wanted) return false;
  const cards = inPlay[trump] as number;
  const theirs = lengthOf(side ^ 1, trump) + lengthOf((side ^ 1) + 2, trump);
  let depth = 0;
  // Each trump of theirs can beat only one of ours.
  if (longest - theirs < wanted) {
    const one = held[4 * side + trump] as number;
    const other = held[4 * side + 8 + trump] as number;
    // biome-ignore format: the sure tricks in each hand so far
    let fromOne = 0, fromOther = 0, rest = cards;
    while (fromOne < wanted && fromOther < wanted) {
      if (rest === 0) return false;
      const card = 1 << highest(rest);
      rest ^= card;
      depth++;
      if (card & one) fromOne++;
      else if (card & other) fromOther++;
      else {
        fromOne--;
        fromOther--;
      }
    }
  }
  relevant[0] = relevant[1] = 0;
  markTop(trump, depth);
  return true;
};
