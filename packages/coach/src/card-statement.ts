// What a card says of the hand for a call. It is read from what the call's rules declare, so it follows every option.
import * as b from "@bidbox/core";
import { isEmpty } from "@bidbox/core/internal";
import type { ReadCall } from "@bidbox/router";
import type { StandingRule } from "@bidbox/router/internal";
import { type Alternative, alternativesOf, NO_CEILING, sharedTests } from "./card-alternatives.ts";
import { rangesOf, within } from "./card-ranges.ts";
import { deniesMajors, shapePhrases } from "./card-shape.ts";
import { countPhrase, HCP, rangeIn, spanOf } from "./card-strength.ts";

/** A hand fits all the phrases of one of the strengths, if there are any, and all those of the shape. */
export interface Statement {
  readonly strengths: readonly (readonly string[])[];
  readonly shape: readonly string[];
}

/** A call, the rules that give it, and all that its maker had shown before. */
export interface Declared {
  readonly rules: readonly StandingRule[];
  readonly read: ReadCall;
  readonly before: b.Shown;
}

/** The items that pass a test, or all of them if none does. */
const preferring = <A>(items: readonly A[], test: (item: A) => boolean): readonly A[] =>
  items.some(test) ? items.filter(test) : items;

/** Whether a sentence already has a test's telling word, as "their suit stopped" has that of "a stopper in hearts". */
const isSaid = (test: string, says: string): boolean =>
  says.toLowerCase().includes((/[a-z]{4}/.exec(test) ?? [test])[0]);

/** Asking for aces, counting them and placing a slam promise no points, though aces imply some. */
const countsAces = ({ rules, read: { call } }: Declared, kinds: readonly Alternative[]): boolean =>
  rules.some(({ terms }) => terms.counts) ||
  (b.isBid(call) && call >= b.bid(4, b.Notrump) && kinds.every(({ isJudged, tests }) => isJudged || tests.length > 0));

/** Whether a whole rule is kept for rare hands that are weaker than any ordinary one. That is an agreement, and no mere exception. */
const hasWeakUse = (rules: Declared["rules"], kinds: readonly Alternative[], hands: b.HandSet): boolean => {
  const [least] = spanOf(kinds.map((kind) => rangeIn(kind, HCP)));
  const rare = rules.map(({ shows }) => alternativesOf(shows)).filter((some) => some.every(({ isRare }) => isRare));
  return least > 0 && !isEmpty(within(hands, rare.flat(), b.hcp(0, least - 1)));
};

/** What a call states, beyond what its maker had shown. Judgement's shadings and a rule's exceptions are no part of it. */
export const statementOf = (declared: Declared): Statement => {
  const { call, says, intent, usual, artificial, shown } = declared.read;
  const [hands, known] = [shown.hands(), declared.before.promised()];
  // Judgement keeps within the book's meaning of a bid, but has reasons of its own to pass.
  const rules = preferring(declared.rules, ({ tier }) => tier !== "judgement" || call === b.Pass);
  const live = rules.flatMap(({ shows }) => alternativesOf(shows)).filter((kind) => !isEmpty(within(hands, [kind])));
  const kinds = preferring(live, ({ isRare }) => !isRare);
  if (kinds.length === 0) return { strengths: [], shape: [] };
  const shape = [
    ...shapePhrases(kinds, known, artificial ? undefined : b.suitOf(call)),
    ...(!/major/i.test(says) && deniesMajors(kinds, known) ? ["no 4-card major"] : []),
  ];
  if (countsAces(declared, kinds)) return { strengths: [], shape };
  const isJudged = rules.every(({ tier }) => tier === "judgement") || kinds.every((kind) => kind.isJudged);
  const isLimited = !intent.startsWith("forcing") || kinds.every((kind) => rangeIn(kind, HCP)[1] < NO_CEILING);
  const estimate = b.isBid(call) && isLimited ? [[`about ${countPhrase({ unit: HCP, range: usual.hcp })}`]] : [];
  const ranges = isJudged ? estimate : rangesOf(kinds, hands, known);
  return {
    strengths: ranges.length > 0 && hasWeakUse(rules, kinds, hands) ? [...ranges, ["rarely less"]] : ranges,
    shape: rules.some(({ terms }) => terms.answers)
      ? shape
      : [...shape, ...sharedTests(kinds).filter((test) => !isSaid(test, says))],
  };
};

const strengthInWords = ([first = "", ...extras]: readonly string[]): string => {
  const needs = extras.join(" and ");
  if (needs === "") return first;
  return /^(a |up to )?\d/.test(needs) ? `${first} with ${needs}` : `${needs} (${first})`;
};

/** "12–21 HCP, or the rule of 20 (10+ HCP); 5+ spades". */
export const formatStatement = ({ strengths, shape }: Statement): string =>
  [strengths.map(strengthInWords).join(", or "), shape.join(", ")]
    .filter((part) => part !== "")
    .join(strengths.length > 1 ? "; " : ", ");
