import type { Plugin, Rule } from "@bidbox/core";
import { isAnyHand } from "@bidbox/core/internal";
import { priorityOf, tierOf } from "./system.ts";

/** A rule, with the standing that its plugin gives it. */
export interface Offer {
  readonly plugin: Plugin;
  readonly rule: Rule;
  readonly priority: number;
  readonly claim: number;
}

/** The strength of a claim to own a call. */
export const Claim = { answer: 4, convention: 3, natural: 2, judgement: 1, none: 0 } as const;

export const offerOf = (plugin: Plugin, rule: Rule): Offer => ({
  plugin,
  rule,
  priority: rule.terms.priority ?? priorityOf(plugin),
  claim: rule.terms.answers ? Claim.answer : Claim[tierOf(plugin)],
});

export const ruleId = ({ plugin, rule }: Offer): string => `${plugin.id}/${rule.name}`;

/** Whether every hand that reaches the rule makes its call. */
export const takesEveryHand = ({ rule }: Offer): boolean => isAnyHand(rule.shows) && rule.terms.when === undefined;
