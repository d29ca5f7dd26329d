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
import { faultInRule, faultInTerms, pluginFailure } from "./conduct.ts";
import { type Offer, offerOf, takesEveryHand } from "./offer.ts";
import { conflictAmong, displaces } from "./ownership.ts";
import type { Member, Roster } from "./roster.ts";
import { objectionToOffer } from "./validation.ts";

/** A rule that does not stand here, whatever the hand: for a stated reason, or because another owns its call. */
export interface Withdrawal {
  readonly offer: Offer;
  readonly cause: string | Offer;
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
  const free = legal.find((call) => offers.every((offer) => offer.call !== call));
  return rule("remainder", free ?? legal[0] ?? Pass, anyHand, "Forced to bid, with no more telling call");
};

/** The rules gathered so far for one situation. */
class Docket {
  readonly valid: Offer[] = [];
  readonly withdrawn: Withdrawal[] = [];
  problem: BidboxError | undefined = undefined;
  /** How many plugins have a rule here. With only one, nothing can be contested. */
  voices = 0;

  consult({ plugin, read, priority, claim }: Member, situation: Situation): void {
    try {
      const rules: readonly Rule[] = read(situation);
      if (!Array.isArray(rules as unknown)) throw new Error("its rules must be a list, which may be empty");
      if (rules.length > 0) this.voices++;
      for (let index = 0; index < rules.length; index++) {
        const each = rules[index] as Rule;
        const fault = faultInRule(each);
        if (fault !== undefined) throw new Error(fault);
        if (isNoHand(each.shows) || !isLegal(situation, each.call)) continue;
        const offer = offerOf(plugin, each, priority, claim);
        const flaw = faultInTerms(offer);
        if (flaw !== undefined) throw new Error(flaw);
        const cause = objectionToOffer(situation, offer);
        if (cause === undefined) this.valid.push(offer);
        else this.withdrawn.push({ offer, cause });
      }
    } catch (cause) {
      this.problem ??= pluginFailure(plugin, cause);
    }
  }

  ownerAgainst(offer: Offer): Offer | undefined {
    for (const other of this.valid) if (other.call === offer.call && displaces(other, offer)) return other;
    return undefined;
  }

  /** The highest priority at which some rule takes every hand. */
  coveredAt(): number {
    let priority = -Infinity;
    for (const offer of this.valid)
      if (takesEveryHand(offer) && !this.ownerAgainst(offer)) priority = Math.max(priority, offer.priority);
    return priority;
  }

  /** The rules that keep their calls, most preferred first. They are nearly in order already, so each is slid into place. */
  standing(): readonly Offer[] {
    const sorted: Offer[] = [];
    for (const offer of this.valid) {
      const owner = this.voices > 1 ? this.ownerAgainst(offer) : undefined;
      if (owner) {
        this.withdrawn.push({ offer, cause: owner });
        continue;
      }
      let place = sorted.push(offer) - 1;
      for (; place > 0 && (sorted[place - 1] as Offer).priority < offer.priority; place--)
        sorted[place] = sorted[place - 1] as Offer;
      sorted[place] = offer;
    }
    return sorted;
  }
}

const NO_OFFERS: readonly Offer[] = [];

/** Works out who owns each call and which is preferred, without seeing a hand. */
export const menuFor = ({ book, judges }: Roster, situation: Situation): Menu => {
  const docket = new Docket();
  for (const member of book) docket.consult(member, situation);
  // Judgement is the costliest to consult, and has no say where the book covers every hand.
  const coveredAt = docket.coveredAt();
  for (const member of judges) if (member.priority >= coveredAt) docket.consult(member, situation);

  const standing = docket.standing();
  const { withdrawn } = docket;
  const problem = docket.problem ?? (docket.voices > 1 ? conflictAmong(standing, situation) : undefined);
  const reached = standing.findIndex(takesEveryHand) + 1;
  if (reached === 0)
    return {
      offers: [...standing, offerOf(ROUTER, remainder(situation, standing))],
      shadowed: NO_OFFERS,
      withdrawn,
      problem,
    };
  if (reached === standing.length) return { offers: standing, shadowed: NO_OFFERS, withdrawn, problem };
  const shadowed = standing.slice(reached).filter((offer) => !takesEveryHand(offer));
  return { offers: standing.slice(0, reached), shadowed, withdrawn, problem };
};
