import type { Hand } from "../bridge/hand.ts";
import { Ace, type Holding, holdingHcp, Jack, King, Queen, Ten, topCards } from "../bridge/holding.ts";
import type { Shape } from "../bridge/shape.ts";
import { Notrump, type Strain, SUITS, type Suit } from "../bridge/suit.ts";

/** Receives each thing that a hand has and that bears on its tricks. Valuing and fitting both count through this. */
export type Tally<Term extends string> = (term: Term, amount: number) => void;

/** Counts one suit of a hand. It may look at the length and the top five cards only, since its results are tabled. */
export type SuitCount<Term extends string> = (
  holding: Holding,
  cards: number,
  isTrumps: boolean,
  tally: Tally<Term>,
) => void;

const SHORTNESS = [
  ["voidFewTrumps", "singletonFewTrumps", "doubletonFewTrumps"],
  ["voidThreeTrumps", "singletonThreeTrumps", "doubletonThreeTrumps"],
  ["voidLongTrumps", "singletonLongTrumps", "doubletonLongTrumps"],
] as const;

export type ShapeTerm = (typeof SHORTNESS)[number][number] | "longCard" | "veryLongCard" | "longTrump";

/** Counts what a shape brings to a contract. */
export const tallyShape = (shape: Shape, strain: Strain, tally: Tally<ShapeTerm>): void => {
  const trumps = strain === Notrump ? 0 : shape[strain];
  const shortness = trumps < 3 ? SHORTNESS[0] : trumps === 3 ? SHORTNESS[1] : SHORTNESS[2];
  if (trumps > 5) tally("longTrump", trumps - 5);
  for (const suit of SUITS) {
    if (suit === strain) continue;
    const short = shortness[shape[suit]];
    if (short) tally(short, 1);
    if (shape[suit] > 4) tally("longCard", 1);
    if (shape[suit] > 5) tally("veryLongCard", shape[suit] - 5);
  }
};

const HONOURS = [
  [Ace, "ace", "trumpAce"],
  [King, "king", "trumpKing"],
  [Queen, "queen", "trumpQueen"],
  [Jack, "jack", "trumpJack"],
  [Ten, "ten", "trumpTen"],
] as const;

export type HonourTerm = (typeof HONOURS)[number][1 | 2] | "base" | "bareHonour" | "shortHonour" | "runningSuit";

/** Counts what the 4-3-2-1 scale misjudges: which honours they are, and where they lie. */
export const tallyHonours: SuitCount<HonourTerm> = (holding, cards, isTrumps, tally) => {
  for (const [rank, plain, trump] of HONOURS) if (holding & rank) tally(isTrumps ? trump : plain, 1);
  if (isTrumps) return;
  if (cards === 1) tally("bareHonour", holdingHcp(holding & ~Ace));
  if (cards === 2) tally("shortHonour", holdingHcp(holding & (Queen | Jack)));
  if (cards > 4) tally("runningSuit", (cards - 4) * (topCards(holding, 3) - 1.5));
};

/** The points in a side suit that partner's singleton or void would waste. */
export const wastablePoints = (hand: Hand, suit: Suit): number => holdingHcp(hand.holdings[suit] & ~Ace);

export type DefenceTerm =
  "base" | "ace" | "king" | "queen" | "longSuitHonour" | "trumpHonour" | "longTrump" | "shortTrump";

/** Counts what a defender's cards do to declarer, beyond their high-card points. */
export const tallyDefence: SuitCount<DefenceTerm> = (holding, cards, isTrumps, tally) => {
  if (holding & Ace) tally("ace", 1);
  if (holding & King) tally("king", 1);
  if (holding & Queen) tally("queen", 1);
  if (!isTrumps && cards > 4) tally("longSuitHonour", (cards - 4) * topCards(holding, 3));
  if (!isTrumps) return;
  tally("trumpHonour", Math.max(0, Math.min(cards - 1, 3)) * topCards(holding & ~Ace, 5));
  tally("longTrump", Math.max(0, cards - 3));
  tally("shortTrump", Math.max(0, 2 - cards));
};

/** Counts a whole hand: one for the base, and then each suit. */
export const tallyHand = <Term extends string>(
  count: SuitCount<Term>,
  hand: Hand,
  strain: Strain,
  tally: Tally<Term | "base">,
): void => {
  tally("base", 1);
  for (const suit of SUITS) count(hand.holdings[suit], hand.lengths[suit], suit === strain, tally);
};

/** A fitted valuation for suit contracts or for notrump. Every weight is in high-card points. */
export interface Valuation {
  readonly shape: Readonly<Partial<Record<ShapeTerm, number>>>;
  readonly honours: Readonly<Partial<Record<HonourTerm, number>>>;
  readonly defence: Readonly<Partial<Record<DefenceTerm, number>>>;
  /** By the side's number of trumps, from none to thirteen. */
  readonly fit: readonly number[];
  /** For each wastable point that faces a singleton or void. */
  readonly waste: number;
  /** By tricks, from none to thirteen: the points with which that many are an even chance. */
  readonly pointsFor: readonly number[];
}
