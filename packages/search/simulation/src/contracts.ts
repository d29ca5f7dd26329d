import * as b from "@bidbox/core";
import * as is from "@bidbox/core/internal";
import { cursorAt, finishAuction, type Table } from "@bidbox/router";
import { badTable } from "@bidbox/router/internal";
import { type SolveOptions, solveTricks } from "@bidbox/solver";
import { flatMap, isLeft, map, right, traverseArray } from "fp-ts/lib/Either.js";
import { toUndefined } from "fp-ts/lib/Option.js";
import { type Estimate, estimate, paired } from "./statistics.ts";

/** What to try on each deal. */
export interface SimulationOptions extends SolveOptions {
  readonly contracts?: readonly b.Contract[] | undefined;
  /** Calls by the player whose turn it is. After each, all four hands bid on by the system. */
  readonly calls?: readonly b.Call[] | undefined;
  /** Whose side the scores are for. By default, that of the player to call. */
  readonly seat?: b.Seat | undefined;
}

/** How a contract or a call fared. */
export interface Trial {
  /** "3NT by N", or for a call "2NT". */
  readonly name: string;
  /** The share of deals on which the final contract makes, whoever declares it. */
  readonly makes: Estimate;
  readonly score: Estimate;
  /** Beside the first trial: IMPs, or at matchpoints the share of boards won less the share lost. */
  readonly gain: Estimate;
  /** The number of deals on which declarer takes each number of tricks, from 0 to 13. */
  readonly tricks: readonly number[];
  /** The final contracts and their shares of the deals, commonest first. */
  readonly reached: readonly { readonly contract: string; readonly share: number }[];
}

/** Some contracts and calls, tried double dummy on the same deals. */
export interface Simulation {
  readonly seat: b.Seat;
  readonly scoring: b.Scoring;
  readonly samples: number;
  /** The calls and then the contracts, in the order given. */
  readonly trials: readonly Trial[];
}

interface Choice {
  readonly name: string;
  /** Undefined if the deal is passed out. */
  readonly contractOn: (deal: b.Deal) => b.Result<b.Contract | undefined>;
}

interface Played {
  readonly contract: b.Contract | undefined;
  readonly tricks: number;
}

const nameOf = (contract: b.Contract | undefined): string =>
  contract ? `${b.formatContract(contract)} by ${contract.declarer}` : "Pass";

const callChoice = (table: Table, auction: b.Auction, call: b.Call): b.Result<Choice> =>
  flatMap(cursorAt(table, { ...auction, calls: [...auction.calls, call] }), (cursor) =>
    right({
      name: b.formatCall(call),
      contractOn: (deal) => map((ended: b.Auction) => toUndefined(b.contractOf(ended)))(finishAuction(cursor, deal)),
    }),
  );

const playedOn = (deal: b.Deal, { contractOn }: Choice, options: SolveOptions): b.Result<Played> =>
  flatMap(contractOn(deal), (contract) =>
    map((tricks: number) => ({ contract, tricks }))(
      contract ? solveTricks(deal, contract.declarer, contract.strain, options) : right(0),
    ),
  );

const scoreOf = ({ contract, tricks }: Played, seat: b.Seat, vulnerable: b.Vulnerability): number => {
  if (!contract) return 0;
  const score = b.duplicateScore(contract, tricks, b.isVulnerable(contract.declarer, vulnerable));
  return b.sideOf(contract.declarer) === b.sideOf(seat) ? score : -score;
};

const sharesOf = (names: readonly string[]): Trial["reached"] =>
  [...new Set(names)]
    .map((contract) => ({ contract, share: names.filter((name) => name === contract).length / names.length }))
    .sort((one, other) => other.share - one.share);

const trialsOf = (
  choices: readonly Choice[],
  byDeal: readonly (readonly Played[])[],
  seat: b.Seat,
  { vulnerable, scoring }: b.Auction,
): readonly Trial[] => {
  const resultsOf = (place: number): readonly Played[] => byDeal.flatMap((results) => results[place] ?? []);
  const scoresOf = (place: number): readonly number[] =>
    resultsOf(place).map((each) => scoreOf(each, seat, vulnerable));
  return choices.map(({ name }, place) => {
    const results = resultsOf(place);
    const taken = results.flatMap(({ contract, tricks }) => (contract ? tricks : []));
    return {
      name,
      makes: estimate(
        results.map(({ contract, tricks }) => Number(contract !== undefined && tricks >= contract.level + 6)),
      ),
      score: estimate(scoresOf(place)),
      gain: paired(scoresOf(place), scoresOf(0), (difference) => b.utility(scoring, difference)),
      tricks: Array.from({ length: 14 }, (_, count) => taken.filter((tricks) => tricks === count).length),
      reached: sharesOf(results.map(({ contract }) => nameOf(contract))),
    };
  });
};

const between = (least: number, most: number) =>
  is.wholeBetween(`a whole number from ${least} to ${most}`, least, most);
const ContractShape = is.record("{ level, strain, risk, declarer }", {
  level: between(1, 7),
  strain: between(0, 4),
  risk: is.oneOf("", "X", "XX"),
  declarer: is.SeatShape,
});
const OPTIONS: is.Fields<SimulationOptions> = {
  contracts: is.list("a list of contracts", ContractShape),
  calls: is.CallsShape,
  seat: is.SeatShape,
  shouldStop: is.PromptCallback,
};
const badOptions = is.optionsArgument(OPTIONS);
const badDeals = is.argument("deals", is.iterable("a list of deals"));

const choicesFor = (
  table: Table,
  auction: b.Auction,
  { calls = [], contracts = [] }: SimulationOptions,
): b.Result<readonly Choice[]> =>
  calls.length + contracts.length === 0
    ? is.failure("bad-request", "name at least one contract or call to try")
    : map((byCalls: readonly Choice[]) => [
        ...byCalls,
        ...contracts.map((contract): Choice => ({ name: nameOf(contract), contractOn: () => right(contract) })),
      ])(traverseArray((call: b.Call) => callChoice(table, auction, call))(calls));

/** Tries some contracts and calls on some deals, such as `sampleLayouts` gives. Each deal is solved before the next is taken. */
export const simulate = (
  table: Table,
  deals: Iterable<b.Deal>,
  auction: b.Auction,
  options: SimulationOptions,
): b.Result<Simulation> =>
  badTable(table) ??
  badDeals(deals) ??
  is.badAuction(auction) ??
  badOptions(options) ??
  flatMap(choicesFor(table, auction, options), (choices) => {
    const { seat = b.seatToCall(auction), shouldStop } = options;
    const byDeal: (readonly Played[])[] = [];
    for (const deal of deals) {
      const results =
        is.badDeal(deal) ?? traverseArray((each: Choice) => playedOn(deal, each, { shouldStop }))(choices);
      if (isLeft(results)) return results;
      byDeal.push(results.right);
    }
    if (byDeal.length === 0) return is.failure("bad-request", "there is no deal to try");
    const { scoring = "IMP" } = auction;
    return right({ seat, scoring, samples: byDeal.length, trials: trialsOf(choices, byDeal, seat, auction) });
  });
