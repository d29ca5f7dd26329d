// A hand-written `propose` is asked for its call, and may be refused.
import type { BidProposal, Call, Plugin } from "@bidbox/core";
import { atOnce } from "@bidbox/core/internal";
import { isNone } from "fp-ts/lib/Option.js";
import { faultInAnswer } from "../plugin-faults.ts";
import { onlyPicks, priorityOf } from "../system.ts";
import { barredFrom, featuresAt, type Turn } from "./features.ts";
import { fitsMeaning } from "./fitting.ts";

/** A plugin's proposal, and the objection to it if it was rejected. */
export interface HeardProposal {
  readonly plugin: Plugin;
  readonly proposal: BidProposal;
  readonly priority: number;
  readonly rejected: string | undefined;
}

export const proposalId = ({ plugin, proposal }: HeardProposal): string => `${plugin.id}/${proposal.rule}`;

const untrueTo = ({ at: { position }, hand, rulesCursor }: Turn, plugin: Plugin, call: Call): string | undefined => {
  if (plugin.lawsOnly) return undefined;
  if (onlyPicks(plugin))
    return fitsMeaning(position, hand, call) || call === rulesCursor().callFor(hand)
      ? undefined
      : "the hand does not fit what the call means";
  const own = position.meanings.rules.filter((each) => each.call === call && each.plugin === plugin);
  if (own.some(({ shows }) => shows.test(hand))) return undefined;
  return own[0] && `the hand does not have what the call shows: ${own[0].shows.describe()}`;
};

/** Asks a plugin until it gives a valid proposal, gives none, or repeats a rejected one. All that it says is added to `heard`. */
export const ask = (
  turn: Turn,
  plugin: Plugin,
  heard: HeardProposal[],
  refused: readonly Call[] = [],
): HeardProposal | undefined => {
  const answer = atOnce("propose", plugin.propose(featuresAt(turn, plugin, refused)));
  const fault = faultInAnswer(answer);
  if (fault !== undefined) throw new Error(fault);
  if (isNone(answer) || refused.includes(answer.value.call)) return undefined;
  const proposal = answer.value;
  const rejected = barredFrom(turn.at.position, plugin, proposal.call) ?? untrueTo(turn, plugin, proposal.call);
  const result = { plugin, proposal, priority: proposal.priority ?? priorityOf(plugin), rejected };
  heard.push(result);
  return rejected === undefined ? result : ask(turn, plugin, heard, [...refused, proposal.call]);
};
