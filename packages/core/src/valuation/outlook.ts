import type { Hand } from "../bridge/hand.ts";
import { Notrump, type Strain, type Suit } from "../bridge/suit.ts";
import { lazy } from "../lazy.ts";
import type { Constraint, Scale } from "../sets/clause.ts";
import { MOST_FOR_QUALITY, reaching } from "../sets/strength.ts";
import { Corrector, handInputs, type Others, PLACES } from "./corrections.ts";
import { type Expectation, PACK_HCP } from "./expectation.ts";
import { Figure, type Fit, FitRow, fitTable } from "./fit.ts";
import { CORRECTION_WEIGHTS } from "./fitted-corrections.ts";
import { defenceValue, honourValue, pointsForMeanTricks, shapeValues, tricksForPoints } from "./value.ts";

/** The side's prospects, for any hand that the player to call might hold. */
export interface Outlook {
  /** How a suit lies, given the player's own length in it. */
  fit(suit: Suit, own: number): Fit;
  /** The fewest cards with which an eight-card fit is likely. */
  lengthForFit(suit: Suit): number;
  /** The side's expected high-card points, given the player's own. */
  combinedHcp(own: number): number;
  /** The side's expected points in a strain: high cards, shape, fit and honour quality. */
  combined(hand: Hand, strain: Strain): number;
  /** The hands with which `combined` reaches a figure. */
  reaches(strain: Strain, total: number): Constraint;
  ourTricks(hand: Hand, strain: Strain): number;
  theirTricks(hand: Hand, strain: Strain): number;
}

const LIKELY_FIT = 0.7;
const LEAST_VARIANCE = 0.3;
const BLANK = Array.from({ length: 14 }, () => 0.5);

const correctionWeights = lazy(() =>
  Float32Array.from({ length: PLACES.count }, (_, place) => (CORRECTION_WEIGHTS[place] ?? 0) / 1000),
);

/** Both sides' tricks in one strain. */
export type TrickCounts = readonly [ours: number, theirs: number];

class StrainScale implements Scale {
  readonly byLength = BLANK.slice();
  /** Every rule asks about the same hand in turn. */
  #lastHand: Hand | undefined = undefined;
  #lastCounts: TrickCounts = [0, 0];

  constructor(
    private readonly outlook: Prospects,
    readonly strain: Strain,
    readonly perHcp: number,
    base: number,
  ) {
    if (strain === Notrump) this.byLength[0] = base;
    else for (let own = 0; own < 14; own++) this.byLength[own] = base + outlook.fit(strain, own).ourValue;
  }

  shapeValues(): Readonly<Float64Array> {
    return shapeValues(this.strain);
  }

  byShapeAndHcp(hand: Hand): number {
    const { strain } = this;
    const trumps = strain === Notrump ? 0 : hand.lengths[strain];
    return (
      (shapeValues(strain)[hand.shapeIndex] as number) + (this.byLength[trumps] as number) + hand.hcp * this.perHcp
    );
  }

  counts(hand: Hand): TrickCounts {
    if (hand !== this.#lastHand) this.#lastCounts = this.outlook.corrected(hand, this.strain);
    this.#lastHand = hand;
    return this.#lastCounts;
  }

  combined(hand: Hand): number {
    const plain = this.byShapeAndHcp(hand);
    const quality = pointsForMeanTricks(this.strain, this.counts(hand)[0]) - plain;
    return plain + Math.max(-MOST_FOR_QUALITY, Math.min(MOST_FOR_QUALITY, quality));
  }

  reaches(hand: Hand, total: number): boolean {
    const spare = this.byShapeAndHcp(hand) - total;
    return Math.abs(spare) > MOST_FOR_QUALITY ? spare > 0 : this.combined(hand) >= total;
  }
}

/** An outlook, with the steps of its estimates laid open for fitting. */
export class Prospects implements Outlook {
  readonly #fits: (readonly number[] | undefined)[] = [undefined, undefined, undefined, undefined];
  readonly #scales: (StrainScale | undefined)[] = [undefined, undefined, undefined, undefined, undefined];
  #corrector: Corrector | undefined;

  constructor(
    private readonly partner: Expectation,
    private readonly lho: Expectation,
    private readonly rho: Expectation,
    private readonly baseHcp: number,
    private readonly perHcp: number,
  ) {}

  get others(): Others {
    return [this.partner, this.lho, this.rho];
  }

  fit(suit: Suit, own: number): Fit {
    return new FitRow(this.#fits[suit] ?? this.tabulate(suit), own);
  }

  lengthForFit(suit: Suit): number {
    const table = this.#fits[suit] ?? this.tabulate(suit);
    let own = 0;
    while (own < 8 && (table[own * Figure.count + Figure.eight] as number) < LIKELY_FIT) own++;
    return own;
  }

  combinedHcp(own: number): number {
    return Math.max(own, Math.min(PACK_HCP, this.baseHcp + own * this.perHcp));
  }

  combined(hand: Hand, strain: Strain): number {
    return this.#scaleFor(strain).combined(hand);
  }

  reaches(strain: Strain, total: number): Constraint {
    return reaching(this.#scaleFor(strain), total);
  }

  ourTricks(hand: Hand, strain: Strain): number {
    return this.#scaleFor(strain).counts(hand)[0];
  }

  theirTricks(hand: Hand, strain: Strain): number {
    return this.#scaleFor(strain).counts(hand)[1];
  }

  /** The tricks that each side's points are worth. */
  byPoints(hand: Hand, strain: Strain): TrickCounts {
    const ours = this.#scaleFor(strain).byShapeAndHcp(hand) + honourValue(hand, strain);
    const forFit = strain === Notrump ? 0 : this.fit(strain, hand.lengths[strain]).theirValue;
    const forShapes = this.lho.shapeValue(strain) + this.rho.shapeValue(strain);
    const theirs = PACK_HCP - this.combinedHcp(hand.hcp) + forShapes + forFit + defenceValue(hand, strain);
    return [tricksForPoints(strain, ours), tricksForPoints(strain, theirs)];
  }

  corrected(hand: Hand, strain: Strain): TrickCounts {
    const { 0: ours, 1: theirs } = this.byPoints(hand, strain);
    this.#corrector ??= new Corrector(correctionWeights(), this.others, (suit, own) => this.fit(suit, own));
    const changes = this.#corrector.correct(hand, strain, handInputs(hand, this.combinedHcp(hand.hcp), ours, theirs));
    return [ours + changes[0], theirs + changes[1]];
  }

  private tabulate(suit: Suit): readonly number[] {
    return (this.#fits[suit] = fitTable(suit, this.partner, this.lho, this.rho));
  }

  #scaleFor(strain: Strain): StrainScale {
    return (this.#scales[strain] ??= new StrainScale(
      this,
      strain,
      this.perHcp,
      this.baseHcp + this.partner.shapeValue(strain),
    ));
  }
}

/** Works out the prospects from what the other three hands are expected to hold. */
export const outlookFrom = (partner: Expectation, lho: Expectation, rho: Expectation): Outlook => {
  // Points unaccounted for go to each hand in proportion to our doubt about it.
  const share = partner.hcpVariance / (partner.hcpVariance + lho.hcpVariance + rho.hcpVariance + LEAST_VARIANCE);
  const baseHcp = partner.hcp + share * (PACK_HCP - partner.hcp - lho.hcp - rho.hcp);
  return Object.freeze(new Prospects(partner, lho, rho, baseHcp, 1 - share));
};
