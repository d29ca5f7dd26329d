import {
  type Alert,
  anyHand,
  CALLS,
  type Call,
  isBid,
  noHand,
  Pass,
  type Reading,
  rule,
  type Shown,
  type Situation,
} from "@bidbox/core";
import type { Unit } from "@bidbox/core/internal";
import type { ConsultingOrder } from "../meanings/consulting-order.ts";
import type { Meanings } from "../meanings/meanings.ts";
import { Claim, type RankedRule, ROUTER, rank, ruleId, takesEveryHand } from "../meanings/ranked-rule.ts";
import { sideAfter } from "../reading/agreements.ts";
import type { HandSource, Hands } from "../reading/hands.ts";
import { handsMaking, handsMeeting } from "../reading/inference.ts";
import { type Intent, intentInWords, intentOf } from "../reading/intent.ts";
import { likelyAfter, ownerOf, type Promised, promisedBy, readingOf, strayRule } from "../reading/read-call.ts";
import { isPassRoutine } from "../reading/routine-pass.ts";
import { commonSentence, sentenceOf } from "../reading/sentence.ts";
import { type Knowledge, ShownHand } from "../reading/shown.ts";
import { type Textbook, textbookFor } from "../reading/textbook.ts";
import { type Usual, unitFor, usualInWords, usualOf } from "../reading/usual.ts";

/** Stands for a pass from which nothing is inferred, and for which no rules need be listed. */
export const SILENCE: Call = CALLS.length;
const UNREAD_PASS = rank(ROUTER, rule("pass", Pass, anyHand, "Nothing to say"));

/** Where a call is made. */
export interface Origin {
  readonly situation: Situation;
  readonly order: ConsultingOrder;
  readonly meanings: Meanings;
  readonly hands: HandSource;
  /** The previous call of the player whose turn it is. */
  readonly ownLastCall: MadeCall | undefined;
}

/** One call at one position, read by the system of the side that made it. Each part is worked out when first wanted. */
export class MadeCall implements Knowledge {
  readonly reading: Reading;
  readonly shown: Shown = new ShownHand(this);
  /** The rule that explains the call, if the system would never make it. */
  private readonly stray: readonly RankedRule[] | undefined;
  private readonly isAlerted: boolean;
  private readonly isRoutine: boolean;
  /** Whether it is a natural bid whose meaning rests on judgement, and not on an agreement. */
  private readonly isJudged: boolean;
  private readonly unit: Unit | undefined;
  private knownPromise: Promised | undefined = undefined;
  private knownLikely: Hands | undefined = undefined;
  private knownSentence: string | undefined = undefined;
  private knownMeaning: string | undefined = undefined;
  private knownUsual: Usual | undefined = undefined;

  constructor(
    readonly origin: Origin,
    call: Call,
    /** The rule to read it by, in place of the system's. */
    told?: RankedRule,
    alert?: Alert,
  ) {
    const { situation } = origin;
    this.isAlerted = alert !== undefined;
    this.knownSentence = alert?.says;
    this.isRoutine = !told && (call === SILENCE || (call === Pass && isPassRoutine(situation)));
    const owner = this.isRoutine ? UNREAD_PASS : told ? undefined : ownerOf(origin.meanings, call);
    const main = told ?? owner ?? strayRule(origin.order, origin.meanings, situation, call);
    this.reading = readingOf(situation, main);
    const { artificial, answers } = this.reading.terms;
    this.isJudged =
      !told && !this.isRoutine && isBid(call) && main.claim === Claim.judgement && !artificial && !answers;
    this.stray = owner ? undefined : [this.isJudged ? { ...main, shows: noHand } : main];
    this.unit = this.isRoutine ? undefined : unitFor(main, situation);
    if (this.isRoutine) this.knownLikely = this.likelyBefore;
  }

