import { type Convention, type Result, seatAfter } from "@bidbox/core";
import type { BidAuction, Table } from "@bidbox/router";
import { badTable, systemAt } from "@bidbox/router/internal";
import { flatMap, map, traverseArray } from "fp-ts/lib/Either.js";
import { badScenario, badScenarioOptions, optionsFor } from "./arguments.ts";
import { biddingOut } from "./bidding-out.ts";
import { conventionDealer } from "./by-bidding.ts";
import { conventionNamed } from "./convention-name.ts";
import { createDealer } from "./dealer.ts";
import type { ConventionOptions, Dealer } from "./request.ts";
import type { Scenario } from "./scenario.ts";

/** Deals for a scenario. The seat given a convention really uses it when the system bids the board. */
export const scenarioDealer = (
  table: Table,
  scenario: Scenario,
  options: Omit<ConventionOptions, "seats" | "seat"> = {},
): Result<Dealer> =>
  badTable(table) ??
  badScenario(scenario) ??
  badScenarioOptions(options) ??
  flatMap(
    traverseArray((use: Scenario["conventions"][number]) =>
      map(({ id }: Convention) => ({ ...use, id }))(conventionNamed(systemAt(table, use.seat), use.name)),
    )(scenario.conventions),
    (uses) => {
      const { seats } = scenario;
      const lead = uses.at(-1);
      if (!lead) return createDealer(optionsFor("plain", { ...options, seats }));
      const dealer = conventionDealer(table, lead.id, {
        ...options,
        seat: lead.seat,
        seats: Object.keys(seats).length > 0 ? seats : undefined,
      });
      const usesAll = ({ decisions, dealer: first }: BidAuction): boolean =>
        uses.every(({ seat, id }) =>
          decisions.some(({ convention }, turn) => convention === id && seatAfter(first, turn) === seat),
        );
      return uses.length === 1 ? dealer : map(biddingOut(table, usesAll, options.scoring))(dealer);
    },
  );
