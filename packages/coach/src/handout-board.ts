import { type Call, type Seat, sideOf } from "@bidbox/core";
import type { Board, ExplainedAuction } from "@bidbox/formats";
import { rowOf } from "./handout-layout.tsx";

/** A board, and how the system bids it. */
export interface LessonBoard {
  readonly board: Board;
  readonly auction: ExplainedAuction;
  /** The turn, from 0, at which the student's problem starts. By default it is the first of the student's side. */
  readonly question?: number | undefined;
  /** A call that is tempting at that turn, but wrong. The key says why. */
  readonly tempting?: Call | undefined;
}

export const rowsOf = ({ dealer, calls }: ExplainedAuction): number => rowOf(dealer, calls.length - 1);
export const isOurs = (seat: Seat, student: Seat | undefined): boolean => !student || sideOf(seat) === sideOf(student);
