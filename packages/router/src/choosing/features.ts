import {
  type Auction,
  type Call,
  type Features,
  type Hand,
  Pass,
  type Plugin,
  Priority,
  type Reader,
  type Rule,
  type RulesCursor,
} from "@bidbox/core";
import { atOnce, deepFreeze, objectionTo } from "@bidbox/core/internal";
import { objectionToCall } from "../meanings/objections.ts";
import { Claim, ruleId } from "../meanings/ranked-rule.ts";
import type { BoardCursor } from "../positions/board-cursor.ts";
import type { Position } from "../positions/position.ts";
import { onlyPicks, priorityOf, tierOf } from "../system.ts";

/** One player's turn to call. */
export interface Turn {
  readonly at: BoardCursor;
  readonly hand: Hand;
  /** How the rules alone would go on from here. */
  readonly rulesCursor: () => RulesCursor;
}

/** Why a plugin may not make a call here, whatever the hand; undefined if it may. */
export const barredFrom = ({ situation, meanings }: Position, plugin: Plugin, call: Call): string | undefined => {
  if (plugin.lawsOnly) return objectionTo(situation, call);
  for (const each of meanings.rules)
    if (each.call === call && (each.plugin === plugin || onlyPicks(plugin))) return undefined;
  const objection = objectionToCall(situation, call);
  if (objection !== undefined) return objection;
  if (onlyPicks(plugin)) return "no rule gives that call here";
  if (plugin.read) return "none of the plugin's rules gives that call here";
  const claim = Math.min(Claim[tierOf(plugin)], Claim.convention);
  const owner = call === Pass ? undefined : meanings.rules.find((each) => each.call === call && each.claim >= claim);
  return owner && `the call belongs to ${ruleId(owner)}`;
};

const standingRules = ({ meanings }: Position, plugin: Plugin): readonly Rule[] =>
  deepFreeze(meanings.rules.filter((each) => each.plugin === plugin).map(({ rule }) => rule));

const rulesInOrder = ({ order, situation }: Position, read: Reader): readonly Rule[] => {
  const owner = order.system.plugins.find((plugin) => plugin.read === read);
  const usual = owner ? priorityOf(owner) : Priority.convention;
  return deepFreeze(
    atOnce("read", read(situation)).toSorted((a, b) => (b.terms.priority ?? usual) - (a.terms.priority ?? usual)),
  );
};

/** The auction with only the alerts that have been made by now. */
const auctionSoFar = ({ auction, position: { situation } }: BoardCursor): Auction => {
  const alerts = auction.alerts?.filter(({ turn }) => turn < situation.turn);
  return { ...auction, scoring: situation.scoring, ...(alerts && { alerts }) };
};

/** What one plugin is told. Without a plugin, every call that may be made is open. */
export const featuresAt = ({ at, hand, rulesCursor }: Turn, plugin?: Plugin, rejected?: readonly Call[]): Features => {
  const { position, seat } = at;
  return {
    hand,
    seat,
    situation: position.situation,
    isOpen: (call) =>
      !rejected?.includes(call) &&
      (plugin ? barredFrom(position, plugin, call) : objectionToCall(position.situation, call)) === undefined,
    rulesOf: (read) => (read === plugin?.read ? standingRules(position, plugin) : rulesInOrder(position, read)),
    get auction() {
      return auctionSoFar(at);
    },
    cursor: rulesCursor,
  };
};
