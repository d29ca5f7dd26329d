import type { Call } from "../bridge/call.ts";
import type { Hand } from "../bridge/hand.ts";
import type { HandSet } from "../sets/hand-set.ts";
import type { Terms, Tier } from "./rule.ts";
import type { Relation, Situation } from "./situation.ts";

/** A call that some rule allows a hand. */
export interface Candidate {
  readonly call: Call;
  /** The tier of the plugin that owns the call here, and its public terms. */
  readonly tier: Tier;
  readonly terms: Terms;
  /** Whether the hand is a point short of the rule, or a point over. */
  readonly isShaded: boolean;
  /** Whether the hand fits all that partner would take from the call. This costs far more than the rest. */
  fits(): boolean;
}

/** The rules' call for a hand, and the others that it might make. */
export interface Candidates {
  readonly usual: Candidate;
  readonly others: () => readonly Candidate[];
}

/** A point in the auction, from which a plugin can see how the table's rules would go on. No plugin that looks ahead or chooses takes part, except in `choiceFor`. */
export interface RulesCursor {
  readonly situation: Situation;
  /** The cursor one call earlier. */
  readonly previous: RulesCursor | undefined;
  /** The cursor one call later; undefined if the call is illegal. */
  after(call: Call): RulesCursor | undefined;
  /** The cursor after a pass from which nothing is inferred. It is much cheaper, for a player who is assumed to stay silent. */
  afterSilence(): RulesCursor | undefined;
  /** The rules' call for a hand; undefined if the auction is over, or a plugin is at fault here. */
  callFor(hand: Hand): Call | undefined;
  /** The call once the plugins that choose have had their say. */
  choiceFor(hand: Hand): Call | undefined;
  /** The rules' call and its rivals; undefined where `callFor` is. */
  candidatesFor(hand: Hand): Candidates | undefined;
  /** The calls whose meaning a hand fits: it is within the promise and the usual lengths, and within a point of the usual range. */
  callsFitting(hand: Hand): readonly Call[];
  /** The hands that a player probably holds. */
  likelyHands(player: Relation): HandSet;
}
