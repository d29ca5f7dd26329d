import { contains, type Deal, type Result, SEATS } from "@bidbox/core";
import { choose, intersection, isEmpty, realHands, summarise } from "@bidbox/core/internal";
import type { Script } from "@bidbox/formats";
import { type Expression } from "@bidbox/formats/internal";
import { bimap, flatMap, left, map, right } from "fp-ts/lib/Either.js";
import { plainDealer } from "../dealer.ts";
import { impossible } from "../feasibility.ts";
import { freeCards, NO_CARDS, type Predeal, sizeOf } from "../pack.ts";
import { Dice } from "../random.ts";
import type { BoardOptions, Dealer, DealtBoard, Scripted } from "../request.ts";
import { bySeat, type Source, sourceFor } from "../source.ts";
import { countTables } from "./counts.ts";
import { allHold, compilerFor, guarded } from "./evaluate.ts";
import { boundsWith, isZero } from "./intervals.ts";
import { conjunctsOf, isSimpleLink, predealOf, seatSets, unsettled } from "./limits.ts";
import { NO_SOLVER, needsSolver } from "./tricks.ts";

/** How a run finds its deals. */
export interface Search {
  readonly candidates: Dealer;
  /** What a candidate has yet to meet. */
  readonly remaining: readonly Expression[];
  /** The share of the script's random deals that an attempt draws from. */
  readonly share: number;
}

/** The searches for a run that only produces deals, and for one that counts them. Beside other filters, none are counted. */
interface Plan {
  readonly direct: Search;
  readonly counted: Search | undefined;
}

/** How many deals a predeal allows. */
const dealsGiven = (predeal: Predeal): number => {
  let free = sizeOf(freeCards(predeal));
  return SEATS.reduce((deals, seat) => {
    const room = 13 - sizeOf(predeal[seat] ?? NO_CARDS);
    free -= room;
    return deals * choose(free + room, room);
  }, 1);
};

/** What some conditions of a script ask of a deal. */
export interface ScriptLimits extends NonNullable<Scripted["scripted"]> {
  readonly predeal: Predeal;
  /** The conditions that count tricks, which only a run can test. */
  readonly remaining: readonly Expression[];
}

export const limitsOf = (script: Script, conditions = script.conditions): Result<ScriptLimits> => {
  const tables = countTables(script.scales);
  const bounds = boundsWith(tables, !script.scales.has("hcp"));
  const conjuncts = conjunctsOf(conditions);
  const unknown = { seats: bySeat(() => summarise(realHands())) };
  const absurd = conjuncts.find((part) => isZero(bounds(part, unknown)));
  if (absurd)
    return impossible(`the condition${absurd.kind === "binary" ? ` on line ${absurd.line}` : ""} can never hold`);
  const sets = seatSets(conjuncts, bounds);
  const open = SEATS.some((seat) => isEmpty(sets[seat])) ? [] : unsettled(conjuncts, sets, bounds);
  const tests = open.filter((part) => !needsSolver(part)).map(compilerFor(tables));
  const accepts = guarded((deal: Deal) => allHold(tests, deal));
  return right({
    predeal: predealOf(script.predeal, conjuncts),
    remaining: conjuncts.filter(needsSolver),
    accepts,
    holds: (deal) => SEATS.every((seat) => contains(sets[seat], deal[seat])) && accepts(deal) === true,
    // What the calls show of one hand may narrow its partner's, as 1NT does under "hcp(north) + hcp(south) >= 33".
    narrow: (shown) =>
      Object.keys(shown).length === 0
        ? sets
        : seatSets(
            open.filter(isSimpleLink),
            bounds,
            bySeat((seat) => intersection(sets[seat], shown[seat] ?? sets[seat])),
          ),
  });
};

const searchFor = (script: Script, conditions: readonly Expression[], options: BoardOptions): Result<Search> =>
  flatMap(limitsOf(script, conditions), ({ narrow, predeal, accepts, remaining }) =>
    map((source: Source) => ({
      candidates: plainDealer(source, accepts, options),
      remaining,
      share: (source.share * dealsGiven(predeal)) / dealsGiven(script.predeal),
    }))(sourceFor({ sets: narrow({}), predeal })),
  );

/** With suit lengths predealt, a random deal is one that has them, however many attempts it took. */
const searchAmong = ({ candidates }: Search, { conditions }: Script): Search => ({
  candidates: (seed, index) =>
    bimap(
      () => ({ code: "impossible", message: "no deal with the predealt suit lengths turned up" }) as const,
      (board: DealtBoard) => ({ ...board, attempts: 1 }),
    )(candidates(seed, index)),
  remaining: conditions,
  share: 1,
});

const planFor = (script: Script, options: BoardOptions): Result<Plan> => {
  const { conditions, generate, predealtLengths = [] } = script;
  return flatMap(searchFor(script, conditions, options), (direct) =>
    generate === undefined || predealtLengths.length === 0
      ? right({ direct, counted: direct })
      : map((lengths: Search) => ({ direct, counted: searchAmong(lengths, script) }))(
          searchFor(script, predealtLengths, options),
        ),
  );
};

/** A `Dealer` is a bare function, so what a run must know of it is kept beside it. */
const plans = new WeakMap<Dealer, Plan>();

/** A dealer that no script made is taken to try random deals. */
export const planOf = (dealer: Dealer): Plan => {
  const search = { candidates: dealer, remaining: [], share: 1 };
  return plans.get(dealer) ?? { direct: search, counted: search };
};

const withPlan = (plan: Plan): Dealer => {
  const dealer: Dealer = plan.direct.remaining.length > 0 ? () => left(NO_SOLVER) : plan.direct.candidates;
  plans.set(dealer, plan);
  return dealer;
};

/** The options' dealer and vulnerability, or else the script's. */
export const boardOptionsOf = (script: Script, options: BoardOptions): BoardOptions =>
  options.cycle
    ? options
    : { dealer: options.dealer ?? script.dealer, vulnerable: options.vulnerable ?? script.vulnerable };

export const scriptDealer = (script: Script, options: BoardOptions = {}): Result<Dealer> =>
  map(withPlan)(planFor(script, boardOptionsOf(script, options)));

/** Readies for a run a dealer that keeps to a script's limits, and to other filters. */
export const runnable = (dealer: Dealer, { remaining }: ScriptLimits): Dealer => {
  // Both the run and the dealer may retry, and would otherwise come upon the same seeds.
  const apart: Dealer = (seed, index, budget) => dealer(new Dice(seed, index).below(2 ** 31), index, budget);
  return withPlan({
    direct: { candidates: remaining.length > 0 ? apart : dealer, remaining, share: 1 },
    counted: undefined,
  });
};
