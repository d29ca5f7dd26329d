import * as b from "@bidbox/core";
import { failure } from "@bidbox/core/internal";
import { right } from "fp-ts/lib/Either.js";

/** A card. Its rank is its bit in a holding, from 0 for the two to 12 for the ace. */
export interface Card {
  readonly suit: b.Suit;
  readonly rank: number;
}

/** A point in the play. */
export interface Position {
  /** The cards that each seat still holds, clubs first. */
  readonly holdings: Readonly<Record<b.Seat, b.BySuit<b.Holding>>>;
  readonly strain: b.Strain;
  /** Who leads to this trick, and the cards played to it so far. */
  readonly leader: b.Seat;
  readonly trick?: readonly Card[] | undefined;
}

const [SUIT_LETTERS, RANK_LETTERS] = ["CDHS", "23456789TJQKA"];

/** "S4". */
export const formatCard = ({ suit, rank }: Card): string => SUIT_LETTERS.charAt(suit) + RANK_LETTERS.charAt(rank);

/** The position before the opening lead. */
export const openingPosition = ({ N, E, S, W }: b.Deal, declarer: b.Seat, strain: b.Strain): Position => ({
  holdings: { N: N.holdings, E: E.holdings, S: S.holdings, W: W.holdings },
  strain,
  leader: b.seatAfter(declarer, 1),
});

/** The sixteen holdings as they were when the trick began, from North's clubs on, if play could have come to this. */
export const holdingsBefore = ({ holdings, leader, trick = [] }: Position): b.Result<readonly number[]> => {
  const all = b.SEATS.flatMap((seat) => holdings[seat]);
  const everyCard = (suit: b.Suit): readonly number[] => all.filter((_, place) => place % 4 === suit);
  for (const [turn, card] of trick.entries()) {
    const seat = b.seatAfter(leader, turn);
    const led = trick[0]?.suit ?? card.suit;
    if (card.suit !== led && holdings[seat][led] !== 0)
      return failure("bad-deal", `${b.seatName(seat)} played ${formatCard(card)}, but could follow suit`);
    if (everyCard(card.suit).some((holding) => holding & (1 << card.rank)))
      return failure("bad-deal", `${formatCard(card)} is both played to the trick and still held`);
    const place = 4 * b.SEATS.indexOf(seat) + card.suit;
    all[place] = (all[place] as number) | (1 << card.rank);
  }
  const isShared = (suit: b.Suit): boolean =>
    everyCard(suit).reduce((sum, holding) => sum + holding) !==
    everyCard(suit).reduce((union, holding) => union | holding);
  const shared = b.SUITS.find(isShared);
  if (shared !== undefined) return failure("bad-deal", `two hands hold the same card in ${b.strainName(shared)}`);
  const sizes = b.SEATS.map((_, seat) =>
    all.slice(4 * seat, 4 * seat + 4).reduce((sum, holding) => sum + b.countCards(holding), 0),
  );
  return sizes.every((size) => size === sizes[0] && size > 0)
    ? right(all)
    : failure("bad-deal", `each hand must have begun the trick with as many cards, and they had ${sizes.join(", ")}`);
};
