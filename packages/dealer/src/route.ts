import {
  and,
  anyHand,
  type BidboxError,
  type Call,
  type Constraint,
  type Deal,
  type HandSet,
  Pass,
  type Result,
  SEATS,
  type Seat,
  seatAfter,
  sideOf,
  type Vulnerability,
} from "@bidbox/core";
import { bidDeal, chooseCall, readAuction, type System } from "@bidbox/router";
import { isLeft, map } from "fp-ts/lib/Either.js";
import type { Branch, DealRequest } from "./dealer.ts";
import { bySeat, type Source, sourceFor } from "./source.ts";

/** What a teacher may ask of deals that are made to be bid. */
export interface LessonOptions extends DealRequest {
  /** The student, who makes the call in question. */
  readonly seat?: Seat | undefined;
  /** The student's opponents make no further bid. */
  readonly quietOpponents?: boolean | undefined;
}

/** One way for the bidding to start. */
export interface Route {
  readonly dealer: Seat;
  readonly vulnerable: Vulnerability;
  readonly calls: readonly Call[];
  /** What the maker of the last call must hold, and the rule by which it must be made. */
  readonly hand?: Constraint;
  readonly rule?: string;
}

/** Seats a sequence so that its last call falls to the student. If the dealer is fixed too, passes come first. */
export const seated = (
  calls: readonly Call[],
  dealer: Seat | undefined,
  student: Seat | undefined,
): Pick<Route, "dealer" | "calls"> => {
  if (student === undefined) return { dealer: dealer ?? "N", calls };
  const starter = seatAfter(student, 1 - calls.length);
  const passes = (SEATS.indexOf(starter) - SEATS.indexOf(dealer ?? starter)) & 3;
  return { dealer: dealer ?? starter, calls: [...Array.from({ length: passes }, () => Pass), ...calls] };
};

const follows = (system: System, route: Route, deal: Deal): boolean | BidboxError => {
  const { dealer, vulnerable, calls } = route;
  for (const [turn, call] of calls.entries()) {
    const made = chooseCall(system, deal[seatAfter(dealer, turn)], { dealer, vulnerable, calls: calls.slice(0, turn) });
    if (isLeft(made)) return made.left;
    if (made.right.call !== call || (turn === calls.length - 1 && made.right.rule !== (route.rule ?? made.right.rule)))
      return false;
  }
  return true;
};

const staysQuiet = (system: System, route: Route, student: Seat, deal: Deal): boolean | BidboxError => {
  const auction = bidDeal(system, { ...route, deal });
  if (isLeft(auction)) return auction.left;
  return auction.right.calls.every(
    (call, turn) =>
      turn < route.calls.length || call === Pass || sideOf(seatAfter(route.dealer, turn)) === sideOf(student),
  );
};

/** The deals on which a system takes a route: drawn from what the calls show, and checked by bidding them. */
export const branchAlong = (system: System, route: Route, options: LessonOptions): Result<Branch> => {
  const read = readAuction(system, route);
  if (isLeft(read)) return read;
  const sets: Partial<Record<Seat, HandSet>> = {};
  for (const { seat, shown } of read.right) sets[seat] = shown.hands();
  const caller = seatAfter(route.dealer, route.calls.length - 1);
  const student = options.seat ?? read.right.findLast(({ call }) => call !== Pass)?.seat ?? caller;
  const seats = bySeat((seat) =>
    and(options.seats?.[seat] ?? anyHand, seat === caller ? (route.hand ?? anyHand) : anyHand),
  );
  const accepts = (deal: Deal): boolean | BidboxError => {
    const verdict = Boolean(options.condition?.(deal) ?? true) && follows(system, route, deal);
    return verdict === true && options.quietOpponents ? staysQuiet(system, route, student, deal) : verdict;
  };
  return map((source: Source): Branch => ({ source, dealer: route.dealer, vulnerable: route.vulnerable, accepts }))(
    sourceFor({ sets, seats, predeal: options.predeal }),
  );
};
