import {
  type Alert,
  type Auction,
  type Call,
  type Features,
  type Hand,
  hasEnded,
  type Result,
  type Seat,
  type Shown,
  type Situation,
} from "@bidbox/core";
import { badAlert, badCall, badHand, failure } from "@bidbox/core/internal";
import { flatMap, isLeft, right } from "fp-ts/lib/Either.js";
import { choose } from "./choosing/choice.ts";
import { type Decision, decisionFrom, type PublicCall } from "./choosing/decision.ts";
import { featuresAt, type Turn } from "./choosing/features.ts";
import { turnAt } from "./choosing/rules-cursor.ts";
import type { BoardCursor } from "./positions/board-cursor.ts";
import type { Intent } from "./reading/intent.ts";
import type { Usual } from "./reading/usual.ts";
import { type AuctionSoFar, boardCursorAt, hasMixedPair, type Table } from "./table.ts";

/** One call as the table reads it, with all that its maker has shown up to then. */
export interface ReadCall extends PublicCall {
  readonly seat: Seat;
  /** The rule that owns the call. */
  readonly rule: string;
  readonly artificial: boolean;
  /** False if no hand that fits the earlier calls would make this one, so that it is read naturally. An alert vouches for its call. */
  readonly systemic: boolean;
  /** Whether partner may not pass if the next player does. */
  readonly forcing: boolean;
  readonly intent: Intent;
  /** The `meaning` in its parts: what the call says, and the usual hand in words, which may be empty. */
  readonly says: string;
  readonly description: string;
  readonly usual: Usual;
  readonly shown: Shown;
}

/** A point in an auction at one table. It never changes, so any number of continuations can be tried from it. */
export interface Cursor {
  readonly auction: Auction;
  /** Whose turn it is. */
  readonly seat: Seat;
  readonly ended: boolean;
  /** All that is public, as the player to call sees it. */
  readonly situation: Situation;
  /** The cursor one call further on. An alert gives the call another meaning than the system's, in this auction alone. */
  after(call: Call, alert?: Omit<Alert, "turn">): Result<Cursor>;
  /** The call that a hand would make now. */
  callFor(hand: Hand): Result<Decision>;
  /** What a call would mean now. */
  meaningOf(call: Call): Result<ReadCall>;
  /** What a plugin would be told about a hand now. */
  featuresOf(hand: Hand): Result<Features>;
}

/** A board's cursor as callers see it, with their arguments checked. */
class CheckedView implements Cursor {
  readonly #at: BoardCursor;
  /** Kept if partners play differently, as each player then reads the auction afresh. */
  readonly #mixed: Table | undefined;

  constructor(at: BoardCursor, mixed: Table | undefined) {
    this.#at = at;
    this.#mixed = mixed;
  }

  get auction(): Auction {
    return this.#at.auction;
  }

  get seat(): Seat {
    return this.#at.seat;
  }

  get ended(): boolean {
    return hasEnded(this.situation);
  }

  get situation(): Situation {
    return this.#at.position.situation;
  }

  after(call: Call, alert?: Omit<Alert, "turn">): Result<Cursor> {
    const refused = badCall(call) ?? (alert === undefined ? undefined : this.#badAlert(alert));
    if (refused) return refused;
    const next = (alert ? this.#at.told(alert) : this.#at).after(call);
    const mixed = this.#mixed;
    return viewOf(mixed ? flatMap(next, ({ auction }) => boardCursorAt(mixed, auction)) : next, mixed);
  }

  callFor(hand: Hand): Result<Decision> {
    const turn = this.#turnOf(hand);
    if (isLeft(turn)) return turn;
    this.#at.position.beginDecision();
    const choice = choose(turn.right);
    return isLeft(choice) ? choice : right(decisionFrom(turn.right, choice.right));
  }

  meaningOf(call: Call): Result<ReadCall> {
    const result = badCall(call) ?? this.#at.read(call);
    if (isLeft(result)) return result;
    const made = result.right;
    const { intent } = made;
    return right({
      call,
      seat: this.seat,
      rule: made.rule,
      alert: made.alert,
      systemic: made.isSystemic,
      artificial: made.reading.terms.artificial ?? false,
      forcing: intent === "forcing" || intent === "forcing to game",
      intent,
      says: made.sentence,
      description: made.description,
      usual: made.usual,
      meaning: made.meaning,
      shown: made.shown,
    });
  }

  featuresOf(hand: Hand): Result<Features> {
    const turn = this.#turnOf(hand);
    return isLeft(turn) ? turn : right(featuresAt(turn.right));
  }

  #badAlert(alert: Omit<Alert, "turn">): Result<never> | undefined {
    const { turn } = this.situation;
    return (
      badAlert(alert) ??
      ("turn" in alert && alert.turn !== undefined && alert.turn !== turn
        ? failure("bad-request", `the alert is for another turn than this one, which is ${turn}`)
        : undefined)
    );
  }

  #turnOf(hand: Hand): Result<Turn> {
    const refused = badHand(hand);
    if (refused) return refused;
    return this.ended
      ? failure("auction-over", "the auction is over, so there is no call to make")
      : right(turnAt(this.#at, hand));
  }
}

const viewOf = (at: Result<BoardCursor>, mixed: Table | undefined): Result<Cursor> =>
  isLeft(at) ? at : right(new CheckedView(at.right, mixed));

/** A cursor at the start of a board, or after the calls given. */
export const cursorAt = (table: Table, auction: AuctionSoFar): Result<Cursor> => {
  const at = boardCursorAt(table, auction);
  return viewOf(at, !isLeft(at) && hasMixedPair(table) ? table : undefined);
};
