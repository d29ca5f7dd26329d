import type { Call, Constraint, Plugin, Rule } from "@bidbox/core";
import { isAnyHand } from "@bidbox/core/internal";
import { priorityOf, tierOf } from "./system.ts";

/** A rule, with the standing that its plugin gives it. What is read most often is copied out of it. */
export interface Offer {
  readonly plugin: Plugin;
  readonly rule: Rule;
  readonly call: Call;
  readonly shows: Constraint;
  readonly when: Constraint | undefined;
  readonly priority: number;
  readonly claim: number;
}

/** The strength of a claim to own a call. */
export const Claim = { answer: 4, convention: 3, natural: 2, judgement: 1, none: 0 } as const;

export const offerOf = (
  plugin: Plugin,
  rule: Rule,
  priority = priorityOf(plugin),
  claim: number = Claim[tierOf(plugin)],
): Offer => ({
  plugin,
  rule,
  call: rule.call,
  shows: rule.shows,
  when: rule.terms.when,
  priority: rule.terms.priority ?? priority,
  claim: rule.terms.answers ? Claim.answer : claim,
});

export const ruleId = ({ plugin, rule }: Offer): string => `${plugin.id}/${rule.name}`;

/** Whether every hand that reaches the rule makes its call. */
export const takesEveryHand = ({ shows, when }: Offer): boolean => when === undefined && isAnyHand(shows);
