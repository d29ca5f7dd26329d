import { type Call, type HandSet, type Outline, Pass, type Rule, type Shown } from "@bidbox/core";
import {
  difference,
  expectationOf,
  intersection,
  isEmpty,
  lazy,
  NO_HANDS,
  realHands,
  summarise,
  union,
} from "@bidbox/core/internal";

const shownFrom = (findHands: () => HandSet, findLikely: (hands: () => HandSet) => HandSet): Shown => {
  const hands = lazy(findHands);
  const likelyHands = lazy(() => findLikely(hands));
  return {
    hands,
    likelyHands,
    promised: lazy(() => summarise(hands())),
    expected: lazy(() => expectationOf(likelyHands())),
  };
};

/** A hand that has not yet called. */
export const NOTHING_SHOWN: Shown = shownFrom(realHands, realHands);

const choosing = ({ shows, terms }: Rule, within: HandSet, which: Outline): HandSet => {
  const showing = intersection(within, shows.outline(which));
  return terms.when && showing !== NO_HANDS ? intersection(showing, terms.when.outline(which)) : showing;
};

/** For each rule with the call, the hands it takes once the rules preferred to it have taken theirs. */
export const sharesOf = (
  rules: readonly Rule[],
  call: Call,
  start: HandSet,
  mode: "sound" | "likely",
): readonly (readonly [Rule, HandSet])[] => {
  const shares: (readonly [Rule, HandSet])[] = [];
  let left = start;
  for (const each of rules.slice(0, rules.findLastIndex((rule) => rule.call === call) + 1)) {
    if (left === NO_HANDS) break;
    if (each.call !== call) left = difference(left, choosing(each, left, mode === "sound" ? "certain" : "usual"));
    else if (mode === "sound") shares.push([each, intersection(left, each.shows.outline("possible"))]);
    else shares.push([each, choosing(each, left, "typical")]);
  }
  return shares;
};

const firstNotEmpty = (candidates: readonly (() => HandSet)[], otherwise: () => HandSet): HandSet => {
  for (const candidate of candidates) {
    const set = candidate();
    if (!isEmpty(set)) return set;
  }
  return otherwise();
};

/**
 * What a hand has shown after one more call: the call's own promise, less the hands that would have preferred another.
 * A call that contradicts the earlier ones replaces them; a pass that does is ignored.
 */
export const shownAfter = (before: Shown, rules: readonly Rule[], call: Call): Shown => {
  const own = (): readonly Rule[] => rules.filter((rule) => rule.call === call);
  const taken = (among: readonly Rule[], start: HandSet, mode: "sound" | "likely"): HandSet =>
    sharesOf(among, call, start, mode).reduce((all, [, share]) => union(all, share), NO_HANDS);
  const readings = (start: () => HandSet, mode: "sound" | "likely"): readonly (() => HandSet)[] => [
    () => taken(rules, start(), mode),
    () => taken(own(), start(), mode),
  ];
  return shownFrom(
    () =>
      firstNotEmpty(
        [...readings(before.hands, "sound"), ...(call === Pass ? [] : readings(realHands, "sound"))],
        before.hands,
      ),
    (hands) => firstNotEmpty([...readings(before.likelyHands, "likely"), () => taken(own(), hands(), "likely")], hands),
  );
};
