import { type Call, contains, type Hand, type Range, SUITS } from "@bidbox/core";
import { meetsWithin, SHADE } from "@bidbox/core/internal";
import type { RankedRule } from "../meanings/ranked-rule.ts";
import type { Position } from "../positions/position.ts";

const outside = (value: number, { 0: low, 1: high }: Range): number => Math.max(0, low - value, value - high);

/** Whether a hand has what a rule shows, to within a point. */
export const nearlyFits = ({ shows, rule }: RankedRule, hand: Hand): boolean =>
  !rule.terms.explainsOnly && meetsWithin(shows, hand, SHADE.slight);

/** Whether a hand may make a call without misleading partner. */
export const fitsMeaning = (position: Position, hand: Hand, call: Call): boolean => {
  if (!position.meanings.rules.some((each) => each.call === call && nearlyFits(each, hand))) return false;
  const made = position.read(call);
  const { hcp, lengths } = made.likely.central;
  return (
    outside(hand.hcp, hcp) <= SHADE.slight &&
    SUITS.every((suit) => outside(hand.lengths[suit], lengths[suit]) === 0) &&
    contains(made.promised.set, hand) &&
    made.isSystemic
  );
};
