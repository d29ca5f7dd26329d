import type { Hand } from "../bridge/hand.ts";
import { ALL_LENGTHS, suitLengths } from "../bridge/shape.ts";
import { Notrump, type Strain, SUITS, type Suit } from "../bridge/suit.ts";
import { lazy } from "../lazy.ts";
import type { Constraint } from "../sets/constraint.ts";
import type { Expectation } from "./expectation.ts";
import { type Fit, fitsIn } from "./fit.ts";
import { MOST_FOR_QUALITY, type Scale, Strength } from "./strength.ts";
import { wastablePoints } from "./terms.ts";
import { defenceValue, honourValue, shapeValues, tricksForPoints, valuationFor } from "./value.ts";

/** The side's prospects, for any hand that the player to call might hold. */
export interface Outlook {
  /** How a suit lies, given the player's own length in it. */
  readonly fit: (suit: Suit, own: number) => Fit;
  /** The fewest cards with which an eight-card fit is likely. */
  readonly lengthForFit: (suit: Suit) => number;
  /** The side's expected high-card points, given the player's own. */
  readonly combinedHcp: (own: number) => number;
  /** The side's expected points in a strain: high cards, shape, fit and honour quality. */
  readonly combined: (hand: Hand, strain: Strain) => number;
  /** The hands with which `combined` reaches a figure. */
  readonly reaches: (strain: Strain, total: number) => Constraint;
  readonly ourTricks: (hand: Hand, strain: Strain) => number;
  readonly theirTricks: (hand: Hand, strain: Strain) => number;
}

const LIKELY_FIT = 0.7;
/** How often a hand about which nothing is known is short in a given suit. */
const USUAL_SHORTNESS = 0.09;
const LEAST_VARIANCE = 0.3;

/** Works out the prospects from what the other three hands are expected to hold. */
export const outlookFrom = (partner: Expectation, lho: Expectation, rho: Expectation): Outlook => {
  const fits = SUITS.map((suit) => lazy(() => fitsIn(suit, partner, lho, rho)));
  const fit = (suit: Suit, own: number): Fit => (fits[suit] as () => (own: number) => Fit)()(own);

  // Points unaccounted for go to each hand in proportion to our doubt about it.
  const share = partner.hcpVariance / (partner.hcpVariance + lho.hcpVariance + rho.hcpVariance + LEAST_VARIANCE);
  const baseHcp = partner.hcp + share * (40 - partner.hcp - lho.hcp - rho.hcp);
  const combinedHcp = (own: number): number => baseHcp + own * (1 - share);

  const forQuality = (hand: Hand, strain: Strain): number => {
    let value = honourValue(hand, strain);
    for (const suit of strain === Notrump ? [] : SUITS) {
      if (suit === strain) continue;
      const shortness = fit(suit, hand.lengths[suit]).partnerShort - USUAL_SHORTNESS;
      value += valuationFor(strain).waste * shortness * (wastablePoints(hand, suit) - 2);
    }
    return Math.max(-MOST_FOR_QUALITY, Math.min(MOST_FOR_QUALITY, value));
  };

  const scaleFor = (strain: Strain): Scale => {
    const values = shapeValues(strain);
    const lengths = suitLengths(strain);
    const base = baseHcp + partner.shapeValue(strain);
    const byLength = ALL_LENGTHS.map((own) => base + (strain === Notrump ? 0 : fit(strain, own).ourValue));
    const forShape = (shape: number): number =>
      (values[shape] as number) + (byLength[lengths[shape] as number] as number);
    // Every rule asks about the same hand in turn.
    let last: { readonly hand: Hand; readonly total: number } | undefined;
    const combined = (hand: Hand): number => {
      if (last?.hand !== hand)
        last = { hand, total: forShape(hand.shapeIndex) + hand.hcp * (1 - share) + forQuality(hand, strain) };
      return last.total;
    };
    return { strain, combined, forShape, perHcp: 1 - share };
  };
  const scales: Scale[] = [];
  const scale = (strain: Strain): Scale => (scales[strain] ??= scaleFor(strain));
  const combined = (hand: Hand, strain: Strain): number => scale(strain).combined(hand);

  return {
    fit,
    lengthForFit: (suit) => {
      let own = 0;
      while (own < 8 && fit(suit, own).eight < LIKELY_FIT) own++;
      return own;
    },
    combinedHcp,
    combined,
    reaches: (strain, total) => new Strength(scale(strain), total),
    ourTricks: (hand, strain) => tricksForPoints(strain, combined(hand, strain)),
    theirTricks: (hand, strain) => {
      const forFit = strain === Notrump ? 0 : fit(strain, hand.lengths[strain]).theirValue;
      const forShapes = lho.shapeValue(strain) + rho.shapeValue(strain);
      return tricksForPoints(strain, 40 - combinedHcp(hand.hcp) + forShapes + forFit + defenceValue(hand, strain));
    },
  };
};
