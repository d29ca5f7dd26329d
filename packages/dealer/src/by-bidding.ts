import {
  type Call,
  type Convention,
  type HandRequest,
  or,
  Pass,
  type Result,
  type Seat,
  seatAfter,
  sideOf,
  type Vulnerability,
} from "@bidbox/core";
import { locator, readAuction, type Table } from "@bidbox/router";
import { badTable, pluginFailure, systemAt, tableInWords } from "@bidbox/router/internal";
import { flatMap, flatten, isLeft, isRight, map, right, tryCatch } from "fp-ts/lib/Either.js";
import { badConventionOptions, badId, checkedDealer } from "./arguments.ts";
import { conventionNamed, isRuleOf, userOf } from "./convention-name.ts";
import { type Branch, conditionsAt, dealerOver, inTurn } from "./dealer.ts";
import { impossible } from "./feasibility.ts";
import type { ConventionOptions, Dealer, LessonOptions, Scripted } from "./request.ts";
import { branchesAlong, neverMade, type Route, seated } from "./route.ts";

/** A branch that does not turn up in this many attempts is left out of an even spread. */
const PROBE = 4000;

/** Builds a dealer for each dealer and vulnerability as it is first needed. The first board's is checked at once. */
export const perBoard = (
  options: LessonOptions,
  build: (dealer: Seat | undefined, vulnerable: Vulnerability) => Result<Dealer>,
): Result<Dealer> => {
  const built = new Map<string, Result<Dealer>>();
  const at = (index: number): Result<Dealer> => {
    const { dealer, vulnerable } = conditionsAt(options, index);
    const key = `${dealer} ${vulnerable}`;
    const result = built.get(key) ?? build(dealer, vulnerable);
    built.set(key, result);
    return result;
  };
  return map(() => checkedDealer((seed, index, budget) => flatMap(at(index), (dealer) => dealer(seed, index, budget))))(
    at(0),
  );
};

/** Under the cycle the student is sometimes a passed hand. If that rules the call out, partner makes it. */
export const orPartner = (
  options: LessonOptions & Scripted,
  build: (student: Seat | undefined) => Result<Dealer>,
): Result<Dealer> => {
  const own = build(options.seat);
  return isLeft(own) &&
    own.left.code === "impossible" &&
    options.cycle &&
    options.seat &&
    !options.seats &&
    !options.scripted
    ? build(seatAfter(options.seat, 2))
    : own;
};

/** A table of notes may hold at only some vulnerabilities. Unless one was asked for, a board takes one at which it does. */
export const atFittingVulnerability =
  (
    { tier }: Partial<Pick<Convention, "tier">>,
    options: LessonOptions,
    build: Parameters<typeof perBoard>[1],
  ): typeof build =>
  (dealer, usual) => {
    const first = build(dealer, usual);
    if (isRight(first) || tier !== "notes" || options.vulnerable !== undefined) return first;
    for (const vulnerable of (["All", "NS", "EW", "None"] as const).filter((each) => each !== usual)) {
      const other = build(dealer, vulnerable);
      if (isRight(other)) return other;
    }
    return first;
  };

/** The routes that end with any call of a convention. */
export const routesFor = (
  table: Table,
  convention: Convention,
  conditions: Pick<Route, "vulnerable" | "scoring">,
  dealer?: Seat,
  student?: Seat,
): readonly Route[] => {
  const side = "plugins" in table ? undefined : sideOf(userOf(table, convention.id, student));
  const place = (leadUp: readonly Call[], call: Call): Pick<Route, "dealer" | "calls"> => {
    const placed = seated([...leadUp, call], dealer, student);
    const caller = seatAfter(placed.dealer, placed.calls.length - 1);
    return side === undefined || sideOf(caller) === side
      ? placed
      : seated([...leadUp, call], dealer, seatAfter(caller, 1));
  };
  const requests = convention.constraints((leadUp) => {
    const { dealer: first, calls } = place(leadUp, Pass);
    return locator(table, { dealer: first, ...conditions })(calls.slice(0, -1));
  });
  const keyOf = ({ leadUp, call, rule }: HandRequest): string => `${place(leadUp, call).calls.join()} ${rule}`;
  return [...new Map(requests.map((request) => [keyOf(request), request])).values()]
    .map((request) => {
      const hands = requests.filter((other) => keyOf(other) === keyOf(request)).map(({ hand }) => hand);
      return { ...place(request.leadUp, request.call), ...conditions, rule: request.rule, hand: or(...hands) };
    })
    .filter((route) => isRight(neverMade(table, route)));
};

/** Whether a route ends with the convention's first use, so that no deal lies on two such routes. */
const isFirstUse = (table: Table, convention: Convention, route: Route): boolean => {
  const read = readAuction(table, route);
  return (
    isRight(read) &&
    route.calls.at(-1) !== Pass &&
    read.right.slice(0, -1).every(({ call, rule }) => call === Pass || !isRuleOf(convention, rule))
  );
};

/** The routes that end with a convention's first use. */
export const firstUses = (...place: Parameters<typeof routesFor>): readonly Route[] => {
  const [table, convention] = place;
  return routesFor(...place).filter((route) => isFirstUse(table, convention, route));
};

export const reachable = (groups: readonly (readonly Branch[])[], probe = PROBE): readonly Dealer[] =>
  groups
    .filter((group) => group.length > 0)
    .map(dealerOver)
    .filter((dealer) => isRight(dealer(0, 0, probe)));

/** Dealing runs a plugin's own tests on many hands, outside the router; one that throws is named all the same. */
export const guarded = (convention: Convention, build: () => Result<Dealer>): Result<Dealer> => {
  const attempt = <A>(work: () => Result<A>): Result<A> =>
    flatten(tryCatch(work, (cause) => pluginFailure(convention, cause)));
  return map(
    (dealer: Dealer): Dealer =>
      (seed, index, budget) =>
        attempt(() => dealer(seed, index, budget)),
  )(attempt(build));
};

/** Deals uniformly over the routes that `routesAt` gives at each dealer and vulnerability, or with `even` over each rule's in turn. */
export const overConvention = (
  table: Table,
  convention: Convention,
  options: ConventionOptions,
  routesAt: typeof routesFor,
): Result<Dealer> =>
  guarded(convention, () =>
    perBoard(
      options,
      atFittingVulnerability(convention, options, (dealer, vulnerable) =>
        orPartner(options, (student) => {
          const routes = routesAt(table, convention, { vulnerable, scoring: options.scoring }, dealer, student);
          const rules = [...new Set(routes.map(({ rule }) => rule))];
          const dealers = options.even
            ? reachable(
                rules.map((rule) =>
                  branchesAlong(
                    table,
                    routes.filter((route) => route.rule === rule),
                    options,
                  ),
                ),
              )
            : [branchesAlong(table, routes, options)].filter((group) => group.length > 0).map(dealerOver);
          if (dealers.length === 0)
            return impossible(`${convention.id} cannot come up in ${tableInWords(table)} with these seats and hands`);
          return right(inTurn(dealers));
        }),
      ),
    ),
  );

/** Deals on which a system really uses one of its plugins, or a heading of its notes. Of two systems it is the student's, or else the first of NS and EW to play it. */
export const conventionDealer = (table: Table, id: string, options: ConventionOptions = {}): Result<Dealer> =>
  badTable(table) ??
  badId(id) ??
  badConventionOptions(options) ??
  flatMap(conventionNamed(systemAt(table, userOf(table, id, options.seat)), id), (convention) =>
    overConvention(table, convention, options, options.even ? routesFor : firstUses),
  );
