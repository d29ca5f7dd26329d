import type { Call } from "../bridge/call.ts";
import type { Hand } from "../bridge/hand.ts";
import type { Suit } from "../bridge/suit.ts";
import type { Constraint } from "../sets/clause.ts";
import type { Range } from "../sets/measures.ts";

/**
 * How long partner may not pass: for one round, until game, or until a given bid is reached. A force lapses for a turn
 * when the next player acts. After a two-level response that forces to game, both partners show shape and nobody invites.
 */
export type Force = "round" | "game" | { readonly until: Call };

/**
 * A question to partner. The plugin that knows the topic supplies the answers.
 *
 * Any bid may ask for key cards, with `asks: { topic: "key-cards", suit: trumps }` and `agrees: trumps`.
 * `roman-key-card` then answers in steps from that bid, and places the contract.
 */
export interface Ask {
  readonly topic: string;
  readonly suit?: Suit | undefined;
  /** A suit whose ace is not to be counted, as the asker is void in it. */
  readonly excluding?: Suit | undefined;
  /** The bid that partner is told to make, as by a transfer. */
  readonly call?: Call | undefined;
}

/** A natural notrump bid on which partner builds as on an opening. */
export interface NotrumpBase {
  readonly level: number;
  readonly range: Range;
  /** Whether Stayman, transfers and their kin apply. */
  readonly conventions: boolean;
}

/**
 * What an opening promises. Partner's responses, opener's rebids and the defenders' calls all count from it, so a new
 * opening structure needs no responses of its own.
 *
 * Facing a four-card major, a limit raise has four trumps and a simple raise three. A minor that may be a doubleton is
 * raised with five. Facing 11–15, most hands below 8 HCP pass, and opener's jumps and reverses show 14–15. An opening
 * that shows no suit gets no natural responses or rebids: its own plugin supplies them.
 */
export interface OpeningPromise {
  /** The suit that it shows; none, if it is artificial. */
  readonly suit: Suit | undefined;
  /** The fewest cards in that suit. */
  readonly length: number;
  /** Its high-card points. */
  readonly range: Range;
}

/** The families of call that other plugins continue from, whichever plugin made them. */
export type Kind =
  "opening" | "preempt" | "response" | "raise" | "rebid" | "overcall" | "takeout" | "negative" | "penalty" | "control";

/** Decides who owns a call: a partnership's notes, then a convention, then a natural rule, and then judgement. */
export type Tier = "notes" | "convention" | "natural" | "judgement";

/**
 * The usual priorities. A hand makes the call of the highest rule that it fits, and ties go by plugin id and then in the
 * order written. A rule has its plugin's priority, which by default is that of its tier. Any number will do.
 */
export const Priority = {
  /** A row of a partnership's own notes. */
  notes: 95,
  /** A reply to partner's question. */
  answer: 90,
  /** A call kept for one rare hand, which it pictures exactly. */
  pictureBid: 75,
  /** A call that gives shape and strength at once, such as a notrump opening or a two-suited overcall. */
  descriptive: 70,
  /** A call that says more than the ordinary conventions, and so is made whenever the hand fits it. */
  firstChoice: 65,
  /** A question about slam, from a hand that has no fit to look for. */
  slamAsk: 63,
  /** A question that looks for a fit, asked before showing a suit of one's own. */
  fitAsk: 62,
  /** A special route for some of the hands that an ordinary convention would take. */
  refinement: 61,
  /** An ordinary convention. */
  convention: 60,
  /** A convention for the hands that no other convention takes. */
  secondChoice: 55,
  /** An ordinary natural call. */
  natural: 40,
  /** A try for seven, once no natural call describes the hand. */
  grandSlamTry: 32,
  /** A call that marks time, or that is made in place of asking for aces, when no natural call describes the hand. */
  waitingBid: 31,
  /** A convention used only when the other rules have nothing to say. */
  lastResort: 30,
  /** A hint at slam, from a hand that cannot take charge. */
  slamTry: 25,
  /** The least bad call for an awkward hand. */
  fallback: 20,
  /** A call worked out from the partnership's values, where no agreement applies. */
  judgement: 10,
} as const;
Object.freeze(Priority);

