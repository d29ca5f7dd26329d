import type {
  BidboxError,
  Call,
  Constraint,
  Deal,
  Hand,
  HandSet,
  Result,
  Scoring,
  Seat,
  Vulnerability,
} from "@bidbox/core";
import type { Script } from "@bidbox/formats";
import type { Predeal } from "./pack.ts";
import type { Scenario } from "./scenario.ts";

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

/** What every board must meet. Any of these may be given together. */
export interface DealFilters extends TopicOptions {
  /**
   * How the system's bidding starts: calls, or text that may use a table's patterns, as in "1M P 2M" or "1m (1H) X". The
   * auctions of a pattern come as often as they arise, or in turn with `even`. `seat` makes the last call, unless it has
   * a convention, a rule or a hand.
   */
  readonly auction?: string | readonly Call[] | undefined;
  /** A plugin, a heading of the notes or a natural topic. With no auction, rule or hand, the boards are `lessonDealer`'s. */
  readonly convention?: string | undefined;
  /** The id of a rule that makes a call, such as "stayman/ask". `seat` makes that call, and then anyone may use `convention`. */
  readonly rule?: string | undefined;
  /** From `parseScript`. To run its actions too, give the dealer to `runScript`. */
  readonly script?: Script | undefined;
  /** From `decodeScenarios`. Several take turns. */
  readonly scenario?: Scenario | readonly Scenario[] | undefined;
  /** Held by `seat`, or else by the player to call after `auction`. A convention or a rule is then for either partner. */
  readonly hand?: Hand | undefined;
}

export type SeatSets = Readonly<Partial<Record<Seat, HandSet>>>;

/** A script's condition, which says more than `seats` and `condition` can. */
export interface Scripted {
  readonly scripted?:
    | {
        /** Those of some hands that the condition leaves possible. */
        readonly narrow: (sets: SeatSets) => SeatSets;
        /** Tests a deal whose hands are within those. */
        readonly accepts: (deal: Deal) => boolean | BidboxError;
        /** Tests any deal. */
        readonly holds: (deal: Deal) => boolean;
      }
    | undefined;
}
