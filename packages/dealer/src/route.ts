import {
  and,
  anyHand,
  type BidboxError,
  type Call,
  type Constraint,
  type Deal,
  formatCall,
  type HandSet,
  handOf,
  Pass,
  type Result,
  type Scoring,
  SEATS,
  type Seat,
  seatAfter,
  seatName,
  sideOf,
  type Vulnerability,
} from "@bidbox/core";
import { union } from "@bidbox/core/internal";
import { type Cursor, cursorAt, type Decision, finishAuction, readAuction, type Table } from "@bidbox/router";
import { systemAt } from "@bidbox/router/internal";
import { flatMap, isLeft, isRight, map, right, traverseArray } from "fp-ts/lib/Either.js";
import { type Branch, meetsConditions } from "./dealer.ts";
import { impossible } from "./feasibility.ts";
import { type Predeal, sizeOf } from "./pack.ts";
import type { LessonOptions, Scripted } from "./request.ts";
import { bySeat, type Source, sourceFor } from "./source.ts";

/** One way for the bidding to start. */
export interface Route {
  readonly dealer: Seat;
  readonly vulnerable: Vulnerability;
  readonly scoring?: Scoring | undefined;
  readonly calls: readonly Call[];
  /** What the maker of the last call must hold, and the rule by which it must be made. */
  readonly hand?: Constraint;
  readonly rule?: string;
  /** Calls that will do in place of the last. */
  readonly others?: readonly Call[];
  /** A turn whose call must be made by one of some rules. */
  readonly using?: { readonly turn: number; readonly hasRule: (rule: string) => boolean };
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

const placeOf = ({ calls }: Route, turn: number): string =>
  turn === 0 ? "as dealer" : `after ${calls.slice(0, turn).map(formatCall).join(" ")}`;

const isAsRouted = (
  { calls, others, rule, using }: Route,
  turn: number,
  made: Pick<Decision, "call" | "rule">,
): boolean => {
  const isLast = turn === calls.length - 1;
  if (isLast && others?.includes(made.call)) return true;
  if (made.call !== calls[turn] || (isLast && made.rule !== (rule ?? made.rule))) return false;
  return using?.turn !== turn || using.hasRule(made.rule);
};

/** Refuses a route from which a hand that is given whole turns off. */
const refusedByHand = (steps: readonly Cursor[], route: Route, predeal: Predeal = {}): Result<never> | undefined => {
  for (const [turn, cursor] of steps.slice(0, -1).entries()) {
    const { seat } = cursor;
    const cards = predeal[seat];
    const made = cards && sizeOf(cards) === 13 ? cursor.callFor(handOf(cards)) : undefined;
    if (made && isRight(made) && !isAsRouted(route, turn, made.right))
      return impossible(
        `${seatName(seat)}'s hand calls ${formatCall(made.right.call)} ${placeOf(route, turn)}, by ${made.right.rule}`,
      );
  }
  return undefined;
};

/** Whether each hand makes its calls of a route, given the cursor before each. */
const follows = (steps: readonly Cursor[], route: Route, deal: Deal): boolean | BidboxError => {
  for (const turn of route.calls.keys()) {
    const cursor = steps[turn] as Cursor;
    const made = cursor.callFor(deal[cursor.seat]);
    if (isLeft(made)) return made.left;
    if (!isAsRouted(route, turn, made.right)) return false;
  }
  return true;
};

const staysQuiet = (from: Cursor, student: Seat, deal: Deal): boolean | BidboxError => {
  const auction = finishAuction(from, deal);
  if (isLeft(auction)) return auction.left;
  return auction.right.decisions.every(
    ({ call }, turn) => call === Pass || sideOf(seatAfter(from.seat, turn)) === sideOf(student),
  );
};

/** The cursor before each call of a route, and the one after the last. */
const stepsOf = (table: Table, { dealer, vulnerable, scoring, calls }: Route): Result<readonly Cursor[]> =>
  traverseArray((turn: number) => cursorAt(table, { dealer, vulnerable, scoring, calls: calls.slice(0, turn) }))([
    ...calls.keys(),
    calls.length,
  ]);

/** The deals on which the bidding takes a route: drawn from what the calls show, and checked by bidding them. */
export const branchAlong = (table: Table, route: Route, options: LessonOptions & Scripted): Result<Branch> => {
  const read = readAuction(table, route);
  if (isLeft(read)) return read;
  const steps = stepsOf(table, route);
  if (isLeft(steps)) return steps;
  const refused = refusedByHand(steps.right, route, options.predeal);
  if (refused) return refused;
  const sets: Partial<Record<Seat, HandSet>> = {};
  for (const { seat, shown } of read.right) sets[seat] = shown.hands();
  const caller = seatAfter(route.dealer, route.calls.length - 1);
  const { others = [] } = route;
  const beforeLast = steps.right.at(-2);
  for (const other of others.map((call) => beforeLast?.meaningOf(call)))
    if (other && isRight(other) && sets[caller]) sets[caller] = union(sets[caller], other.right.shown.hands());
  const student = options.seat ?? read.right.findLast(({ call }) => call !== Pass)?.seat ?? caller;
  const seats = bySeat((seat) =>
    and(options.seats?.[seat] ?? anyHand, seat === caller ? (route.hand ?? anyHand) : anyHand),
  );
  const accepts = (deal: Deal): boolean | BidboxError => {
    const asked = meetsConditions(options, deal);
    const verdict = asked === true ? follows(steps.right, route, deal) : asked;
    return verdict === true && options.quietOpponents
      ? staysQuiet(steps.right.at(others.length > 0 ? -2 : -1) as Cursor, student, deal)
      : verdict;
  };
  return map((source: Source): Branch => ({ source, dealer: route.dealer, vulnerable: route.vulnerable, accepts }))(
    sourceFor({ sets: options.scripted?.narrow(sets) ?? sets, seats, predeal: options.predeal }),
  );
};

/** The branches of those routes that some deal could take. */
export const branchesAlong = (table: Table, routes: readonly Route[], options: LessonOptions): readonly Branch[] =>
  routes
    .map((route) => branchAlong(table, route, options))
    .filter(isRight)
    .map((branch) => branch.right);

/** Refuses a route with a call that the system never makes. */
export const neverMade = (table: Table, route: Route): Result<Route> =>
  flatMap(readAuction(table, route), (read) => {
    const turn = read.findIndex(({ systemic }) => !systemic);
    return turn < 0
      ? right(route)
      : impossible(
          `${systemAt(table, seatAfter(route.dealer, turn)).name} never calls ${formatCall(route.calls[turn] ?? Pass)} ${placeOf(route, turn)}`,
        );
  });
