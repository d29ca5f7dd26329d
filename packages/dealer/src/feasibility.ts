import {
  type BidboxError,
  formatHolding,
  type HandSet,
  type Result,
  SEATS,
  type Seat,
  SUITS,
  type Summary,
  seatName,
  strainName,
  strainSymbol,
} from "@bidbox/core";
import { failure, summarise } from "@bidbox/core/internal";
import { right } from "fp-ts/lib/Either.js";
import { type Predeal, sizeOf } from "./pack.ts";

const NO_SUCH_DEAL = "no such deal: ";

export const impossible = (reason: string): Result<never> => failure("impossible", NO_SUCH_DEAL + reason);

export const reasonIn = ({ message }: BidboxError): string => message.replace(NO_SUCH_DEAL, "");

/** Refuses a card given to two seats, or too many given to one. */
export const checkPredeal = (predeal: Predeal): Result<Predeal> => {
  for (const [index, seat] of SEATS.entries()) {
    const cards = predeal[seat];
    if (!cards) continue;
    if (sizeOf(cards) > 13) return impossible(`${seatName(seat)} is given ${sizeOf(cards)} cards`);
    for (const other of SEATS.slice(index + 1))
      for (const suit of SUITS) {
        const shared = cards[suit] & (predeal[other]?.[suit] ?? 0);
        if (shared)
          return impossible(
            `${seatName(seat)} and ${seatName(other)} are both given ${strainSymbol(suit)}${formatHolding(shared).charAt(0)}`,
          );
      }
  }
  return right(predeal);
};

export const listed = (items: readonly string[]): string =>
  items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;

/** Why four hands within these sets cannot add up to one pack, if their bounds show it. */
export const shortage = (sets: Readonly<Record<Seat, HandSet>>): string | undefined => {
  const summaries = SEATS.map((seat) => [seatName(seat), summarise(sets[seat])] as const);
  const check = (
    whole: number,
    unit: string,
    rangeOf: (summary: Summary) => readonly [number, number],
  ): string | undefined => {
    const ranges = summaries.map(([name, summary]) => ({ name, min: rangeOf(summary)[0], max: rangeOf(summary)[1] }));
    if (ranges.reduce((sum, { min }) => sum + min, 0) > whole)
      return `${listed(ranges.filter(({ min }) => min > 0).map(({ name, min }) => `${name} ${min}+`))} need more than ${whole} ${unit}`;
    if (ranges.reduce((sum, { max }) => sum + max, 0) < whole)
      return `${listed(ranges.map(({ name, max }) => `${name} at most ${max}`))} cannot hold all ${whole} ${unit}`;
    return undefined;
  };
  return [
    check(40, "HCP", ({ hcp }) => hcp),
    ...SUITS.map((suit) => check(13, strainName(suit), ({ lengths }) => lengths[suit])),
  ].find(Boolean);
};
