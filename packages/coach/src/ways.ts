// How near a hand comes to each rule by which a call is made.
import { anyHand, isNotrump } from "@bidbox/core";
import type { StandingRule } from "@bidbox/router/internal";
import { type Miss, missesOf, type Weigh, weightOf } from "./misses.ts";
import { FATAL, WEIGHT } from "./tolerance.ts";
import type { Turn } from "./turn.ts";

/** Partner relies most on an answer, on the range of a notrump bid or a sign-off, and on the length that a first bid or a convention shows. */
const weighFor = ({ terms, call }: StandingRule, { situation }: Turn): Weigh => {
  const promisesLength =
    terms.artificial || (situation.me.actions.length === 0 && terms.agrees === undefined && terms.kind !== "raise");
  const weights: Record<Miss["kind"], number> = {
    points: terms.signsOff || (isNotrump(call) && !terms.artificial) ? WEIGHT.limitedPoint : WEIGHT.point,
    worth: WEIGHT.judgedPoint,
    length: promisesLength || terms.answers ? FATAL : WEIGHT.card,
    shape: terms.answers ? FATAL : WEIGHT.card,
    cards: terms.answers || terms.artificial ? FATAL : WEIGHT.honours,
  };
  return ({ kind, by }) => by * weights[kind];
};

export interface Way {
  readonly rule: StandingRule;
  readonly weight: number;
  readonly worst: Miss | undefined;
}

/** How far the hand is from making a call by one rule. */
const wayBy = (rule: StandingRule, turn: Turn): Way => {
  const weigh = weighFor(rule, turn);
  const promised = missesOf(rule.shows, turn.hand, weigh);
  const judged = missesOf(rule.terms.when ?? anyHand, turn.hand, weigh);
  // A singleton is worse in a notrump bid than the one card by which it misses.
  const isLopsided =
    isNotrump(rule.call) && promised.some(({ kind }) => kind === "shape") && Math.min(...turn.hand.lengths) < 2;
  const weight = Math.max(
    weightOf(promised, weigh) + (isLopsided ? 1 : 0),
    WEIGHT.unpromised * weightOf(judged, (miss) => (miss.kind === "cards" ? WEIGHT.honours : weigh(miss))),
  );
  // A takeout double is taught by its shape, though any shape will do with enough points.
  const told =
    rule.terms.kind === "takeout"
      ? missesOf(rule.shows, turn.hand, (miss) => (miss.kind === "points" ? weigh(miss) : miss.by * WEIGHT.takeoutCard))
      : promised;
  // A rule's private tests of the cards are the system's taste, and nothing for a player to learn.
  return { rule, weight, worst: told[0] ?? judged.find(({ kind }) => kind !== "cards") };
};

/** A player counts high cards, so a shortfall in judged worth is told in those where they agree with it. */
export const inHighCards = ({ kind, by, words }: Miss, { hand, made }: Turn): string => {
  const [low] = made.usual.hcp;
  if (kind !== "worth" || !words.startsWith("over")) return words;
  const agrees = hand.hcp < low && Math.abs(low - hand.hcp - by) <= 1;
  if (agrees) return `needs about ${low} HCP and you have ${hand.hcp}`;
  return isNotrump(made.call) && !made.artificial && by <= FATAL
    ? `needs about ${hand.hcp + by} HCP with a hand like this, and you have ${hand.hcp}`
    : words;
};

/** The rule to measure a call by. Judgement already stretches an agreed call, so a hand beyond even that is held to the agreement. */
export const nearestWay = (turn: Turn): Way | undefined => {
  const ways = turn.rules
    .filter(({ call }) => call === turn.made.call)
    .map((rule) => wayBy(rule, turn))
    .sort((a, b) => a.weight - b.weight);
  return ways.find(({ rule, weight }) => weight === 0 || rule.tier !== "judgement") ?? ways[0];
};
