// Something that must come up in the bidding: a convention, a natural topic or a rule.
import { type Convention, Pass, type Result, SEATS, type Seat, seatAfter } from "@bidbox/core";
import type { BidAuction, Table } from "@bidbox/router";
import { rulesAfter, type StandingRule, systemAt } from "@bidbox/router/internal";
import { exists, isLeft, map, right } from "fp-ts/lib/Either.js";
import { firstUses, routesFor } from "./by-bidding.ts";
import { conventionNamed, isRuleOf, userOf } from "./convention-name.ts";
import type { NaturalTopic } from "./natural-topics.ts";
import type { Route } from "./route.ts";
import { examplesAfter, naturalTopic, topicTurn, unknownTopic } from "./topics.ts";

/** A board's conditions. Without a dealer, the player who suits the route deals. */
export interface Place extends Pick<Route, "vulnerable" | "scoring"> {
  readonly dealer: Seat | undefined;
}

export interface Target {
  readonly name: string;
  readonly convention: Convention | undefined;
  /** The known routes that end with its call, made by a player. With `isEven`, a convention's replies count too. */
  readonly routes: (place: Place, caller: Seat | undefined, isEven: boolean) => readonly Route[];
  /** Where no route is known, routes after which it is far likelier than on a random deal. */
  readonly approaches?: (place: Place, caller: Seat | undefined) => readonly Route[];
  /** The turns of an auction at which its call may have been made. */
  readonly turnsIn: (auction: Route) => readonly number[];
  /** Whether the rule behind such a call makes it an example. */
  readonly hasRule: (rule: string) => boolean;
  /** The turns at which its call was made, on a board that has been bid. */
  readonly turnsMade: (auction: BidAuction) => readonly number[];
}

/** A target, and the players who may make its call. */
export interface Aim {
  readonly target: Target;
  readonly seats: readonly Seat[] | undefined;
}

/** The turns of an auction whose call has one of some rules behind it. */
export const turnsWithRule = (table: Table, auction: Route, hasRule: Target["hasRule"]): readonly number[] =>
  [...auction.calls.keys()].filter((turn) =>
    exists((rules: readonly StandingRule[]) =>
      rules.some(({ id, call }) => call === auction.calls[turn] && hasRule(id)),
    )(rulesAfter(table, { ...auction, calls: auction.calls.slice(0, turn) })),
  );

/** The routes of a convention as the caller's own system plays it; none if it does not. */
export const routesBy =
  (table: Table, name: string, find: typeof routesFor) =>
  ({ dealer, ...conditions }: Place, caller: Seat | undefined): readonly Route[] => {
    const convention = conventionNamed(systemAt(table, userOf(table, name, caller)), name);
    return isLeft(convention) ? [] : find(table, convention.right, conditions, dealer, caller);
  };

const ofConvention = (table: Table, name: string, convention: Convention): Target => {
  const hasRule = (rule: string): boolean => isRuleOf(convention, rule);
  return {
    name: convention.id,
    convention,
    routes: (place, caller, isEven) => routesBy(table, name, isEven ? routesFor : firstUses)(place, caller),
    // Only its first use counts, so that the student asks Stayman and does not answer it.
    turnsIn: (auction) =>
      turnsWithRule(table, auction, hasRule)
        .filter((turn) => auction.calls[turn] !== Pass)
        .slice(0, 1),
    hasRule,
    turnsMade: ({ decisions }) =>
      decisions.flatMap(({ call, rule }, turn) => (call !== Pass && hasRule(rule) ? [turn] : [])),
  };
};

const naturalTurns = (table: Table, { id }: NaturalTopic, auction: Route): readonly number[] =>
  (["N", "E"] as const).flatMap((seat) => topicTurn(table, id, { ...auction, decisions: [] }, seat) ?? []);

const ofNatural = (table: Table, topic: NaturalTopic): Target => ({
  name: topic.id,
  convention: undefined,
  routes: ({ dealer, ...conditions }, caller) =>
    [...new Set(topic.leadUps.flat())].flatMap((leadUp) =>
      examplesAfter(table, topic, leadUp, conditions, dealer, caller),
    ),
  turnsIn: (auction) => naturalTurns(table, topic, auction),
  hasRule: () => true,
  turnsMade: (auction) => naturalTurns(table, topic, auction),
});

/** A plugin, a heading of the notes or a natural topic. */
export const topicTarget = (table: Table, name: string, student: Seat | undefined): Result<Target> => {
  const natural = naturalTopic(table, name, student);
  if (natural) return right(ofNatural(table, natural));
  return (
    unknownTopic(table, name, student) ??
    map((convention: Convention) => ofConvention(table, name, convention))(
      conventionNamed(systemAt(table, userOf(table, name, student)), name),
    )
  );
};

export const mayCall = ({ seats = SEATS }: Aim, dealer: Seat, turn: number): boolean =>
  seats.includes(seatAfter(dealer, turn));

export const isMet = (aim: Aim, auction: BidAuction): boolean =>
  aim.target.turnsMade(auction).some((turn) => mayCall(aim, auction.dealer, turn));
