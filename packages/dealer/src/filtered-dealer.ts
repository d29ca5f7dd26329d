// Every way to ask for boards, in any combination.
import { and, anyHand, type BidboxError, type Call, type Result, type Seat, seatAfter } from "@bidbox/core";
import { failure } from "@bidbox/core/internal";
import type { Table } from "@bidbox/router";
import { badTable } from "@bidbox/router/internal";
import { flatMap, getOrElseW, isLeft, map, mapLeft, right, sequenceArray, traverseArray } from "fp-ts/lib/Either.js";
import { aimedDealer, type Bidding } from "./aimed-dealer.ts";
import { badFilters, optionsFor } from "./arguments.ts";
import { auctionsIn } from "./auction-pattern.ts";
import { explained } from "./clash.ts";
import { inTurn, unbidDealer } from "./dealer.ts";
import { lessonOn } from "./lesson-dealer.ts";
import { NO_CARDS, type Predeal, together } from "./pack.ts";
import type { Dealer, DealFilters, Scripted, TopicOptions } from "./request.ts";
import { ruleTarget } from "./rule-target.ts";
import type { Scenario } from "./scenario.ts";
import { scenarioDealer } from "./scenario-dealer.ts";
import { boardOptionsOf, limitsOf, runnable, scriptDealer } from "./script/plan.ts";
import { bySeat } from "./source.ts";
import { type Aim, type Target, topicTarget } from "./target.ts";

type Auctions = readonly (readonly Call[])[];

/** The filters for one scenario, with any script's limits among the options. */
type Asked = Omit<DealFilters, "scenario" | "script"> & Scripted & { readonly scenario: Scenario | undefined };

const withCards = (some: Predeal = {}, more: Predeal): Predeal =>
  bySeat((seat) => together(some[seat] ?? NO_CARDS, more[seat] ?? NO_CARDS));

const auctionsOf = ({ auction, hand }: Pick<DealFilters, "auction" | "hand">): Result<Auctions | undefined> =>
  typeof auction === "string" ? auctionsIn(auction, hand !== undefined) : right(auction && [auction]);

/** Who holds the hand of some filters, if they have one. */
export const holderOf = (filters: Omit<DealFilters, "scenario">): Seat | undefined => {
  const { hand, seat, script, dealer = script?.dealer ?? "N" } = filters;
  return hand && (seat ?? seatAfter(dealer, getOrElseW(() => [])(auctionsOf(filters))?.[0]?.length ?? 0));
};

const seatsOf = ({ seats, scenario }: Asked): TopicOptions["seats"] =>
  scenario && Object.keys(scenario.seats).length > 0
    ? seats
      ? bySeat((seat) => and(seats[seat] ?? anyHand, scenario.seats[seat] ?? anyHand))
      : scenario.seats
    : seats;

const biddingOf = (
  table: Table,
  { convention, rule, scenario, seat }: Asked,
  auctions: Auctions | undefined,
  holder: Seat | undefined,
): Result<(student: Seat | undefined) => Bidding> => {
  const user = holder ?? seat;
  const own = sequenceArray<BidboxError, Target>([
    ...(rule === undefined ? [] : [ruleTarget(table, rule, user)]),
    ...(convention === undefined ? [] : [topicTarget(table, convention, rule === undefined ? user : undefined)]),
  ]);
  const staged = traverseArray((use: Scenario["conventions"][number]) =>
    map((target: Target): Aim => ({ target, seats: [use.seat] }))(topicTarget(table, use.name, use.seat)),
  )(scenario?.conventions ?? []);
  if (isLeft(own)) return own;
  if (isLeft(staged)) return staged;
  return right((student) => {
    const seats = holder ? [holder, seatAfter(holder, 2)] : student && [student];
    const aims = [
      ...own.right.map((target, place) => ({ target, seats: place === 0 ? seats : undefined })),
      ...staged.right,
    ];
    const isLeftToAims = aims.some((aim) => aim.seats) && (own.right.length > 0 || student === undefined);
    return { auctions, aims, lastCaller: holder ? undefined : isLeftToAims ? "any" : student };
  });
};

const dealerFor = (table: Table, asked: Asked): Result<Dealer> => {
  const { convention, rule, scenario, hand } = asked;
  const read = auctionsOf(asked);
  if (isLeft(read)) return read;
  const auctions = read.right;
  const holder = holderOf(asked);
  const predeal = hand && holder ? withCards(asked.predeal, { [holder]: hand.holdings }) : asked.predeal;
  const options = { ...asked, seats: seatsOf(asked), predeal };
  const topics = [
    ...(convention === undefined ? [] : [{ name: convention, seat: asked.seat }]),
    ...(scenario?.conventions ?? []),
  ];
  const [only, ...others] = topics;
  if (!auctions && rule === undefined) {
    if (!only) return unbidDealer(options);
    if (!hand && others.length === 0) return lessonOn(table, only.name, { ...options, seat: only.seat });
    if (scenario && !hand && convention === undefined && !asked.scripted && !asked.seats)
      return scenarioDealer(table, scenario, optionsFor("scenario", asked));
  }
  if (asked.lesson === "first")
    return failure(
      "bad-request",
      "a first lesson is on one convention, so it cannot have an auction, a rule or a hand",
    );
  return flatMap(biddingOf(table, asked, auctions, holder), (bidding) =>
    aimedDealer(table, bidding, { ...options, seat: holder ?? asked.seat }),
  );
};

/** Scenarios that take turns are varied by that alone. */
const overScenarios = (table: Table, { scenario, ...rest }: Omit<DealFilters, "script"> & Scripted): Result<Dealer> => {
  if (!scenario) return dealerFor(table, { ...rest, scenario });
  const all = [scenario].flat();
  const uniform = all.length > 1 || rest.uniform;
  return map(inTurn)(
    traverseArray((each: Scenario) =>
      mapLeft(({ code, message }: BidboxError) => ({
        code,
        message: each.name ? `${each.name}: ${message}` : message,
      }))(dealerFor(table, { ...rest, uniform, scenario: each })),
    )(all),
  );
};

const withScript = (
  table: Table,
  { script, ...rest }: DealFilters,
  explain: (dealer: Dealer) => Dealer,
): Result<Dealer> => {
  if (!script) return map(explain)(overScenarios(table, rest));
  const { auction, convention, rule, scenario, hand, seats, predeal, condition } = rest;
  if ((auction ?? convention ?? rule ?? scenario ?? hand ?? seats ?? predeal ?? condition) === undefined)
    return scriptDealer(script, optionsFor("board", rest));
  return flatMap(limitsOf(script), (scripted) =>
    map((dealer: Dealer) => runnable(explain(dealer), scripted))(
      overScenarios(table, {
        ...rest,
        ...boardOptionsOf(script, rest),
        predeal: withCards(predeal, scripted.predeal),
        scripted,
      }),
    ),
  );
};

/**
 * Boards that meet all of some filters: an auction or a pattern, a convention, a rule, a script, a scenario and a hand.
 * Filters that are seen not to hold together give the error "impossible", which names them. Otherwise a board that
 * cannot be found gives "too-rare".
 */
export const filteredDealer = (table: Table, filters: DealFilters = {}): Result<Dealer> =>
  badTable(table) ?? badFilters(filters) ?? explained(filters, (some, explain) => withScript(table, some, explain));
