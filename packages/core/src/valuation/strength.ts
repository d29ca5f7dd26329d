import type { Hand } from "../bridge/hand.ts";
import { type Strain, strainName } from "../bridge/suit.ts";
import type { Constraint, Outline } from "../sets/constraint.ts";
import { type Draft, keepFrom } from "../sets/draft.ts";

/** Honour quality moves a hand by no more than this, so that a call still promises something. */
export const MOST_FOR_QUALITY = 2;
const ROUNDING = 1e-6;
const SLACK = { possible: -MOST_FOR_QUALITY - ROUNDING, certain: MOST_FOR_QUALITY + ROUNDING, typical: 0, usual: 0 };

/** How the side's points in one strain follow from the player's own hand. */
export interface Scale {
  readonly strain: Strain;
  readonly combined: (hand: Hand) => number;
  /** The side's points if the player had this shape and no high cards. */
  readonly forShape: (shape: number) => number;
  /** What each of the player's own high-card points adds. */
  readonly perHcp: number;
}

/** The hands with which the side's points reach a total. */
export class Strength implements Constraint {
  constructor(
    private readonly scale: Scale,
    private readonly total: number,
  ) {}

  test(hand: Hand): boolean {
    return this.scale.combined(hand) >= this.total;
  }

  settled(): undefined {
    return undefined;
  }

  narrow(draft: Draft, which: Outline): boolean {
    const { forShape, perHcp } = this.scale;
    const total = this.total + SLACK[which];
    return keepFrom(draft, (shape) => (total - forShape(shape)) / perHcp);
  }

  describe(): string {
    return `enough for ${Math.round(this.total)} points between us in ${strainName(this.scale.strain)}`;
  }
}
