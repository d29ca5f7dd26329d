import {
  and,
  type Call,
  type Constraint,
  type Expectation,
  type HandSet,
  Pass,
  type Rule,
  type Shown,
} from "@bidbox/core";
import {
  add,
  borrow,
  drafted,
  exclude,
  expectationOf,
  giveBack,
  isEmpty,
  lazy,
  NO_HANDS,
  realHands,
  summarise,
} from "@bidbox/core/internal";

interface Estimate {
  readonly set: HandSet;
  readonly expectation: Expectation;
}

const estimateOf = (set: HandSet): Estimate => ({ set, expectation: expectationOf(set) });

const shownFrom = (findHands: () => HandSet, findEstimate: (hands: () => HandSet) => Estimate): Shown => {
  const hands = lazy(findHands);
  const estimate = lazy(() => findEstimate(hands));
  return {
    hands,
    likelyHands: () => estimate().set,
    promised: lazy(() => summarise(hands())),
    expected: () => estimate().expectation,
  };
};

/** A hand that has not yet called. */
export const NOTHING_SHOWN: Shown = shownFrom(realHands, (hands) => estimateOf(hands()));

/** A pass that fewer hands than this would make is more likely a departure from the system than a freak hand. */
const CREDIBLE_PASS = 0.01;

type Mode = "sound" | "likely";

const chosen = ({ shows, terms }: Rule): Constraint => (terms.when ? and(shows, terms.when) : shows);

/** Visits each rule with the call that takes any hands, once the rules preferred to it have taken theirs. */
const eachShare = (
  rules: readonly Rule[],
  call: Call,
  start: HandSet,
  mode: Mode,
  visit: (rule: Rule, share: HandSet) => void,
): void => {
  const left = borrow(start);
  const last = rules.findLastIndex((rule) => rule.call === call);
  for (let index = 0; index <= last; index++) {
    const rule = rules[index] as Rule;
    if (rule.call === call) {
      const share = borrow(left);
      if (mode === "sound" ? rule.shows.narrow(share, "possible") : chosen(rule).narrow(share, "typical"))
        visit(rule, share);
      giveBack(share);
    } else if (!exclude(left, chosen(rule), mode === "sound" ? "certain" : "usual")) break;
  }
  giveBack(left);
};

/** The rules with a call that some hand of a set might really use. */
export const liveRules = (rules: readonly Rule[], call: Call, start: HandSet): readonly Rule[] => {
  const live: Rule[] = [];
  eachShare(rules, call, start, "sound", (rule) => live.push(rule));
  return live;
};

const taken = (rules: readonly Rule[], call: Call, start: HandSet, mode: Mode): HandSet =>
  drafted(NO_HANDS, (all) => {
    let isAny = false;
    eachShare(rules, call, start, mode, (_, share) => {
      add(all, share);
      isAny = true;
    });
    return isAny;
  });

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
  const readings = (start: () => HandSet): readonly (() => HandSet)[] => [
    () => taken(rules, call, start(), "sound"),
    () => taken(own(), call, start(), "sound"),
  ];
  return shownFrom(
    () => firstNotEmpty([...readings(before.hands), ...(call === Pass ? [] : readings(realHands))], before.hands),
    (hands) => {
      const unexplained = [
        () => taken(own(), call, before.likelyHands(), "likely"),
        () => taken(own(), call, hands(), "likely"),
      ];
      const estimate = estimateOf(
        firstNotEmpty([() => taken(rules, call, before.likelyHands(), "likely"), ...unexplained], hands),
      );
      const isCredible = call !== Pass || estimate.expectation.hands >= CREDIBLE_PASS * before.expected().hands;
      return isCredible ? estimate : estimateOf(firstNotEmpty(unexplained, hands));
    },
  );
};
