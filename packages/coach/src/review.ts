import { type Call, type Hand, type Result, type Scoring, type Seat, seatAfter } from "@bidbox/core";
import { failure } from "@bidbox/core/internal";
import type { Board } from "@bidbox/formats";
import { auctionConflict } from "@bidbox/formats/internal";
import type { Table } from "@bidbox/router";
import { map, sequenceArray } from "fp-ts/lib/Either.js";
import { byOwnAlert, isInDoubt, type RecordedGrade, withheld } from "./alerts/grading.ts";
import { alertsIn, ownAgreements } from "./alerts/record.ts";
import type { Pricer } from "./cost.ts";
import { type Grade, gradeCall } from "./grade.ts";

/** The grade of one call of a played board. */
export interface ReviewedCall extends RecordedGrade {
  readonly seat: Seat;
  /** How many calls came before it. */
  readonly turn: number;
  /** The record's words for the call, or "" if it was alerted without any. */
  readonly alert?: string | undefined;
}

/** Whose calls are graded, and how. */
export interface ReviewOptions {
  /** By default, every player whose hand is known. */
  readonly seat?: Seat | undefined;
  readonly scoring?: Scoring | undefined;
  /** Gives wrong calls a cost. */
  readonly price?: Pricer | undefined;
}

/** Grades the recorded calls. A board whose tags or play contradict its auction is refused. */
export const reviewBoard = (
  table: Table,
  played: Board,
  { seat: only, scoring, price }: ReviewOptions,
): Result<readonly ReviewedCall[]> => {
  const { board, dealer, vulnerable, deal, auction } = played;
  if (!auction) return failure("bad-request", `board ${board} has no auction to review`);
  if (only && !deal[only]) return failure("bad-request", `board ${board} does not give ${only}'s hand`);
  const conflict = auctionConflict(played);
  if (conflict) return failure("bad-request", `board ${board} is not graded: ${conflict}`);
  const calls = auction.map(({ call }) => call);
  const agreements = ownAgreements(table, played);
  const gradeOf = (hand: Hand, call: Call, turn: number): Result<RecordedGrade> => {
    const alerts = alertsIn(agreements).filter((alert) => alert.turn < turn);
    const before = { dealer, vulnerable, scoring, calls: calls.slice(0, turn), alerts };
    const own = agreements.find((agreement) => agreement.turn === turn);
    if (!own && !isInDoubt(agreements, turn)) return gradeCall(table, hand, before, call, price);
    return map((grade: Grade) => {
      if (own) return byOwnAlert(grade, call, own, hand);
      return grade.grade === "best" ? grade : withheld(grade, call);
    })(gradeCall(table, hand, before, call));
  };
  return sequenceArray(
    auction.flatMap(({ call, alert, note }, turn) => {
      const seat = seatAfter(dealer, turn);
      const hand = seat === (only ?? seat) ? deal[seat] : undefined;
      const told = alert || note ? { alert: note } : {};
      return hand
        ? [map((grade: RecordedGrade) => ({ seat, turn, ...grade, ...told }))(gradeOf(hand, call, turn))]
        : [];
    }),
  );
};
