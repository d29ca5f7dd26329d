import {
  Ace,
  and,
  anyHand,
  type Constraint,
  cardTest,
  countRank,
  hcp,
  King,
  noHand,
  Queen,
  type Suit,
  strainName,
} from "@bidbox/core";
/** One of the given numbers of key cards: the four aces and the king of trumps. */
export const keyCards = (trumps: Suit, counts: readonly number[]): Constraint =>
  counts.length === 0
    ? noHand
    : and(
        hcp(4 * Math.min(...counts) - 1),
        cardTest(`${counts.join(" or ")} key cards`, (hand) =>
          counts.includes(countRank(hand, Ace) + (hand.holdings[trumps] & King ? 1 : 0)),
        ),
      );

/** The asker's holdings that bring the side's key cards to at least a total. */
export const making = (trumps: Suit, total: number, shown: number): Constraint =>
  shown >= total
    ? anyHand
    : keyCards(
        trumps,
        [1, 2, 3, 4, 5].filter((own) => own + shown >= total),
      );

export const trumpQueen = (trumps: Suit): Constraint =>
  cardTest(`the queen of ${strainName(trumps)}`, (hand) => (hand.holdings[trumps] & Queen) !== 0);
