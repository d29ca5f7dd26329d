// One rule, by its id, as something to deal for.
import { type Convention, type Plugin, type Result, SEATS, type Seat } from "@bidbox/core";
import { failure, hasConstraints, quote, unknownName } from "@bidbox/core/internal";
import { bidDeal, locator, type Table } from "@bidbox/router";
import { pluginFailure, rulesAfter, systemAt } from "@bidbox/router/internal";
import { flatMap, flatten, getOrElseW, isLeft, right, tryCatch } from "fp-ts/lib/Either.js";
import { conventionDealer, firstUses, routesFor } from "./by-bidding.ts";
import { findConvention } from "./convention-name.ts";
import { createDealer } from "./dealer.ts";
import { routesBy, type Target, turnsWithRule } from "./target.ts";

/** The boards that are bid in search of a rule that its plugin's lead-ups do not reach. */
const SURVEYED = 150;

const isGadget = (plugin: Plugin): plugin is Convention => hasConstraints(plugin) && plugin.tier === "convention";

/** The ids of the rules that stand, or are used, at each turn of some boards for a plugin. */
function* rulesMet(table: Table, plugin: Plugin): Generator<string> {
  const dealer = isGadget(plugin) ? conventionDealer(table, plugin.id) : createDealer({ cycle: true });
  for (let index = 0; index < SURVEYED; index++) {
    const bid = flatMap(
      flatMap(dealer, (deal) => deal(0, index)),
      (board) => bidDeal(table, board),
    );
    if (isLeft(bid)) return;
    for (const [turn, { rule }] of bid.right.decisions.entries()) {
      yield rule;
      const standing = rulesAfter(table, { ...bid.right, calls: bid.right.calls.slice(0, turn) });
      yield* getOrElseW(() => [])(standing).map(({ id }) => id);
    }
  }
}

const targetFor = (table: Table, plugin: Plugin, id: string, isListed: boolean): Target => {
  const hasRule = (rule: string): boolean => rule === id;
  return {
    name: id,
    convention: hasConstraints(plugin) ? plugin : undefined,
    routes: (place, caller) =>
      isListed ? routesBy(table, plugin.id, routesFor)(place, caller).filter(({ rule }) => rule === id) : [],
    ...(isGadget(plugin) && { approaches: routesBy(table, plugin.id, firstUses) }),
    turnsIn: (auction) => turnsWithRule(table, auction, hasRule),
    hasRule,
    turnsMade: ({ decisions }) => decisions.flatMap(({ rule }, turn) => (rule === id ? [turn] : [])),
  };
};

const ruleOf = (table: Table, plugin: Plugin, seat: Seat, name: string): Result<Target> => {
  const system = systemAt(table, seat);
  const requests = findConvention(system.plugins, plugin.id)?.constraints(locator(system)) ?? [];
  const known = new Set(requests.map(({ rule }) => rule).filter((rule) => rule.startsWith(`${plugin.id}/`)));
  const isWanted = (rule: string): boolean => rule.toLowerCase() === `${plugin.id}/${name}`.toLowerCase();
  const listed = [...known].find(isWanted);
  if (listed !== undefined) return right(targetFor(table, plugin, listed, true));
  for (const rule of rulesMet(system, plugin)) {
    if (isWanted(rule)) return right(targetFor(table, plugin, rule, false));
    if (rule.startsWith(`${plugin.id}/`)) known.add(rule);
  }
  // The plugin's id is left out of the comparison, where it would make all its rules look alike.
  const names = [...known].map((rule) => rule.slice(plugin.id.length + 1)).sort();
  return failure("bad-request", unknownName(`rule of ${plugin.id}:`, name, names));
};

/** The rule with an id such as "stayman/ask", in the student's system or else in any at the table. */
export const ruleTarget = (table: Table, id: string, student: Seat | undefined): Result<Target> => {
  const [owner = "", ...rest] = id.trim().split("/");
  if (rest.length === 0)
    return failure("bad-request", `${quote(id)} is not a rule; write its plugin and its name, as in stayman/ask`);
  const played = (student ? [student] : SEATS).flatMap((seat) =>
    systemAt(table, seat).plugins.map((plugin) => ({ plugin, seat })),
  );
  const found = played.find(({ plugin }) => plugin.id.toLowerCase() === owner.toLowerCase());
  if (!found) {
    const ids = [...new Set(played.map(({ plugin }) => plugin.id))];
    return failure("bad-request", unknownName(`plugin in ${systemAt(table, student ?? "N").name}:`, owner, ids));
  }
  return flatten(
    tryCatch(
      () => ruleOf(table, found.plugin, found.seat, rest.join("/")),
      (cause) => pluginFailure(found.plugin, cause),
    ),
  );
};
