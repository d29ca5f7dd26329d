import type { Hand } from "../bridge/hand.ts";
import { SHAPES, type Shape } from "../bridge/shape.ts";
import { Notrump, type Strain, SUITS, type Suit, strainName } from "../bridge/suit.ts";
import { lazy } from "../lazy.ts";
import type { Constraint } from "../sets/constraint.ts";
import { type HandSet, handsBetween, MAX_HCP } from "../sets/hand-set.ts";
import type { Expectation } from "./expectation.ts";
import { type Fit, fitsIn } from "./fit.ts";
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

/** Honour quality moves a hand by no more than this, so that a call still promises something. */
const MOST_FOR_QUALITY = 2;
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

  const forShape = (shape: Shape, index: number, strain: Strain): number =>
    (shapeValues(strain)[index] as number) +
    partner.shapeValue(strain) +
    (strain === Notrump ? 0 : fit(strain, shape[strain]).ourValue);

  const forQuality = (hand: Hand, strain: Strain): number => {
    let value = honourValue(hand, strain);
    for (const suit of strain === Notrump ? [] : SUITS) {
      if (suit === strain) continue;
      const shortness = fit(suit, hand.lengths[suit]).partnerShort - USUAL_SHORTNESS;
      value += valuationFor(strain).waste * shortness * (wastablePoints(hand, suit) - 2);
    }
    return Math.max(-MOST_FOR_QUALITY, Math.min(MOST_FOR_QUALITY, value));
  };

  const combined = (hand: Hand, strain: Strain): number =>
    combinedHcp(hand.hcp) + forShape(hand.lengths, hand.shapeIndex, strain) + forQuality(hand, strain);

  const shapeWorth: (readonly number[])[] = [];
  const handsReaching = (strain: Strain, total: number): HandSet => {
    const worth = (shapeWorth[strain] ??= SHAPES.map((shape, index) => forShape(shape, index, strain)));
    return handsBetween(
      (_, index) => (total - baseHcp - (worth[index] as number)) / (1 - share),
      () => MAX_HCP,
    );
  };

  const slack = { possible: -MOST_FOR_QUALITY - 1e-6, certain: MOST_FOR_QUALITY + 1e-6, typical: 0, usual: 0 };

  return {
    fit,
    lengthForFit: (suit) => {
      let own = 0;
      while (own < 8 && fit(suit, own).eight < LIKELY_FIT) own++;
      return own;
    },
    combinedHcp,
    combined,
    reaches: (strain, total) => ({
      test: (hand) => combined(hand, strain) >= total,
      outline: (which) => handsReaching(strain, total + slack[which]),
      exact: false,
      describe: () => `enough for ${Math.round(total)} points between us in ${strainName(strain)}`,
    }),
    ourTricks: (hand, strain) => tricksForPoints(strain, combined(hand, strain)),
    theirTricks: (hand, strain) => {
      const forFit = strain === Notrump ? 0 : fit(strain, hand.lengths[strain]).theirValue;
      const forShapes = lho.shapeValue(strain) + rho.shapeValue(strain);
      return tricksForPoints(strain, 40 - combinedHcp(hand.hcp) + forShapes + forFit + defenceValue(hand, strain));
    },
  };
};
