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

/** Anyone may hold a length that the calls deny. When the hands cannot all be as shown, the opponents are doubted first. */
const SURPRISE = { partner: 1e-6, opponent: 0.002 };
const UNSHOWN = Float64Array.from({ length: 14 }, (_, cards) => choose(13, cards) / choose(13, 3));

const [facing, left, right, enemy] = [0, 1, 2, 3].map(() => new Float64Array(14)) as [
  Float64Array,
  Float64Array,
  Float64Array,
  Float64Array,
];

/** Where each figure of a fit lies in a table, among those for one own length. */
export const Figure = { cards: 0, eight: 1, seven: 2, partnerShort: 3, ourValue: 4, theirValue: 5, count: 6 } as const;
const BLANK = Array.from({ length: 14 * Figure.count }, () => 0.5);

/** The row of a table for one own length. Copying its figures out would cost more than judgement's use of them. */
export class FitRow implements Fit {
  readonly #table: readonly number[];
  readonly #row: number;

  constructor(table: readonly number[], own: number) {
    this.#table = table;
    this.#row = own * Figure.count;
  }

  get cards(): number {
    return this.#table[this.#row + Figure.cards] as number;
  }

  get eight(): number {
    return this.#table[this.#row + Figure.eight] as number;
  }

  get seven(): number {
    return this.#table[this.#row + Figure.seven] as number;
  }

  get partnerShort(): number {
    return this.#table[this.#row + Figure.partnerShort] as number;
  }

  get ourValue(): number {
    return this.#table[this.#row + Figure.ourValue] as number;
  }

  get theirValue(): number {
    return this.#table[this.#row + Figure.theirValue] as number;
  }
}

/** For each length that the player might hold, shares the rest of a suit among the others, in keeping with what each has shown. */
export const fitTable = (suit: Suit, partner: Expectation, lho: Expectation, rho: Expectation): readonly number[] => {
  for (let cards = 0; cards < 14; cards++) {
    const unshown = UNSHOWN[cards] as number;
    facing[cards] = partner.evidence(suit, cards) + SURPRISE.partner * unshown;
    left[cards] = lho.evidence(suit, cards) + SURPRISE.opponent * unshown;
    right[cards] = rho.evidence(suit, cards) + SURPRISE.opponent * unshown;
    let weight = 0;
    for (let theirs = 0; theirs <= cards; theirs++)
      weight += (left[theirs] as number) * (right[cards - theirs] as number);
    enemy[cards] = weight;
  }
  const values = valuationFor(suit).fit;
  const table = BLANK.slice();
  for (let own = 0; own < 14; own++) {
    let total = 0,
      cards = 0,
      eight = 0,
      seven = 0,
      short = 0,
      ours = 0,
      theirs = 0;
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
    const row = own * Figure.count;
    table[row + Figure.cards] = cards / total;
    table[row + Figure.eight] = eight / total;
    table[row + Figure.seven] = seven / total;
    table[row + Figure.partnerShort] = short / total;
    table[row + Figure.ourValue] = ours / total;
    table[row + Figure.theirValue] = theirs / total;
  }
  return table;
};
