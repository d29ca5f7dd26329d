import type { Call, Constraint, Deal, Result, Scoring, Seat, Vulnerability } from "@bidbox/core";
import type { Predeal } from "./pack.ts";

/** A board that was dealt to order. */
export interface DealtBoard {
  /** Its number, which is one more than its index. */
  readonly board: number;
  readonly dealer: Seat;
  readonly vulnerable: Vulnerability;
  readonly deal: Deal;
  /** How many deals were tried for it. */
  readonly attempts: number;
  /** On a board of a first lesson where the topic's call would be wrong: that call, and its turn from 0. */
  readonly tempting?: { readonly turn: number; readonly call: Call } | undefined;
}

/** Makes board `index` of a seed, independently of all others. It fails with "too-rare" after `budget` attempts. */
export type Dealer = (seed: number, index: number, budget?: number) => Result<DealtBoard>;

/** Who deals and who is vulnerable. By default North deals and nobody is. */
export interface BoardOptions {
  readonly dealer?: Seat | undefined;
  readonly vulnerable?: Vulnerability | undefined;
  /** Follow the duplicate cycle for whichever of the two is not given. */
  readonly cycle?: boolean | undefined;
}

/** What a deal must meet. */
export interface DealRequest extends BoardOptions {
  readonly seats?: Readonly<Partial<Record<Seat, Constraint>>> | undefined;
  readonly predeal?: Predeal | undefined;
  /** A test across seats. It is met by trial, so put all that concerns one hand in `seats`. */
  readonly condition?: ((deal: Deal) => boolean) | undefined;
}

/** What a teacher may ask of deals that are made to be bid. */
export interface LessonOptions extends DealRequest {
  /** The student, who makes the call in question. */
  readonly seat?: Seat | undefined;
  /** The student's opponents make no further bid. */
  readonly quietOpponents?: boolean | undefined;
  /** What the system bids for. By default, IMPs. */
  readonly scoring?: Scoring | undefined;
}

/** What a teacher may ask of deals for one convention. */
export interface ConventionOptions extends LessonOptions {
  /** Give each of the convention's rules its turn, replies included, rather than dealing them as often as they arise. */
  readonly even?: boolean | undefined;
}

/** What a teacher may ask of a lesson. */
export interface TopicOptions extends ConventionOptions {
  /** Deal each board on its own, as often as it arises, rather than spreading the boards over the topic. */
  readonly uniform?: boolean | undefined;
  /**
   * In a "first" lesson the opponents make only the calls that the topic needs, and on one board in six its call is
   * tempting but wrong. In a "contested" one, the default, they bid as their cards allow, and every board has the topic.
   */
  readonly lesson?: "first" | "contested" | undefined;
}
