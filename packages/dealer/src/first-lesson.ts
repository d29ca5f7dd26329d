// Which of a convention's routes belong in a first lesson.
import { type Convention, Pass } from "@bidbox/core";
import type { Table } from "@bidbox/router";
import { rulesAfter, type StandingRule } from "@bidbox/router/internal";
import { getOrElseW } from "fp-ts/lib/Either.js";
import { isRuleOf } from "./convention-name.ts";
import { branchesAlong, type Route } from "./route.ts";

const actionsIn = ({ calls }: Route): number => calls.filter((call) => call !== Pass).length;

const interferenceIn = ({ calls }: Route): number =>
  calls.filter((call, turn) => call !== Pass && (calls.length - turn) % 2 === 0).length;

const withLeast = (routes: readonly Route[], measure: (route: Route) => number): readonly Route[] => {
  const least = Math.min(...routes.map(measure));
  return routes.filter((route) => measure(route) === least);
};

/** Those that pass a test, or all if none does. */
const preferring = (routes: readonly Route[], test: (route: Route) => boolean): readonly Route[] => {
  const passing = routes.filter(test);
  return passing.length > 0 ? passing : routes;
};

/** The rules that any convention has for a route's last call. */
const rulesBehind = (table: Table, route: Route): readonly StandingRule[] =>
  getOrElseW(() => [])(rulesAfter(table, { ...route, calls: route.calls.slice(0, -1) })).filter(
    ({ call, tier }) => call === route.calls.at(-1) && tier === "convention",
  );

/** A rule with less than this share of the main line's deals is an oddity, such as 4NT in a lesson on the unusual 2NT. */
const LEAST_SHARE = 0.08;

const usualRules = (table: Table, routes: readonly Route[]): ReadonlySet<Route["rule"]> => {
  const shares = new Map<Route["rule"], number>();
  for (const route of routes)
    for (const { source } of branchesAlong(table, [route], {}))
      shares.set(route.rule, (shares.get(route.rule) ?? 0) + source.share);
  const total = [...shares.values()].reduce((sum, share) => sum + share, 0);
  return new Set([...shares].filter(([, share]) => share >= LEAST_SHARE * total).map(([rule]) => rule));
};

/**
 * A test for the plainest of a convention's routes: the opponents make as few calls as it allows, and the rule is one that
 * is usual on its main line. So Stayman is the club bid, and not the cuebid that stands in for it after an overcall.
 */
export const plainAmong = (
  table: Table,
  convention: Convention,
  routes: readonly Route[],
): ((route: Route) => boolean) => {
  // A call that is shared is another convention's, as is the Stayman with which Smolen starts.
  const isOwn = (route: Route): boolean => rulesBehind(table, route).every(({ id }) => isRuleOf(convention, id));
  const quiet = withLeast(convention.tier === "convention" ? preferring(routes, isOwn) : routes, interferenceIn);
  const mainLine = withLeast(quiet, actionsIn);
  const [main] = mainLine;
  if (!main) return () => true;
  const isQuiet = (route: Route): boolean => interferenceIn(route) <= interferenceIn(main);
  // A part of natural bidding, or a chapter of notes, is many agreements and has no one call of its own.
  if (convention.tier !== "convention") return isQuiet;
  // Beside alerted or forcing calls the rest are by-products, such as the natural bids that Lebensohl redefines.
  const isSpecial = (route: Route): boolean =>
    rulesBehind(table, route).some(({ terms }) => (terms.alert ?? terms.artificial) || terms.forces !== undefined);
  const rules = usualRules(table, preferring(mainLine, isSpecial));
  return (route) => isQuiet(route) && (rules.size === 0 || rules.has(route.rule));
};
