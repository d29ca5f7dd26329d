import type { Hand, Plugin, Result } from "@bidbox/core";
import { left, right } from "fp-ts/lib/Either.js";
import { type RankedRule, ROUTER, takes } from "../meanings/ranked-rule.ts";
import { pluginFailure } from "../plugin-faults.ts";
import { ask, type HeardProposal } from "./asking.ts";
import type { Turn } from "./features.ts";

/** The call chosen, and all that the hand-written plugins proposed on the way. */
export interface Choice {
  readonly winner: HeardProposal;
  readonly heard: readonly HeardProposal[];
}

/** What a rule proposes for a hand that fits it. */
export const proposalOf = ({ plugin, call, rule, priority }: RankedRule, hand: Hand): HeardProposal => {
  const { because } = rule.terms;
  const reason = because && ((): string => because(hand));
  return { plugin, proposal: { call, rule: rule.name, reason }, priority, rejected: undefined };
};

/** Ties go by id, so that the order of listing never matters. */
const better = (a: HeardProposal | undefined, b: HeardProposal | undefined): HeardProposal | undefined =>
  a && (!b || a.priority > b.priority || (a.priority === b.priority && a.plugin.id < b.plugin.id)) ? a : b;

/** Who is heard: the rules alone, the plugins that choose among them too, or also those that look ahead. */
export type Hearing = "rules" | "choosers" | "everyone";

const isHeard = ({ looksAhead, chooses }: Plugin, hearing: Hearing): boolean =>
  hearing === "everyone" || (!looksAhead && (hearing === "choosers" || !chooses));

/** The first of the ranked rules that the hand fits, unless a hand-written `propose` outranks it. */
export const choose = (turn: Turn, hearing: Hearing = "everyone"): Result<Choice> => {
  const { hand } = turn;
  const { meanings, order } = turn.at.position;
  const { rules, problem } = meanings;
  if (problem) return left(problem);
  const heard: HeardProposal[] = [];
  let winner: HeardProposal | undefined;
  let plugin = ROUTER;
  try {
    for (let place = 0; place < rules.length && !winner; place++) {
      const each = rules[place] as RankedRule;
      plugin = each.plugin;
      if (plugin !== ROUTER && !order.handWritten.includes(plugin) && takes(each, hand))
        winner = proposalOf(each, hand);
    }
    for (plugin of order.handWritten) {
      const hasSay = plugin.read ? rules.some((each) => each.plugin === plugin) : isHeard(plugin, hearing);
      if (hasSay) winner = better(ask(turn, plugin, heard), winner);
    }
  } catch (cause) {
    return left(pluginFailure(plugin, cause));
  }
  return right({ winner: winner ?? proposalOf(rules.at(-1) as RankedRule, hand), heard });
};
