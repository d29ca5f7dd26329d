// The routes from which boards are drawn when the bidding must start with one of some auctions, and meet an aim.
import { type Call, hasEnded, type Result, SEATS, type Seat, sideOf, standingOf } from "@bidbox/core";
import type { Table } from "@bidbox/router";
import { isLeft, isRight, right } from "fp-ts/lib/Either.js";
import { BIDDING_COST, biddingOut } from "./bidding-out.ts";
import { type Branch, dealerOver } from "./dealer.ts";
import { impossible } from "./feasibility.ts";
import type { ConventionOptions, LessonOptions } from "./request.ts";
import { branchAlong, branchesAlong, type Route } from "./route.ts";
import { type Aim, isMet, mayCall, type Place } from "./target.ts";

/** The ways to seat one auction. */
export type Start = readonly Route[];

export interface Proposal {
  /** The branches for each auction, or for each rule where the rules are to take turns. */
  readonly groups: readonly (readonly Branch[])[];
  /** The aim that every deal from them meets, so that it need not be checked. */
  readonly assured: Aim | undefined;
}

/** The boards that are bid to see whether an aim comes up after auctions from which it has no known route. */
const PROBED_BOARDS = 150;

/** Fails with the first route's reason if no deal takes any of them. */
const proposing = (table: Table, groups: readonly Start[], options: LessonOptions, assured?: Aim): Result<Proposal> => {
  const tried = groups.map((routes) => routes.map((route) => branchAlong(table, route, options)));
  const open = tried
    .map((each) => each.filter(isRight).map((branch) => branch.right))
    .filter((each) => each.length > 0);
  if (open.length > 0) return right({ groups: open, assured });
  return tried.flat().find(isLeft) ?? impossible("the auction is over without it");
};

const goesOnFrom = (start: readonly Call[], { calls }: Route): boolean =>
  calls.length > start.length && start.every((call, turn) => call === calls[turn]);

const byRule = (routes: readonly Route[]): readonly Start[] =>
  [...new Set(routes.map(({ rule }) => rule))].map((rule) => routes.filter((route) => route.rule === rule));

/** For each auction, the routes on which the aim's call is one of those written, or else follows them. */
const routesThrough = (starts: readonly Start[], aim: Aim, place: Place, isEven: boolean): readonly Start[] => {
  const { routes, turnsIn, hasRule } = aim.target;
  const known = new Map<Seat, readonly Route[]>();
  const routesFrom = (dealer: Seat): readonly Route[] => {
    const found =
      known.get(dealer) ?? (aim.seats ?? SEATS).flatMap((seat) => routes({ ...place, dealer }, seat, isEven));
    known.set(dealer, found);
    return found;
  };
  return starts.map((start) => {
    const within = start.flatMap((route) => {
      const turn = turnsIn(route).find((each) => mayCall(aim, route.dealer, each));
      return turn === undefined ? [] : [{ ...route, using: { turn, hasRule } }];
    });
    return within.length > 0
      ? within
      : start.flatMap(({ dealer, calls }) => routesFrom(dealer).filter((route) => goesOnFrom(calls, route)));
  });
};

const unfinished = (start: Start): Start => start.filter(({ calls }) => !hasEnded(standingOf(calls)));

const comesUpAfter = (table: Table, start: Start, aim: Aim, options: LessonOptions): boolean => {
  const branches = branchesAlong(table, unfinished(start), options);
  const keeping = biddingOut(table, (auction) => isMet(aim, auction), options.scoring);
  return branches.length > 0 && isRight(keeping(dealerOver(branches))(0, 0, PROBED_BOARDS * BIDDING_COST));
};

/**
 * Boards that start with one of some auctions. An aim's own routes propose where they cover the auctions, since they are
 * the more selective. Otherwise the auctions propose, and the aim is left to be checked by bidding each board out.
 */
export const proposalAfter = (
  table: Table,
  starts: readonly Start[],
  aim: Aim | undefined,
  place: Place,
  options: ConventionOptions,
): Result<Proposal> => {
  if (!aim) return proposing(table, starts, options);
  const isByRule = options.even === true && starts.length === 1;
  const through = routesThrough(starts, aim, place, isByRule);
  const uncovered = starts.filter((_, index) => through[index]?.length === 0);
  if (uncovered.length < starts.length && !comesUpAfter(table, uncovered.flat(), aim, options))
    return proposing(table, isByRule ? byRule(through.flat()) : through, options, aim);
  // A plugin that picks among the others' calls has no rule standing for them, so may be behind any.
  return proposing(table, aim.target.convention ? starts.map(unfinished) : starts, options);
};

/** Boards for an aim, whatever the auction. */
export const proposalFor = (table: Table, aim: Aim, place: Place, options: ConventionOptions): Result<Proposal> => {
  const { target, seats } = aim;
  const routes = (seats ?? [undefined]).flatMap((seat) => target.routes(place, seat, options.even === true));
  if (routes.length > 0) return proposing(table, options.even ? byRule(routes) : [routes], options, aim);
  const partners = seats ? SEATS.filter((seat) => seats.some((each) => sideOf(each) === sideOf(seat))) : [undefined];
  const approaches = partners.flatMap((seat) => target.approaches?.(place, seat) ?? []);
  const anyDeal = { ...place, dealer: place.dealer ?? "N", calls: [] };
  return proposing(table, [approaches.length > 0 ? approaches : [anyDeal]], options);
};