  /** The id of the rule that owns the call. */
  get rule(): string {
    const owner = this.isRoutine && ownerOf(this.origin.meanings, Pass);
    return owner ? ruleId(owner) : this.reading.rule;
  }

  get alert(): boolean {
    const { alert, artificial } = this.reading.terms;
    return this.isAlerted || (alert ?? artificial ?? false);
  }

  get intent(): Intent {
    const { situation } = this.origin;
    return intentOf(this.reading, situation, sideAfter(situation.us, this.reading));
  }

  get promised(): Hands {
    return this.promise.hands;
  }

  get likely(): Hands {
    return this.knownLikely ?? this.findLikely();
  }

  /** The rules by which a hand that fits the earlier calls might make this one. */
  get live(): readonly RankedRule[] {
    return this.promise.live;
  }

  /** Whether some such hand would. A bid that only the catch-all gives needs more: hands that are really left over. */
  get isSystemic(): boolean {
    const { call } = this.reading;
    if (this.isAlerted) return true;
    if (this.stray || this.live.length === 0) return false;
    if (call === Pass || !this.live.every(takesEveryHand)) return true;
    return handsMaking(this.origin.hands, this.rules, call, this.likelyBefore, "likely") !== undefined;
  }

  get usual(): Usual {
    return (this.knownUsual ??= usualOf(this.likely));
  }

  /** Takes from the position's rules, while they are at hand, the little that explaining the call will need. */
  prepareWords(): void {
    this.knownSentence ??= commonSentence(this.rules, this.reading.call);
  }

  /** Works out the likely hands while the position's rules are at hand. */
  prepareLikely(): void {
    if (!this.knownLikely) this.findLikely();
  }

  /** What the call says, without its ranges. */
  get sentence(): string {
    return (this.knownSentence ??= sentenceOf(this.origin.hands, this.rules, this.reading.call, this));
  }

  /** All that the caller has shown, in words. */
  get description(): string {
    return usualInWords(this.likely, this.unit, this.origin.situation);
  }

  get meaning(): string {
    if (this.knownMeaning !== undefined) return this.knownMeaning;
    const details = [this.description, intentInWords(this.intent, this.reading)].filter((text) => text !== "");
    return (this.knownMeaning = details.length === 0 ? this.sentence : `${this.sentence} [${details.join("; ")}]`);
  }

  private get rules(): readonly RankedRule[] {
    return this.stray ?? this.origin.meanings.rules;
  }

  private get likelyBefore(): Hands {
    return this.origin.ownLastCall?.likely ?? this.origin.hands.every;
  }

  private get promise(): Promised {
    if (this.knownPromise) return this.knownPromise;
    const { hands, ownLastCall } = this.origin;
    return (this.knownPromise = promisedBy(hands, this.rules, this.reading.call, {
      promised: ownLastCall?.promised ?? hands.every,
      stated: () => this.statedBefore,
      textbook: () => this.textbook,
    }));
  }

  private get textbook(): Textbook | undefined {
    return this.isJudged ? textbookFor(this.origin.situation, this.reading) : undefined;
  }

  private get statedBefore(): Hands {
    return this.origin.ownLastCall?.stated ?? this.origin.hands.every;
  }

  /** What this call and the earlier ones said in so many words. Of passes, only one that declines to open says anything. */
  get stated(): Hands {
    const { call, over } = this.reading;
    const { hands } = this.origin;
    const before = this.statedBefore;
    if (call === Pass) return over === Pass ? this.promised : before;
    const least = this.textbook?.least;
    const own = this.rules.filter((each) => each.call === call);
    return (least ? handsMeeting(hands, [least], before) : handsMaking(hands, own, call, before, "sound")) ?? before;
  }

  private findLikely(): Hands {
    const { hands } = this.origin;
    return (this.knownLikely = likelyAfter(
      hands,
      this.rules,
      this.reading.call,
      this.likelyBefore,
      () => this.promised,
      () => this.textbook,
    ));
  }
}
