import { type BidboxError, type Call, hasEnded, type Outlook, type Situation } from "@bidbox/core";
import { outlookFrom } from "@bidbox/core/internal";
import type { ConsultingOrder } from "../meanings/consulting-order.ts";
import { type Meanings, meaningsIn } from "../meanings/meanings.ts";
import type { HandSource } from "../reading/hands.ts";
import { situationAfter } from "../reading/situation.ts";
import type { MadeCall, Origin } from "./made-call.ts";

/** What positions need from the cache that holds them. */
export interface PositionOwner {
  readonly hands: HandSource;
  /** Decides which positions keep their meanings. */
  readonly held: {
    noteBuilt(position: Position, times: number): void;
    noteDecision(position: Position): void;
  };
  /** One for each seat, from the dealer's. */
  readonly orders: readonly ConsultingOrder[];
  /** A number that no other position has. */
  newId(): number;
  /** The position after a call, remembered or made afresh. */
  after(position: Position, call: Call): Position;
}

/** A point in an auction. It remembers the work on it that needs no hand. */
export class Position implements Origin {
  readonly id: number;
  readonly situation: Situation;
  private knownMeanings: Meanings | undefined = undefined;
  private knownOutlook: Outlook | undefined = undefined;
  private knownProblem: BidboxError | undefined = undefined;
  private timesBuilt = 0;

  constructor(
    private readonly owner: PositionOwner,
    readonly previous: Position | undefined,
    /** The call that led here. */
    readonly arrival: MadeCall | undefined,
    situationWith: (outlook: () => Outlook) => Situation,
  ) {
    this.id = owner.newId();
    this.situation = situationWith(() => this.knownOutlook ?? this.findOutlook());
  }

  get hands(): HandSource {
    return this.owner.hands;
  }

  /** The plugins of the player to call. */
  get order(): ConsultingOrder {
    return this.owner.orders[this.situation.turn & 3] as ConsultingOrder;
  }

  get meanings(): Meanings {
    return this.knownMeanings ?? this.findMeanings();
  }

  /** A conflict or a plugin's failure here. Asking does not build the meanings again. */
  get problem(): BidboxError | undefined {
    return this.timesBuilt > 0 ? this.knownProblem : this.meanings.problem;
  }

  get ownLastCall(): MadeCall | undefined {
    return this.previous?.previous?.previous?.arrival;
  }

  /** What the table would take from a legal call. */
  read(call: Call): MadeCall {
    return this.owner.after(this, call).arrival as MadeCall;
  }

  /** The position that a legal call leads to. */
  after(call: Call): Position {
    const next = this.owner.after(this, call);
    // The next player will nearly always want this, and by then the meanings behind it may have been dropped.
    if (!next.situation.balancing && !hasEnded(next.situation)) next.arrival?.prepareLikely();
    return next;
  }

  /** A new position, after a call that was read here. */
  following(made: MadeCall): Position {
    const { owner, situation } = this;
    return new Position(owner, this, made, (outlook) => situationAfter(situation, made.reading, made.shown, outlook));
  }

  /** Notes that a player is about to call here, so that what earlier decisions built can be dropped. */
  beginDecision(): void {
    this.owner.held.noteDecision(this);
  }

  /** Drops what is large and easily worked out again. */
  forgetMeanings(): void {
    this.knownMeanings = undefined;
    this.knownOutlook = undefined;
  }

  private findMeanings(): Meanings {
    const meanings = meaningsIn(this.order, this.situation);
    this.knownMeanings = meanings;
    this.knownProblem = Object.freeze(meanings.problem);
    this.owner.held.noteBuilt(this, ++this.timesBuilt);
    return meanings;
  }

  private findOutlook(): Outlook {
    const { partner, lho, rho } = this.situation;
    return (this.knownOutlook = outlookFrom(partner.shown.expected(), lho.shown.expected(), rho.shown.expected()));
  }
}
