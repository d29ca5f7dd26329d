import { type Convention, type Result, type Scoring, seatAfter } from "@bidbox/core";
import { failure } from "@bidbox/core/internal";
import { bidDeal, type Table } from "@bidbox/router";
import { badTable, systemAt } from "@bidbox/router/internal";
import { flatMap, isLeft, map, traverseArray } from "fp-ts/lib/Either.js";
import { badScenario, badScenarioOptions, checkedDealer, optionsFor } from "./arguments.ts";
import { conventionDealer } from "./by-bidding.ts";
import { conventionNamed } from "./convention-name.ts";
import { createDealer, DEFAULT_BUDGET } from "./dealer.ts";
import { retrySeed } from "./random.ts";
import type { ConventionOptions, Dealer } from "./request.ts";
import type { Scenario } from "./scenario.ts";

/** Bidding a whole deal costs about as much as this many plain attempts. */
const BIDDING_COST = 500;

/** Keeps only the boards on which other seats use their conventions too. */
const alsoUsing =
  (
    table: Table,
    dealer: Dealer,
    uses: readonly (Scenario["conventions"][number] & { readonly id: string })[],
    scoring: Scoring | undefined,
  ): Dealer =>
  (seed, index, budget = DEFAULT_BUDGET) => {
    for (let [retry, spent] = [0, 0]; spent < budget; retry++) {
      const board = dealer(retrySeed(seed, retry), index, budget);
      if (isLeft(board)) return board;
      const auction = bidDeal(table, { ...board.right, scoring });
      if (isLeft(auction)) return auction;
      const { decisions, dealer: first } = auction.right;
      if (
        uses.every(({ seat, id }) =>
          decisions.some(({ convention }, turn) => convention === id && seatAfter(first, turn) === seat),
        )
      )
        return board;
      spent += board.right.attempts + BIDDING_COST;
    }
    return failure("too-rare", `no such deal turned up in ${budget} attempts`);
  };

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
      return uses.length === 1
        ? dealer
        : map((found: Dealer) => checkedDealer(alsoUsing(table, found, uses, options.scoring)))(dealer);
    },
  );