/** All that a rule may say besides its call and what it shows. */
export interface Terms {
  /** Private judgement about when to choose the call. It is not promised to partner. */
  readonly when?: Constraint | undefined;
  /** The private reason, for a hand that makes the call. */
  readonly because?: ((hand: Hand) => string) | undefined;
  /** Refines the plugin's priority. Rules of equal priority in one plugin are preferred in the order written. */
  readonly priority?: number | undefined;
  /** The family of calls that it belongs to. A pass of a takeout double needs `"penalty"`. */
  readonly kind?: Kind | undefined;
  /** The call says nothing of the strain it names. */
  readonly artificial?: boolean | undefined;
  /** Whether the opponents are warned; by default, when the call is artificial. */
  readonly alert?: boolean | undefined;
  /** The suits it offers to play in; by default, the one that a natural bid names. */
  readonly suits?: readonly Suit[] | undefined;
  /** How long partner may not pass. */
  readonly forces?: Force | undefined;
  /** The suit that it sets as trumps. */
  readonly agrees?: Suit | undefined;
  /** The question that it puts, which partner finds as `us.pendingAsk`. */
  readonly asks?: Ask | undefined;
  /** It invites game or slam. */
  readonly invites?: boolean | undefined;
  /** It places the contract. A pass of an artificial bid needs this. */
  readonly signsOff?: boolean | undefined;
  /** It shows that the side holds the balance of strength, so that the opponents may not play undoubled. */
  readonly ownsHand?: boolean | undefined;
  /** Of a natural notrump bid: the range from which partner counts. */
  readonly notrumpBase?: NotrumpBase | undefined;
  /** Of an opening in a suit. Without it, a natural one shows 12–21, and five cards in a major or three in a minor. */
  readonly promises?: OpeningPromise | undefined;
  /** It answers partner's question, and so owns its call ahead of any convention. */
  readonly answers?: boolean | undefined;
  /** The numbers that an answer stands for, such as none or four aces. The asker reads them with `countsShown`. */
  readonly counts?: readonly number[] | undefined;
  /** The topic to which an answer says yes, such as the queen of trumps, whether or not that was the question. */
  readonly confirms?: string | undefined;
  /** It is the call's everyday meaning, and gives way to any convention that has a special use for it. */
  readonly yields?: boolean | undefined;
  /** The conventions from which it takes this call. */
  readonly overrides?: readonly string[] | undefined;
  /** It says what the call means when somebody makes it, and keeps others from the call, but is never chosen. */
  readonly explainsOnly?: boolean | undefined;
  /** Of a row of notes: the plugin that it names. If that has the call here, its replies and continuations apply. */
  readonly plays?: string | undefined;
  /** The call keeps its other meaning too. */
  readonly twoWay?: boolean | undefined;
}

/** One call in one situation, declared once: making, reading, checking, explaining and dealing all come from this. */
export interface Rule {
  readonly name: string;
  readonly call: Call;
  /** The public promise. */
  readonly shows: Constraint;
  /** The public meaning, in words. */
  readonly says: string;
  readonly terms: Terms;
}

const NO_TERMS: Terms = {};

/**
 * Declares a rule. A later rule of the same priority denies the earlier ones, and one whose call is illegal is ignored.
 *
 * Leave ranges and intent out of `says`: they are added from the hands that make the call, and from the terms. A plugin's
 * rules for one call must all say the same, unless one is `twoWay`. Any plugin may pass.
 */
export const rule = (name: string, call: Call, shows: Constraint, says: string, terms: Terms = NO_TERMS): Rule => ({
  name,
  call,
  shows,
  says,
  terms,
});

/** The rules if a condition holds, and otherwise none. */
export const provided = (condition: boolean, ...rules: readonly Rule[]): readonly Rule[] => (condition ? rules : []);

/** Whether a hand would make a rule's call if nothing came before it. */
export const applies = ({ shows, terms }: Rule, hand: Hand): boolean =>
  shows.test(hand) && (terms.when?.test(hand) ?? true);
