import { type Call, formatCall, parseAuction, type Result, type TypedAuction } from "@bidbox/core";
import { failure, unknownName } from "@bidbox/core/internal";
import {
  auctionDealer,
  createDealer,
  type Dealer,
  decodeScenarios,
  lessonDealer,
  type Scenario,
  scenarioDealer,
  type TopicOptions,
} from "@bidbox/dealer";
import { inTurn, optionsFor } from "@bidbox/dealer/internal";
import shipped from "@bidbox/dealer/scenarios.json" with { type: "json" };
import { askedFor } from "@bidbox/formats/internal";
import type { Table } from "@bidbox/router";
import { flatMap, isLeft, map, right, traverseArray } from "fp-ts/lib/Either.js";
import { played } from "../flags/played-convention.ts";
import { readJson } from "../io/json-file.ts";
import { warn } from "../io/terminal.ts";

export interface SourceFlags {
  readonly convention?: string;
  readonly auction?: string;
  readonly scenario?: string;
  readonly name?: string;
}

const scenariosIn = (path: string | undefined): Result<readonly Scenario[]> =>
  flatMap(path === undefined ? right(shipped) : readJson(path), (json) => {
    const scenarios = decodeScenarios(json);
    return isLeft(scenarios) ? failure(scenarios.left.code, `${path}: ${scenarios.left.message}`) : scenarios;
  });

const named = (scenarios: readonly Scenario[], name: string | undefined): Result<readonly Scenario[]> => {
  const chosen = scenarios.filter(
    (scenario) => name === undefined || scenario.name.toLowerCase() === name.toLowerCase(),
  );
  return chosen.length > 0
    ? right(chosen)
    : failure(
        "bad-request",
        unknownName(
          "scenario",
          name ?? "",
          scenarios.map((scenario) => scenario.name),
        ),
      );
};

const dealerForScenario = (table: Table, scenario: Scenario, options: TopicOptions): Result<Dealer> => {
  const [only, ...others] = scenario.conventions;
  const seats = Object.keys(scenario.seats).length > 0 ? scenario.seats : undefined;
  const dealer = flatMap(
    traverseArray(({ name, seat }: Scenario["conventions"][number]) => played(table, name, seat))(scenario.conventions),
    () =>
      only && others.length === 0
        ? lessonDealer(table, only.name, { ...options, seat: only.seat, seats })
        : scenarioDealer(table, scenario, optionsFor("scenario", options)),
  );
  return isLeft(dealer) ? failure(dealer.left.code, `${scenario.name}: ${dealer.left.message}`) : dealer;
};

const announced = (auction: TypedAuction): readonly Call[] => {
  const asked = askedFor(auction);
  if (auction.doubtful) warn("the auction is ambiguous, so it is taken as every seat's calls");
  if (auction.oneSided) warn(`read the auction as ${asked.map(formatCall).join(" ")}`);
  return asked;
};

/** The dealer that the flags ask for. Without a name, a file's scenarios take turns. */
export const dealerFrom = (table: Table, flags: SourceFlags, options: TopicOptions): Result<Dealer> => {
  if (flags.convention !== undefined)
    return flatMap(played(table, flags.convention, options.seat), (name) => lessonDealer(table, name, options));
  if (flags.auction !== undefined)
    return flatMap(parseAuction(flags.auction), (auction) =>
      auctionDealer(table, announced(auction), optionsFor("auction", options)),
    );
  if (flags.scenario === undefined && flags.name === undefined) return createDealer(optionsFor("plain", options));
  const scenarios = flatMap(scenariosIn(flags.scenario), (all) => named(all, flags.name));
  return map(inTurn)(
    flatMap(
      scenarios,
      // Scenarios that take turns are varied by that alone.
      (all) =>
        traverseArray((scenario: Scenario) =>
          dealerForScenario(table, scenario, all.length > 1 ? { ...options, uniform: true } : options),
        )(all),
    ),
  );
};
