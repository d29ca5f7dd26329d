import type { Hand, Situation } from "@bidbox/core";
import type { Decision, ReadCall } from "@bidbox/router";
import type { StandingRule } from "@bidbox/router/internal";

/** A legal call that a player made, with all that bears on its grade. */
export interface Turn {
  readonly hand: Hand;
  readonly situation: Situation;
  readonly rules: readonly StandingRule[];
  readonly made: ReadCall;
  readonly best: Decision;
  /** The rule behind the system's call. A plugin may propose a call without one. */
  readonly bestRule: StandingRule | undefined;
}

/** What is to be said of a call, as a sentence without its full stop. */
export interface Finding {
  /** A "misleading" call breaks an agreement, and an "unsound" one has nothing to gain. Both are wrong. */
  readonly kind: "sound" | "shaded" | "unsound" | "misleading";
  readonly words: string;
  /** The plugin whose agreement the call broke. */
  readonly topic?: string | undefined;
}
