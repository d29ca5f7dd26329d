import {
  anyHand,
  type BidboxError,
  CALLS,
  Double,
  isLegal,
  Pass,
  type Plugin,
  type Rule,
  rule,
  type Situation,
} from "@bidbox/core";
import { isNoHand } from "@bidbox/core/internal";
import { none } from "fp-ts/lib/Option.js";
import { faultInRule, pluginFailure } from "./conduct.ts";
import { type Offer, offerOf, ruleId, takesEveryHand } from "./offer.ts";
import { conflictAmong, displaces } from "./ownership.ts";
import { priorityOf, type System, tierOf } from "./system.ts";
import { objectionToRule } from "./validation.ts";

/** A rule that does not stand here, whatever the hand. */
export interface Withdrawal {
  readonly offer: Offer;
  readonly why: string;
}

/** What every call means in one situation. */
export interface Menu {
  /** Most preferred first. The last takes every hand that is left. */
  readonly offers: readonly Offer[];
  /** Rules that no hand reaches. They still explain a call that someone else makes. */
  readonly shadowed: readonly Offer[];
  readonly withdrawn: readonly Withdrawal[];
  readonly problem: BidboxError | undefined;
}

/** Stands behind the calls that no plugin accounts for. */
export const ROUTER: Plugin = { id: "router", tier: "judgement", priority: -Infinity, propose: () => none };

const remainder = (situation: Situation, offers: readonly Offer[]): Rule => {
  if (!situation.forced) return rule("pass", Pass, anyHand, "Nothing to say");
  const legal = CALLS.filter((call) => call > Double && isLegal(situation, call));
  const free = legal.find((call) => offers.every((offer) => offer.rule.call !== call));
  return rule("remainder", free ?? legal[0] ?? Pass, anyHand, "Forced to bid, with no more telling call");
};

/** Works out who owns each call and which is preferred, without seeing a hand. */
export const menuFor = (system: System, situation: Situation): Menu => {
  const withdrawn: Withdrawal[] = [];
  const valid: Offer[] = [];
  let problem: BidboxError | undefined;
  const consult = (plugin: Plugin): void => {
    try {
      const rules = plugin.read ? plugin.read(situation) : [];
      if (!Array.isArray(rules)) throw new Error("its rules must be a list, which may be empty");
      for (const each of rules as readonly Rule[]) {
        const fault = faultInRule(each);
        if (fault !== undefined) throw new Error(fault);
        if (isNoHand(each.shows) || !isLegal(situation, each.call)) continue;
        const why = objectionToRule(situation, each);
        if (why === undefined) valid.push(offerOf(plugin, each));
        else withdrawn.push({ offer: offerOf(plugin, each), why });
      }
    } catch (cause) {
      problem ??= pluginFailure(plugin, cause);
    }
  };
  const settle = (): Offer[] => valid.filter((offer) => !valid.some((owner) => displaces(owner, offer)));

  for (const plugin of system.plugins) if (tierOf(plugin) !== "judgement") consult(plugin);
  // Judgement is the costliest to consult, and has no say where the book covers every hand.
  const coveredAt = Math.max(
    ...settle()
      .filter(takesEveryHand)
      .map((offer) => offer.priority),
  );
  for (const plugin of system.plugins)
    if (tierOf(plugin) === "judgement" && priorityOf(plugin) >= coveredAt) consult(plugin);

  const standing: Offer[] = [];
  for (const offer of valid) {
    const owner = valid.find((other) => displaces(other, offer));
    if (owner) withdrawn.push({ offer, why: `the call belongs to ${ruleId(owner)}` });
    else standing.push(offer);
  }
  standing.sort((a, b) => b.priority - a.priority);
  problem ??= conflictAmong(standing, situation);
  const reached = standing.findIndex(takesEveryHand) + 1;
  if (reached === 0)
    return { offers: [...standing, offerOf(ROUTER, remainder(situation, standing))], shadowed: [], withdrawn, problem };
  const shadowed = standing.slice(reached).filter((offer) => !takesEveryHand(offer));
  return { offers: standing.slice(0, reached), shadowed, withdrawn, problem };
};
