// The filters of `bidbox deal`, from its flags.
import {
  type Call,
  formatCall,
  parseAuction,
  parseHand,
  parseSeat,
  parseVulnerability,
  type Result,
  type TypedAuction,
} from "@bidbox/core";
import { failure, unknownName } from "@bidbox/core/internal";
import { type DealFilters, decodeScenarios, type Scenario, type TopicOptions } from "@bidbox/dealer";
import { auctionsIn, isAuctionPattern } from "@bidbox/dealer/internal";
import shipped from "@bidbox/dealer/scenarios.json" with { type: "json" };
import type { Table } from "@bidbox/router";
import { bind, Do, exists, flatMap, isLeft, map, right, traverseArray } from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import { ifGiven } from "../flags/boards.ts";
import { played } from "../flags/played-convention.ts";
import type { ScoringFlags } from "../flags/scoring.ts";
import { readJson } from "../io/json-file.ts";
import { warn } from "../io/terminal.ts";
import { readScript } from "./deal-script.ts";

export interface FilterFlags extends ScoringFlags {
  readonly convention?: string;
  readonly rule?: string;
  readonly auction?: string;
  readonly hand?: string;
  readonly scenario?: string;
  readonly name?: string;
  readonly seat?: string;
  readonly dealer?: string;
  readonly vulnerable?: string;
  readonly cycle?: boolean;
  readonly even?: boolean;
  readonly uniform?: boolean;
  readonly lesson?: TopicOptions["lesson"];
  readonly quietOpponents?: boolean;
}

const AUCTIONS_SHOWN = 4;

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

export const filtersFrom = (scriptPath: string | undefined, flags: FilterFlags): Result<DealFilters> => {
  const { auction, convention, rule, scoring, cycle, even, uniform, lesson, quietOpponents } = flags;
  return pipe(
    Do,
    bind("seat", () => ifGiven(flags.seat, parseSeat)),
    bind("dealer", () => ifGiven(flags.dealer, parseSeat)),
    bind("vulnerable", () => ifGiven(flags.vulnerable, parseVulnerability)),
    bind("hand", () => ifGiven(flags.hand, parseHand)),
    bind("script", () => ifGiven(scriptPath, readScript)),
    bind("scenario", () =>
      ifGiven(flags.scenario ?? flags.name, () =>
        flatMap(scenariosIn(flags.scenario), (all) => named(all, flags.name)),
      ),
    ),
    map((read) => ({ ...read, auction, convention, rule, scoring, cycle, even, uniform, lesson, quietOpponents })),
  );
};

/** Refuses a convention of ours that the filters need and the system does not play, and says how to get it. */
export const allPlayed = (table: Table, { convention, rule, scenario = [], seat }: DealFilters): Result<unknown> =>
  traverseArray((use: { readonly name: string | undefined; readonly seat: typeof seat }) =>
    ifGiven(use.name, (name) => played(table, name, use.seat)),
  )([
    { name: rule?.split("/")[0], seat },
    { name: convention, seat: rule === undefined ? seat : undefined },
    ...[scenario].flat().flatMap(({ conventions }) => conventions),
  ]);

const written = (calls: readonly Call[]): string => calls.map(formatCall).join(" ");

/** Says how an auction was read, if it is not just as it was typed. */
export const announceAuction = ({ auction, hand }: DealFilters): void => {
  if (typeof auction !== "string") return;
  const [read, typed, isPattern] = [
    auctionsIn(auction, hand !== undefined),
    parseAuction(auction),
    isAuctionPattern(auction),
  ];
  if (isLeft(read)) return;
  if (!isPattern && exists(({ doubtful }: TypedAuction) => doubtful === true)(typed))
    warn("the auction is ambiguous, so it is taken as every seat's calls");
  const more = read.right.length - AUCTIONS_SHOWN;
  if (isPattern || exists(({ oneSided }: TypedAuction) => oneSided)(typed))
    warn(
      `read the auction as ${read.right.slice(0, AUCTIONS_SHOWN).map(written).join(", or ")}${more > 0 ? `, or ${more} more` : ""}`,
    );
};
