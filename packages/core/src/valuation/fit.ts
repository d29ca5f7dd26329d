import type { Suit } from "../bridge/suit.ts";
import { choose } from "../sets/census.ts";
import type { Expectation } from "./expectation.ts";
import { valuationFor } from "./value.ts";

/** How one suit probably lies, seen from a hand that holds a given number of its cards. */
export interface Fit {
  /** Our side's expected cards in the suit. */
  readonly cards: number;
  /** The chance that we have eight or more. */
  readonly eight: number;
  /** The chance that we have seven or more. */
  readonly seven: number;
  /** The chance that partner has a singleton or void. */
  readonly partnerShort: number;
  /** What the fit is worth, in points, if we play in the suit. */
  readonly ourValue: number;
  /** What theirs is worth if they do. */
  readonly theirValue: number;
}

const WAYS_OUTSIDE = Array.from({ length: 14 }, (_, cards) => choose(39, 13 - cards) / choose(39, 10));

/** Opponents can surprise us, so no length is quite impossible for them. */
const SURPRISE = 1e-4;
const UNSHOWN = WAYS_OUTSIDE.map((_, cards) => choose(13, cards) / choose(13, 3));

const evidence = (player: Expectation, suit: Suit, surprise: number): readonly number[] =>
  player.lengthChances[suit].map(
    (chance, cards) => chance / (WAYS_OUTSIDE[cards] ?? 1) + surprise * (UNSHOWN[cards] ?? 0),
  );

/** Shares the rest of a suit among the other three hands, in keeping with what each has shown. */
export const fitsIn = (
  suit: Suit,
  partner: Expectation,
  lho: Expectation,
  rho: Expectation,
): ((own: number) => Fit) => {
  const facing = evidence(partner, suit, SURPRISE ** 2);
  const left = evidence(lho, suit, SURPRISE);
  const right = evidence(rho, suit, SURPRISE);
  const enemy = left.map((_, total) => {
    let weight = 0;
    for (let cards = 0; cards <= total; cards++) weight += (left[cards] as number) * (right[total - cards] as number);
    return weight;
  });
  const values = valuationFor(suit).fit;
  const known: Fit[] = [];
  const work = (own: number): Fit => {
    let [total, cards, eight, seven, short, ours, theirs] = [0, 0, 0, 0, 0, 0, 0];
    for (let trumps = own; trumps <= 13; trumps++) {
      const weight = (facing[trumps - own] as number) * (enemy[13 - trumps] as number);
      total += weight;
      cards += weight * trumps;
      if (trumps >= 8) eight += weight;
      if (trumps >= 7) seven += weight;
      if (trumps - own <= 1) short += weight;
      ours += weight * (values[trumps] as number);
      theirs += weight * (values[13 - trumps] as number);
    }
    return {
      cards: cards / total,
      eight: eight / total,
      seven: seven / total,
      partnerShort: short / total,
      ourValue: ours / total,
      theirValue: theirs / total,
    };
  };
  return (own) => (known[own] ??= work(own));
};
