import {
  type BidProposal,
  type Call,
  type Features,
  type Hand,
  Pass,
  type Plugin,
  type Result,
  type Seat,
} from "@bidbox/core";
import { left, right } from "fp-ts/lib/Either.js";
import { isNone } from "fp-ts/lib/Option.js";
import { faultInAnswer, pluginFailure } from "./conduct.ts";
import { ROUTER } from "./menu.ts";
import { Claim, ruleId } from "./offer.ts";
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

/** The call chosen, and all that were proposed. */
export interface Choice {
  readonly winner: Candidate;
  readonly candidates: readonly Candidate[];
}

const barredFrom = ({ situation, menu }: Position, plugin: Plugin, call: Call): string | undefined => {
  if (menu.offers.some((offer) => offer.plugin === plugin && offer.rule.call === call)) return undefined;
  const objection = objectionToCall(situation, call);
  if (objection !== undefined) return objection;
  if (plugin.read) return "none of the plugin's rules gives that call here";
  const claim = Math.min(Claim[tierOf(plugin)], Claim.convention);
  const owner =
    call === Pass ? undefined : menu.offers.find((offer) => offer.rule.call === call && offer.claim >= claim);
  return owner && `the call belongs to ${ruleId(owner)}`;
};

const untrueTo = ({ menu }: Position, plugin: Plugin, call: Call, hand: Hand): string | undefined => {
  const own = menu.offers.filter((offer) => offer.plugin === plugin && offer.rule.call === call);
  if (!plugin.read || own.some((offer) => offer.rule.shows.test(hand))) return undefined;
  return `the hand does not have what the call shows: ${own[0]?.rule.shows.describe()}`;
};

/** What one plugin is told. Without a plugin, every call that may be made is open. */
export const featuresAt = (
  position: Position,
  hand: Hand,
  seat: Seat,
  plugin?: Plugin,
  rejected: readonly Call[] = [],
): Features => ({
  hand,
  seat,
  situation: position.situation,
  isOpen: (call) =>
    !rejected.includes(call) &&
    (plugin ? barredFrom(position, plugin, call) : objectionToCall(position.situation, call)) === undefined,
  rulesOf: (read) =>
    read === plugin?.read
      ? position.menu.offers.filter((offer) => offer.plugin === plugin).map((offer) => offer.rule)
      : read(position.situation).toSorted(
          (a, b) =>
            (b.terms.priority ?? basePriority(position, read)) - (a.terms.priority ?? basePriority(position, read)),
        ),
});

const basePriority = (position: Position, read: Plugin["read"]): number =>
  priorityOf(position.system.plugins.find((plugin) => plugin.read === read) ?? { id: "", propose: ROUTER.propose });

/** Asks a plugin until it gives a valid proposal, gives none, or repeats a rejected one. */
const ask = (position: Position, hand: Hand, seat: Seat, plugin: Plugin, candidates: Candidate[]): void => {
  const rejectedCalls: Call[] = [];
  while (rejectedCalls.length < MOST_REJECTIONS) {
    const answer = plugin.propose(featuresAt(position, hand, seat, plugin, rejectedCalls));
    const fault = faultInAnswer(answer);
    if (fault !== undefined) throw new Error(fault);
    if (isNone(answer)) return;
    const proposal = answer.value;
    if (rejectedCalls.includes(proposal.call)) return;
    const rejected = barredFrom(position, plugin, proposal.call) ?? untrueTo(position, plugin, proposal.call, hand);
    candidates.push({ plugin, proposal, priority: proposal.priority ?? priorityOf(plugin), rejected });
    if (rejected === undefined) return;
    rejectedCalls.push(proposal.call);
  }
};

/** There are only 38 calls, so a plugin still proposing after that many is broken. */
const MOST_REJECTIONS = 38;

/** The valid proposal of highest priority. Plugins are in order of id, which settles ties. */
export const choose = (position: Position, hand: Hand, seat: Seat): Result<Choice> => {
  const { offers, problem } = position.menu;
  if (problem) return left(problem);
  const candidates: Candidate[] = [];
  for (const plugin of position.system.plugins) {
    if (plugin.read && !offers.some((offer) => offer.plugin === plugin)) continue;
    try {
      ask(position, hand, seat, plugin, candidates);
    } catch (cause) {
      return left(pluginFailure(plugin, cause));
    }
  }
  const last = offers.at(-1);
  const proposal = { call: last?.rule.call ?? Pass, rule: last?.rule.name ?? "pass" };
  let winner: Candidate = { plugin: last?.plugin ?? ROUTER, proposal, priority: -Infinity, rejected: undefined };
  for (const each of candidates) if (each.rejected === undefined && each.priority > winner.priority) winner = each;
  return right({ winner, candidates });
};
