import {
  type BidProposal,
  type Call,
  type Features,
  type Hand,
  Pass,
  type Plugin,
  Priority,
  type Result,
  type Rule,
  type Seat,
} from "@bidbox/core";
import { followsItsRules } from "@bidbox/core/internal";
import { left, right, tryCatch } from "fp-ts/lib/Either.js";
import { isNone } from "fp-ts/lib/Option.js";
import { faultInAnswer, pluginFailure } from "./conduct.ts";
import { ROUTER } from "./menu.ts";
import { Claim, type Offer, ruleId } from "./offer.ts";
import type { Position } from "./position.ts";
import { priorityOf, tierOf } from "./system.ts";
import { objectionToCall } from "./validation.ts";

/** A plugin's proposal, and the objection to it if it was rejected. */
export interface Candidate {
  readonly plugin: Plugin;
  readonly proposal: BidProposal;
  readonly priority: number;
  readonly rejected: string | undefined;
}

/** The call chosen, and the proposals that were heard on the way. */
export interface Choice {
  readonly winner: Candidate;
  readonly heard: readonly Candidate[];
  /** The plugins that were not asked, since they could not have won. */
  readonly spared: readonly Plugin[];
}

const NO_CALLS: readonly Call[] = [];

const barredFrom = ({ situation, menu }: Position, plugin: Plugin, call: Call): string | undefined => {
  for (const offer of menu.offers) if (offer.call === call && offer.plugin === plugin) return undefined;
  const objection = objectionToCall(situation, call);
  if (objection !== undefined) return objection;
  if (plugin.read) return "none of the plugin's rules gives that call here";
  const claim = Math.min(Claim[tierOf(plugin)], Claim.convention);
  const owner = call === Pass ? undefined : menu.offers.find((offer) => offer.call === call && offer.claim >= claim);
  return owner && `the call belongs to ${ruleId(owner)}`;
};

const untrueTo = ({ menu }: Position, plugin: Plugin, call: Call, hand: Hand): string | undefined => {
  let missed: Offer | undefined;
  for (const offer of menu.offers) {
    if (offer.call !== call || offer.plugin !== plugin) continue;
    if (offer.shows.test(hand)) return undefined;
    missed ??= offer;
  }
  return missed && plugin.read && `the hand does not have what the call shows: ${missed.shows.describe()}`;
};

const standingRules = ({ menu }: Position, plugin: Plugin): readonly Rule[] => {
  const rules: Rule[] = [];
  for (const offer of menu.offers) if (offer.plugin === plugin) rules.push(offer.rule);
  return rules;
};

const rulesInOrder = ({ system, situation }: Position, read: NonNullable<Plugin["read"]>): readonly Rule[] => {
  const owner = system.plugins.find((plugin) => plugin.read === read);
  const usual = owner ? priorityOf(owner) : Priority.convention;
  return read(situation).toSorted((a, b) => (b.terms.priority ?? usual) - (a.terms.priority ?? usual));
};

/** What one plugin is told. Without a plugin, every call that may be made is open. */
export const featuresAt = (
  position: Position,
  hand: Hand,
  seat: Seat,
  plugin?: Plugin,
  rejected = NO_CALLS,
): Features => ({
  hand,
  seat,
  situation: position.situation,
  isOpen: (call) =>
    !rejected.includes(call) &&
    (plugin ? barredFrom(position, plugin, call) : objectionToCall(position.situation, call)) === undefined,
  rulesOf: (read) => (read === plugin?.read ? standingRules(position, plugin) : rulesInOrder(position, read)),
});

/** There are only 38 calls, so a plugin still proposing after that many is broken. */
const MOST_REJECTIONS = 38;

/** Asks a plugin until it gives a valid proposal, gives none, or repeats a rejected one. */
const ask = (position: Position, hand: Hand, seat: Seat, plugin: Plugin, heard: Candidate[]): Candidate | undefined => {
  for (let refused = NO_CALLS; refused.length < MOST_REJECTIONS; ) {
    const answer = plugin.propose(featuresAt(position, hand, seat, plugin, refused));
    const fault = faultInAnswer(answer);
    if (fault !== undefined) throw new Error(fault);
    if (isNone(answer) || refused.includes(answer.value.call)) break;
    const proposal = answer.value;
    const rejected = barredFrom(position, plugin, proposal.call) ?? untrueTo(position, plugin, proposal.call, hand);
    const candidate = { plugin, proposal, priority: proposal.priority ?? priorityOf(plugin), rejected };
    heard.push(candidate);
    if (rejected === undefined) return candidate;
    refused = [...refused, proposal.call];
  }
  return undefined;
};

/** Ties go by id, so that the order of listing never matters. */
const better = (a: Candidate | undefined, b: Candidate | undefined): Candidate | undefined =>
  a && (!b || a.priority > b.priority || (a.priority === b.priority && a.plugin.id < b.plugin.id)) ? a : b;

/** The valid proposal of highest priority. A plugin is asked only if it has a rule here that could still win, or no rules at all. */
export const choose = (position: Position, hand: Hand, seat: Seat): Result<Choice> => {
  const { offers, problem } = position.menu;
  if (problem) return left(problem);
  const met: Plugin[] = [];
  const spared: Plugin[] = [];
  const heard: Candidate[] = [];
  let winner: Candidate | undefined;
  let plugin = ROUTER;
  try {
    for (const offer of offers) {
      if (offer.plugin === plugin || met.includes(offer.plugin)) continue;
      plugin = offer.plugin;
      met.push(plugin);
      if (winner && offer.priority < winner.priority && followsItsRules(plugin)) spared.push(plugin);
      else winner = better(ask(position, hand, seat, plugin, heard), winner);
    }
    for (plugin of position.roster.unread) winner = better(ask(position, hand, seat, plugin, heard), winner);
  } catch (cause) {
    return left(pluginFailure(plugin, cause));
  }
  const last = offers[offers.length - 1] as Offer;
  winner ??= {
    plugin: last.plugin,
    proposal: { call: last.call, rule: last.rule.name },
    priority: -Infinity,
    rejected: undefined,
  };
  return right({ winner, heard, spared });
};

/** Every proposal, those of the plugins that were spared included, in order of plugin id. */
export const allProposals = (
  position: Position,
  hand: Hand,
  seat: Seat,
  { heard, spared }: Choice,
): readonly Candidate[] => {
  const all = [...heard];
  // A plugin that fails only now had no part in the call, and so has none in its trace.
  for (const plugin of spared) tryCatch(() => ask(position, hand, seat, plugin, all), String);
  return all.sort((a, b) => Number(a.plugin.id > b.plugin.id) - Number(a.plugin.id < b.plugin.id));
};
