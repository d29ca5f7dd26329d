import { right } from "fp-ts/lib/Either.js";
import { failure, quote, type Result } from "../error.ts";
import { Ace, countCards, formatHolding, type Holding, holdingHcp, holdingLosers, King, RANKS } from "./holding.ts";
import { isBalanced, lengthPoints, type Shape, SUPPORT_SCALE, shapeIndex, shortnessPoints } from "./shape.ts";
import { type BySuit, bySuit, SUITS_DOWN, type Suit, strainSymbol } from "./suit.ts";

/** Thirteen cards and their measures. */
export interface Hand {
  readonly holdings: BySuit<Holding>;
  readonly lengths: Shape;
  /** The place of `lengths` among all shapes. */
  readonly shapeIndex: number;
  readonly hcp: number;
  readonly lengthPoints: number;
  /** High-card points plus length points. */
  readonly totalPoints: number;
  readonly balanced: boolean;
}

/** Measures four holdings, which must add up to thirteen cards. */
export const handOf = (holdings: BySuit<Holding>): Hand => {
  const [c, d, h, s] = holdings;
  const lengths: Shape = [countCards(c), countCards(d), countCards(h), countCards(s)];
  const hcp = holdingHcp(c) + holdingHcp(d) + holdingHcp(h) + holdingHcp(s);
  const forLength = lengthPoints(lengths);
  return {
    holdings,
    lengths,
    shapeIndex: shapeIndex(lengths),
    hcp,
    lengthPoints: forLength,
    totalPoints: hcp + forLength,
    balanced: isBalanced(lengths),
  };
};

/** How many cards of one rank the hand holds, as in `countRank(hand, Ace)`. */
export const countRank = (hand: Hand, rank: Holding): number =>
  hand.holdings.reduce((count, holding) => count + (holding & rank ? 1 : 0), 0);
/** Two for each ace and one for each king. */
export const controls = (hand: Hand): number => 2 * countRank(hand, Ace) + countRank(hand, King);
/** The losing-trick count. */
export const losers = (hand: Hand): number => hand.holdings.reduce((sum, holding) => sum + holdingLosers(holding), 0);
/** High-card points plus two for each side singleton and three for each side void. */
export const supportPoints = (hand: Hand, trumps: Suit): number =>
  hand.hcp + shortnessPoints(hand.lengths, trumps, SUPPORT_SCALE);

/** Reads spades.hearts.diamonds.clubs, such as "AQ63.874.K74.AT3". */
export const parseHand = (text: string): Result<Hand> => {
  const refuse = (cause: string): Result<Hand> => failure("bad-hand", `hand ${quote(text)} ${cause}`);
  const groups = text.trim().toUpperCase().replaceAll("10", "T").split(".");
  if (groups.length !== 4) return refuse("must be four suits joined by dots: spades.hearts.diamonds.clubs");
  const holdings = [0, 0, 0, 0];
  let cards = 0;
  for (const suit of SUITS_DOWN) {
    const group = groups[3 - suit] ?? "";
    let holding = 0;
    for (const rank of group === "-" ? "" : group) {
      const place = RANKS.indexOf(rank);
      if (place < 0) return refuse(`has ${quote(rank)}, which is not a rank`);
      if (holding & (1 << place)) return refuse(`holds ${strainSymbol(suit)}${rank} twice`);
      holding |= 1 << place;
      cards++;
    }
    holdings[suit] = holding;
  }
  return cards === 13 ? right(handOf(bySuit((suit) => holdings[suit] ?? 0))) : refuse(`has ${cards} cards, not 13`);
};

/** Writes spades.hearts.diamonds.clubs. */
export const formatHand = ({ holdings }: Hand): string =>
  `${formatHolding(holdings[3])}.${formatHolding(holdings[2])}.${formatHolding(holdings[1])}.${formatHolding(holdings[0])}`;
