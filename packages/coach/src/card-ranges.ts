// A call's strength as players put it: one range, and what a hand outside it must have instead.
import * as b from "@bidbox/core";
import { approximate, expectationOf, isEmpty, type Summary } from "@bidbox/core/internal";
import { groupBy } from "fp-ts/lib/ReadonlyNonEmptyArray.js";
import { type Alternative, type Count, handsCounting, handsOf, NO_CEILING, sharedTests } from "./card-alternatives.ts";
import { longSuitPhrases, shapePhrases } from "./card-shape.ts";
import { closed, countOfAll, countPhrase, HCP, isUnlimited, mainCount, rangeIn, spanOf } from "./card-strength.ts";

/** A list of more lengths than this is cut down to its short suits. */
const MOST_LENGTHS = 2;
/** A row has room for this many on one side of its range. */
const MOST_OUTLIERS = 3;
/** Weaker hands set the range if there are this many for each of the commonest kind. */
const SHARE_TO_LEAD = 0.25;

/** A ceiling that only the other calls set, on a hand with no floor, is told if it keeps the hand below an opening. */
const WEAK = 11;

export const within = (hands: b.HandSet, kinds: readonly Alternative[], also = b.anyHand): b.HandSet =>
  approximate(b.and(b.or(...kinds.map(handsOf)), also), "possible", hands);

const below = ({ unit, range: [min] }: Count): b.Constraint => (min > 0 ? unit.between(0, min - 1) : b.noHand);
const above = ({ unit, range: [, max] }: Count): b.Constraint => (max < NO_CEILING ? unit.between(max + 1) : b.noHand);

/** The range of the commonest hands that need no particular honours. */
const mainRange = (kinds: readonly Alternative[], hands: b.HandSet): Count => {
  const fewestTests = Math.min(...kinds.map(({ tests }) => tests.length));
  const plain = kinds.filter(({ tests }) => tests.length === fewestTests);
  const counts = [...new Map(plain.map(mainCount).map((count) => [countPhrase(count), count])).values()];
  if (counts.length === 1) return counts[0] as Count;
  const commonest = (among: b.Constraint): { readonly count: Count; readonly size: number } =>
    counts
      .map((count) => {
        const set = within(
          hands,
          plain.filter((kind) => countPhrase(mainCount(kind)) === countPhrase(count)),
          among,
        );
        return { count, size: isEmpty(set) ? 0 : expectationOf(set).hands };
      })
      .reduce((best, each) => (each.size > best.size ? each : best));
  const first = commonest(b.anyHand);
  const weaker = commonest(below(first.count));
  return (weaker.size >= SHARE_TO_LEAD * first.size ? weaker : first).count;
};

/** The kinds of hand that lie to one side of the main range, and what they have to make up for it. */
interface Outlier {
  readonly count: Count;
  readonly extras: readonly string[];
}

const outlierOf = (kinds: readonly Alternative[], all: readonly Alternative[], known: Summary): Outlier => {
  const beyond = (phrases: (some: readonly Alternative[]) => readonly string[]): readonly string[] => {
    const common = phrases(all);
    return phrases(kinds).filter((phrase) => !common.includes(phrase));
  };
  const shape = beyond((some) => shapePhrases(some, known));
  const telling = shape.length > MOST_LENGTHS ? shape.filter((phrase) => /^(0|no )/.test(phrase)) : shape;
  const extras = [beyond(sharedTests), telling].find(({ length }) => length > 0) ?? beyond(longSuitPhrases);
  return { count: countOfAll(kinds), extras };
};

/** The main range, and then the outliers. One that needs nothing special only widens the range. */
export const rangesOf = (
  kinds: readonly Alternative[],
  hands: b.HandSet,
  known: Summary,
): readonly (readonly string[])[] => {
  const main = mainRange(kinds, hands);
  const adjoins = ({ unit, range: [min, max] }: Count): boolean =>
    unit === main.unit && min <= main.range[1] + 1 && max >= main.range[0] - 1;
  const widens = ({ count, extras }: Outlier): boolean => extras.length === 0 && (isUnlimited(count) || adjoins(count));
  const outliersAmong = (some: readonly Alternative[]): readonly Outlier[] => {
    if (some.length === 0) return [];
    const whole = outlierOf(some, kinds, known);
    // Hands that need playing tricks or honours must not pull the whole range down with them.
    const byTests = Object.values(groupBy((kind: Alternative) => JSON.stringify(sharedTests([kind])))(some));
    return widens(whole) && byTests.length <= MOST_OUTLIERS
      ? byTests.map((part) => outlierOf(part, kinds, known))
      : [whole];
  };
  const outliers = (kinds.length > 1 ? [below(main), above(main)] : []).flatMap((side) =>
    outliersAmong(kinds.filter((kind) => !isEmpty(within(hands, [kind], side)))),
  );
  const declared = { ...main, range: spanOf([main.range, ...outliers.filter(widens).map(({ count }) => count.range)]) };
  const count = closed(declared, within(hands, kinds, handsCounting(declared)));
  const isNews = count.unit !== HCP || count.range[0] > known.hcp[0] || count.range[1] < known.hcp[1];
  const hasFloor = known.hcp[0] > 0;
  if (isUnlimited(count) || !isNews || (isUnlimited(declared) && !hasFloor && count.range[1] > WEAK)) return [];
  const [, mostHcp] = spanOf(kinds.map((kind) => rangeIn(kind, HCP)));
  const isCapped = count.range[1] === NO_CEILING && mostHcp < known.hcp[1];
  const phrasesOf = ({ count: its, extras }: Outlier): readonly string[] => {
    const [min, max] = its.range;
    // The main range has already given the ceiling of a lighter hand.
    const isLighter = its.unit === count.unit && min < count.range[0] && max >= count.range[1];
    if (!isLighter) return [countPhrase(its, hasFloor), ...extras];
    return [min === 0 ? "less" : countPhrase({ ...its, range: [min, NO_CEILING] }), ...extras];
  };
  const others = outliers.filter((outlier) => !widens(outlier)).map(phrasesOf);
  return [
    [countPhrase(count, hasFloor), ...(isCapped ? [countPhrase({ unit: HCP, range: [0, mostHcp] }, true)] : [])],
    ...new Map(others.map((phrases) => [phrases.join(), phrases])).values(),
  ];
};
