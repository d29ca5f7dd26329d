// The points that a call agrees on: the figures in its rule, closed where another call or an earlier one sets a limit.
import * as b from "@bidbox/core";
import { approximate, centralRanges, formatRange, isEmpty, type Unit } from "@bidbox/core/internal";
import { type Alternative, type Count, NO_CEILING, unitOf } from "./card-alternatives.ts";

export const HCP = unitOf(b.hcp(0));
const ANY_STRENGTH: b.Range = [0, NO_CEILING];

/** A ceiling that lies further than this above the usual hands is that of a few freaks, and no agreement. */
const TAIL = [0, 1, 2];
/** A hand that may hold so much is unlimited. */
const UNLIMITED = 27;
/** A floor that a rule does not declare is told only of a range as narrow as this. */
const NARROW = 3;
/** Where a rule wants this many more total points than high cards, the total is its real demand. */
const MOSTLY_LENGTH = 3;

export const rangeIn = ({ counts }: Alternative, unit: Unit): b.Range =>
  counts.find((count) => count.unit === unit)?.range ?? ANY_STRENGTH;

export const spanOf = (ranges: readonly b.Range[]): b.Range => [
  Math.min(...ranges.map(([min]) => min)),
  Math.max(...ranges.map(([, max]) => max)),
];

/** The count by which players know a kind of hand: a raise's own, or else high cards. */
export const mainCount = (kind: Alternative): Count => {
  const range = rangeIn(kind, HCP);
  const isMain = ({ unit, range: [min] }: Count): boolean =>
    min > 0 &&
    (unit.isForRaising ||
      (unit !== HCP && range[0] === 0) ||
      (min >= range[0] + MOSTLY_LENGTH && range[1] === NO_CEILING));
  return kind.counts.find(isMain) ?? { unit: HCP, range };
};

/** The limits of several kinds of hand together, in a count of distribution if all have it or it gives a higher floor. */
export const countOfAll = (kinds: readonly Alternative[]): Count => {
  const limitsIn = (unit: Unit): Count => ({
    unit,
    // Distribution only adds to the high cards.
    range: spanOf(
      kinds.map((kind) => [Math.max(rangeIn(kind, unit)[0], rangeIn(kind, HCP)[0]), rangeIn(kind, unit)[1]]),
    ),
  });
  const plain = limitsIn(HCP);
  const declared = kinds.flatMap(({ counts }) => counts.map(({ unit }) => limitsIn(unit)));
  const isShared = ({ unit }: Count): boolean => unit !== HCP && kinds.every((kind) => rangeIn(kind, unit)[0] > 0);
  return declared.find(isShared) ?? declared.find(({ range: [min] }) => min > plain.range[0]) ?? plain;
};

/** A count with each end drawn in to where some hands stop, if they stop short rather than thin out. */
export const closed = ({ unit, range: [min, max] }: Count, hands: b.HandSet): Count => {
  const [low, high] = centralRanges(hands, unit.bonus?.()).hcp;
  const hasNone = (count: b.Constraint): boolean => isEmpty(approximate(count, "possible", hands));
  // Distribution spreads a hand's points, so that only a narrow range of them has a real top.
  const highest = Math.min(max, unit === HCP ? UNLIMITED : low + NARROW + 1);
  const ceiling =
    TAIL.map((step) => high + step).find((limit) => limit < highest && hasNone(unit.between(limit + 1))) ?? max;
  const hasFloor = low > min && (min > 0 || ceiling - low <= NARROW) && hasNone(unit.between(0, low - 1));
  return { unit, range: [hasFloor ? low : min, ceiling] };
};

export const isUnlimited = ({ range: [min, max] }: Count): boolean => min === 0 && max >= NO_CEILING;

/** "6–10 dummy points", or "up to 10 HCP" of a hand that has a floor elsewhere. */
export const countPhrase = ({ unit, range }: Count, hasFloor = false): string => {
  const name = unit.between(0).describe().replace(/^\S+ /, "");
  return `${range[0] === 0 && hasFloor ? `up to ${range[1]}` : formatRange(range, NO_CEILING)} ${name}`;
};
