import * as b from "@bidbox/core";
import * as is from "@bidbox/core/internal";
import { flatMap, left, right } from "fp-ts/lib/Either.js";
import { northSouthTricks, northSouthTricksAfter } from "./engine.ts";
import { type Card, holdingsBefore, type Position } from "./position.ts";
import { Stopped, stopWhen } from "./search.ts";

/** How a caller keeps control of a search. */
export interface SolveOptions {
  /** Asked about a hundred times a second. Once it is true, the result is the error `stopped`. */
  readonly shouldStop?: (() => boolean) | undefined;
}

/** A card, and the tricks that its player's side then takes, the present one included. */
export interface CardValue {
  readonly card: Card;
  readonly tricks: number;
}

const upTo = (most: number, what: string) => is.wholeBetween(`${what}, from 0 to ${most}`, 0, most);
const StrainShape = upTo(4, "a strain");
const CardShape = is.record("{ suit, rank }", { suit: upTo(3, "a suit"), rank: upTo(12, "a rank") });
const Trick = is.satisfying(
  "a list of up to three cards, each { suit, rank }",
  (value) => Array.isArray(value) && value.length < 4 && value.every((card) => CardShape.is(card)),
);

const badOptions = is.optionsArgument({ shouldStop: is.PromptCallback });
const badDeclarer = is.argument("declarer", is.SeatShape, "bad-seat");
const badStrain = is.argument("strain", StrainShape);
const badPosition = is.argument(
  "position",
  is.record("{ holdings, strain, leader, trick }", {
    holdings: is.record("{ N, E, S, W }", is.eachSeat(is.satisfying("four holdings, clubs first", is.areHoldings))),
    strain: StrainShape,
    leader: is.SeatShape,
    trick: is.optional(Trick),
  }),
);

let isSearching = false;

/** There is one search at a time, so `shouldStop` may not start another. */
const searching = <A>({ shouldStop }: SolveOptions, search: () => A): b.Result<A> => {
  if (isSearching) return is.failure("bad-request", "the solver cannot be called from shouldStop");
  isSearching = true;
  stopWhen(shouldStop);
  try {
    if (shouldStop?.()) throw new Stopped();
    return right(search());
  } catch (cause) {
    const why = cause instanceof Stopped ? "" : `: ${cause instanceof Error ? cause.message : String(cause)}`;
    return left({ code: "stopped", message: `the solver was stopped${why}` });
  } finally {
    isSearching = false;
    stopWhen(undefined);
  }
};

const declarersTricks = (deal: b.Deal, declarer: b.Seat, strain: b.Strain): number => {
  const place = b.SEATS.indexOf(declarer);
  const holdings = b.SEATS.flatMap((seat) => deal[seat].holdings);
  const tricks = northSouthTricks(holdings, strain, (place + 1) & 3);
  return place & 1 ? 13 - tricks : tricks;
};

const checked = (deal: b.Deal): b.Result<b.Deal> => is.badDeal(deal) ?? is.checkDeal(deal);

/** The tricks that a declarer takes, with best play by everyone. */
export const solveTricks = (
  deal: b.Deal,
  declarer: b.Seat,
  strain: b.Strain,
  options: SolveOptions = {},
): b.Result<number> =>
  flatMap(
    checked(deal),
    () =>
      badDeclarer(declarer) ??
      badStrain(strain) ??
      badOptions(options) ??
      searching(options, () => declarersTricks(deal, declarer, strain)),
  );

/** Partners usually take the same tricks, so each is solved straight after the other. */
const SOLVING_ORDER: readonly b.Seat[] = ["N", "S", "E", "W"];

const tableOf = (deal: b.Deal): readonly number[] => {
  const table = new Array<number>(20).fill(0);
  for (const strain of b.STRAINS)
    for (const declarer of SOLVING_ORDER)
      table[5 * b.SEATS.indexOf(declarer) + strain] = declarersTricks(deal, declarer, strain);
  return table;
};

/** The tricks of every contract: declarers N E S W, each with strains ♣ ♦ ♥ ♠ NT. */
export const solveTable = (deal: b.Deal, options: SolveOptions = {}): b.Result<readonly number[]> =>
  flatMap(checked(deal), () => badOptions(options) ?? searching(options, () => tableOf(deal)));

const numberOf = ({ suit, rank }: Card): number => 16 * suit + rank;

const valuesIn = (
  { holdings, strain, leader, trick = [] }: Position,
  before: readonly number[],
): readonly CardValue[] => {
  const seat = b.seatAfter(leader, trick.length);
  const hand = holdings[seat];
  const following = b.SUITS_DOWN.filter((suit) => suit === trick[0]?.suit && hand[suit] !== 0);
  const cards = (following.length > 0 ? following : b.SUITS_DOWN).flatMap((suit) =>
    Array.from({ length: 13 }, (_, place) => ({ suit, rank: 12 - place })).filter(
      ({ rank }) => hand[suit] & (1 << rank),
    ),
  );
  const tricks = northSouthTricksAfter(
    before,
    strain,
    b.SEATS.indexOf(leader),
    trick.map(numberOf),
    cards.map(numberOf),
  );
  const all = hand.reduce((sum, holding) => sum + b.countCards(holding), 0);
  return cards.map((card, place) => {
    const taken = tricks[place] as number;
    return { card, tricks: b.sideOf(seat) === "NS" ? taken : all - taken };
  });
};

/** The value of every card that the next player may play, from the top of the spades down. */
export const solveCards = (position: Position, options: SolveOptions = {}): b.Result<readonly CardValue[]> =>
  badPosition(position) ??
  badOptions(options) ??
  flatMap(holdingsBefore(position), (before) => searching(options, () => valuesIn(position, before)));
