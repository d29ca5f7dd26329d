// Deals whose bidding starts with one of some auctions, and meets any number of aims.
import { type Call, Pass, type Result, SEATS, type Seat } from "@bidbox/core";
import { failure } from "@bidbox/core/internal";
import type { BidAuction, Table } from "@bidbox/router";
import { badTable } from "@bidbox/router/internal";
import { flatMap, isLeft, isRight, right, traverseArray } from "fp-ts/lib/Either.js";
import { badCalls, badLessonOptions } from "./arguments.ts";
import { biddingOut } from "./bidding-out.ts";
import { atFittingVulnerability, guarded, orPartner, perBoard, reachable } from "./by-bidding.ts";
import { dealerOver, inTurn } from "./dealer.ts";
import { impossible } from "./feasibility.ts";
import { type Proposal, proposalAfter, proposalFor, type Start } from "./proposal.ts";
import type { ConventionOptions, Dealer, LessonOptions } from "./request.ts";
import { neverMade, type Route, seated } from "./route.ts";
import { type Aim, isMet, type Place } from "./target.ts";

/** What is asked of the bidding, once the student is known. */
export interface Bidding {
  readonly auctions: readonly (readonly Call[])[] | undefined;
  /** Who makes the last call written; "any" leaves it to the aims. Otherwise the dealer makes the first. */
  readonly lastCaller: Seat | "any" | undefined;
  readonly aims: readonly Aim[];
}

/** Each auction takes some milliseconds to prepare. */
const MOST_AUCTIONS = 400;
/** An auction that does not turn up in this many attempts is left out of an even spread. */
const PROBE = 50_000;

const startsOf = (
  table: Table,
  auctions: readonly (readonly Call[])[],
  lastCaller: Bidding["lastCaller"],
  { dealer, ...conditions }: Place,
): Result<readonly Start[]> => {
  const seatedAs = (calls: readonly Call[], caller: Seat | undefined): Result<Route> => {
    const route = { ...seated(calls, dealer, caller), ...conditions };
    return route.calls.length > calls.length && route.calls.slice(0, 4).every((call) => call === Pass)
      ? impossible("the deal would be passed out before the student's turn")
      : neverMade(table, route);
  };
  const callers = lastCaller === "any" ? SEATS : [lastCaller];
  const tried = auctions.map((calls) => callers.map((caller) => seatedAs(calls, caller)));
  const starts = tried
    .map((each) => each.filter(isRight).map((route) => route.right))
    .filter((each) => each.length > 0);
  if (starts.length > MOST_AUCTIONS)
    return failure(
      "bad-request",
      `the pattern stands for ${starts.length} of the system's auctions; the most is ${MOST_AUCTIONS}`,
    );
  return starts.length > 0 ? right(starts) : (tried.flat().find(isLeft) ?? right([]));
};

const shareOf = ({ groups }: Proposal): number => groups.flat().reduce((sum, { source }) => sum + source.share, 0);

/** The proposal of the most selective aim. One with seats comes first, since it settles who deals. */
const bestProposal = (table: Table, bidding: Bidding, place: Place, options: ConventionOptions): Result<Proposal> => {
  const { auctions, lastCaller, aims } = bidding;
  const starts = auctions && startsOf(table, auctions, lastCaller, place);
  if (starts && aims.length === 0)
    return flatMap(starts, (each) => proposalAfter(table, each, undefined, place, options));
  const placed = aims.filter(({ seats }) => seats !== undefined);
  const proposals = traverseArray((aim: Aim) =>
    starts
      ? flatMap(starts, (each) => proposalAfter(table, each, aim, place, options))
      : proposalFor(table, aim, place, options),
  )(placed.length > 0 ? placed : aims);
  return flatMap(proposals, (all) => right(all.reduce((best, each) => (shareOf(each) < shareOf(best) ? each : best))));
};

const dealerAt = (table: Table, bidding: Bidding, place: Place, options: ConventionOptions): Result<Dealer> =>
  flatMap(bestProposal(table, bidding, place, options), ({ groups, assured }) => {
    const unchecked = bidding.aims.filter((aim) => aim !== assured);
    const meetsAll = (auction: BidAuction): boolean => unchecked.every((aim) => isMet(aim, auction));
    const checked = (dealer: Dealer): Dealer =>
      unchecked.length > 0 ? biddingOut(table, meetsAll, options.scoring)(dealer) : dealer;
    if (!options.even || groups.length === 1) return right(checked(dealerOver(groups.flat())));
    const turns = reachable(groups, PROBE)
      .map(checked)
      .filter((dealer) => unchecked.length === 0 || isRight(dealer(0, 0, 2 * PROBE)));
    return right(turns.length > 0 ? inTurn(turns) : checked(dealerOver(groups.flat())));
  });

/** Under the cycle, the student may be replaced by partner, so what is asked is given for each student. */
export const aimedDealer = (
  table: Table,
  biddingFor: (student: Seat | undefined) => Bidding,
  options: ConventionOptions,
): Result<Dealer> => {
  const conventions = biddingFor(options.seat).aims.flatMap(({ target }) => target.convention ?? []);
  const build = (): Result<Dealer> =>
    perBoard(
      options,
      atFittingVulnerability(conventions.find(({ tier }) => tier === "notes") ?? {}, options, (dealer, vulnerable) =>
        orPartner(options, (student) =>
          dealerAt(table, biddingFor(student), { dealer, vulnerable, scoring: options.scoring }, options),
        ),
      ),
    );
  const [first] = conventions;
  return first ? guarded(first, build) : build();
};

/** Deals on which the bidding starts with the given calls. */
export const auctionDealer = (table: Table, calls: readonly Call[], options: LessonOptions = {}): Result<Dealer> =>
  badTable(table) ??
  badCalls(calls) ??
  badLessonOptions(options) ??
  aimedDealer(table, (student) => ({ auctions: [calls], lastCaller: student, aims: [] }), options);
