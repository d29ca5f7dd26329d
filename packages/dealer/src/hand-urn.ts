import { type BySuit, countCards, type HandSet, type Holding, holdingHcp, type Shape } from "@bidbox/core";
import { bySuit, hasCell, highCounts, lowCounts, MAX_HCP, SHAPES } from "@bidbox/core/internal";
import type { Cards } from "./pack.ts";
import { type Dice, Lottery } from "./random.ts";

const SUIT_POINTS = 11;

/** A suit's possible holdings, by length and then by high-card points. */
type Shelf = readonly (readonly (readonly Holding[])[])[];

const shelfFor = (held: Holding, free: Holding): Shelf => {
  const shelf = Array.from({ length: 14 }, () => Array.from({ length: SUIT_POINTS }, (): Holding[] => []));
  for (let extra = free; extra >= 0; extra = extra === 0 ? -1 : (extra - 1) & free)
    shelf[countCards(held | extra)]?.[holdingHcp(held | extra)]?.push(held | extra);
  return shelf;
};

/** Two suits taken together: for each total of points, the ways to share it between them. */
type Pairing = readonly Lottery<readonly [readonly Holding[], readonly Holding[]]>[];

const pairingOf = (first: Shelf[number], second: Shelf[number]): Pairing =>
  Array.from({ length: 2 * SUIT_POINTS - 1 }, (_, total) => {
    const splits = new Lottery<readonly [readonly Holding[], readonly Holding[]]>();
    for (const [points, holdings] of first.entries()) {
      const others = second[total - points] ?? [];
      splits.add([holdings, others], holdings.length * others.length);
    }
    return splits;
  });

/** The hands of one shape that a set allows. */
export interface Bin {
  readonly shape: Shape;
  readonly hands: number;
  /** Draws one of these hands uniformly. */
  readonly draw: (dice: Dice) => Cards;
}

/** Counts and draws the hands that one seat could be given from the free cards. */
export class HandUrn {
  private readonly shelves: BySuit<Shelf>;
  private readonly pairings = new Map<number, Pairing>();

  constructor(held: Cards, free: Cards) {
    this.shelves = bySuit((suit) => shelfFor(held[suit], free[suit]));
  }

  private pairing(shape: Shape, lower: 0 | 2): Pairing {
    const upper = lower === 0 ? 1 : 3;
    const key = (lower * 14 + shape[lower]) * 14 + shape[upper];
    const pairing =
      this.pairings.get(key) ??
      pairingOf(this.shelves[lower][shape[lower]] ?? [], this.shelves[upper][shape[upper]] ?? []);
    this.pairings.set(key, pairing);
    return pairing;
  }

  /** The set's hands, shape by shape. */
  bins(set: HandSet): readonly Bin[] {
    return SHAPES.flatMap((shape, index): readonly Bin[] => {
      if ((lowCounts(set, index) | highCounts(set, index)) === 0) return [];
      const [minors, majors] = [this.pairing(shape, 0), this.pairing(shape, 2)];
      const eachSplit = (visit: (minor: Pairing[number], major: Pairing[number]) => void): void => {
        for (let low = 0; low < minors.length; low++) {
          const minor = minors[low] as Pairing[number];
          for (let high = 0; minor.total > 0 && high < majors.length && low + high <= MAX_HCP; high++)
            if (hasCell(set, index, low + high)) visit(minor, majors[high] as Pairing[number]);
        }
      };
      let hands = 0;
      eachSplit((minor, major) => {
        hands += minor.total * major.total;
      });
      let splits: Lottery<readonly [Pairing[number], Pairing[number]]> | undefined;
      const draw = (dice: Dice): Cards => {
        if (!splits) {
          splits = new Lottery();
          eachSplit((minor, major) => splits?.add([minor, major], minor.total * major.total));
        }
        const [minor, major] = splits.pick(dice);
        const [clubs, diamonds] = minor.pick(dice);
        const [hearts, spades] = major.pick(dice);
        return [anyOf(dice, clubs), anyOf(dice, diamonds), anyOf(dice, hearts), anyOf(dice, spades)];
      };
      return hands === 0 ? [] : [{ shape, hands, draw }];
    });
  }
}

const anyOf = (dice: Dice, holdings: readonly Holding[]): Holding => holdings[dice.below(holdings.length)] as Holding;
