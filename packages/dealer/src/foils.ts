// Boards on which a topic's call is tempting but wrong. Each is a true example, with a few cards of the caller's changed.
import { type Deal, type Hand, handOf, Pass, type Result, SEATS, type Seat, SUITS, seatAfter } from "@bidbox/core";
import { bySuit } from "@bidbox/core/internal";
import { type BidAuction, bidDeal, type Table } from "@bidbox/router";
import { rulesAfter } from "@bidbox/router/internal";
import { flatMap, isLeft, isRight, right } from "fp-ts/lib/Either.js";
import { isFarFrom } from "./far-from.ts";
import { type Cards, NO_CARDS, sizeOf, together, without } from "./pack.ts";
import { Dice, retrySeed } from "./random.ts";
import type { Dealer, DealtBoard, Scripted, TopicOptions } from "./request.ts";
import { topicTurn } from "./topics.ts";

/** One board in this many is a foil. */
const SPACING = 6;
/** The changes of cards that are tried for a foil, and how many of them may be bid through. */
const EFFORT = { changes: 320, atEachDistance: 80, auctions: 40 };
const RANK_BITS = Array.from({ length: 13 }, (_, rank) => 1 << rank);

/** The first board of each six that may be the foil. It varies, so that a student cannot count to it, and is never the first. */
const foilsPlace = (seed: number, index: number): number => {
  const group = Math.floor(index / SPACING);
  return group * SPACING + 1 + new Dice(retrySeed(seed, -1), group).below(SPACING - 2);
};

const anyCardOf = ({ holdings }: Hand, dice: Dice): Cards => {
  const cards = SUITS.flatMap((suit) => RANK_BITS.filter((bit) => holdings[suit] & bit).map((bit) => ({ suit, bit })));
  const card = cards[dice.below(cards.length)];
  return bySuit((suit) => (suit === card?.suit ? card.bit : 0));
};

/** Swaps a card with an opponent's, so that partner's calls stand. */
const withCardChanged = (deal: Deal, seat: Seat, dice: Dice): Deal => {
  const other = seatAfter(seat, 1 + 2 * dice.below(2));
  const [given, taken] = [anyCardOf(deal[seat], dice), anyCardOf(deal[other], dice)];
  return {
    ...deal,
    [seat]: handOf(together(without(deal[seat].holdings, given), taken)),
    [other]: handOf(together(without(deal[other].holdings, taken), given)),
  };
};

const meetsRequest = (deal: Deal, { seats, predeal, condition, scripted }: TopicOptions & Scripted): boolean =>
  SEATS.every(
    (seat) =>
      (seats?.[seat]?.test(deal[seat]) ?? true) &&
      sizeOf(without(predeal?.[seat] ?? NO_CARDS, deal[seat].holdings)) === 0,
  ) &&
  Boolean(condition?.(deal) ?? true) &&
  (scripted?.holds(deal) ?? true);

/** Whether an auction has the example's lead-up and then some other call, with the opponents silent from there on. */
const turnsAside = ({ calls }: BidAuction, example: BidAuction, turn: number): boolean =>
  calls.every((call, at) =>
    at <= turn ? (call === example.calls[at]) === at < turn : (at - turn) % 2 === 0 || call === Pass,
  ) && calls.some((call) => call !== Pass);

/** The example itself is kept if the call is partner's, or if no hand near it would plainly be wrong to make the call. */
const foilFrom = (
  table: Table,
  id: string,
  options: TopicOptions,
  board: DealtBoard,
  dice: Dice,
): Result<DealtBoard> => {
  const bidding = (deal: Deal): Result<BidAuction> => bidDeal(table, { ...board, deal, scoring: options.scoring });
  const example = bidding(board.deal);
  if (isLeft(example)) return example;
  const turn = topicTurn(table, id, example.right, options.seat) ?? -1;
  const [call, seat] = [example.right.calls[turn], seatAfter(board.dealer, turn)];
  if (call === undefined || seat !== (options.seat ?? seat)) return right(board);
  const rules = rulesAfter(table, { ...example.right, calls: example.right.calls.slice(0, turn) });
  if (isLeft(rules)) return rules;
  const ways = rules.right.filter((rule) => rule.call === call);
  for (let [tried, bidOut] = [0, 0]; tried < EFFORT.changes && bidOut < EFFORT.auctions; tried++) {
    let { deal } = board;
    // The nearest hands are the most tempting, so more cards are changed only as the search goes on.
    for (let cards = 0; cards <= Math.floor(tried / EFFORT.atEachDistance); cards++)
      deal = withCardChanged(deal, seat, dice);
    if (!ways.every((rule) => isFarFrom(rule, deal[seat])) || !meetsRequest(deal, options)) continue;
    bidOut++;
    const auction = bidding(deal);
    if (isLeft(auction)) return auction;
    if (turnsAside(auction.right, example.right, turn) && topicTurn(table, id, auction.right, seat) !== turn)
      return right({ ...board, deal, tempting: { turn, call } });
  }
  return right(board);
};

/** Mixes foils among a topic's boards. If the chosen board gives none, the next of its six is tried. */
export const withFoils =
  (table: Table, id: string, options: TopicOptions) =>
  (examples: Dealer): Dealer =>
  (seed, index, budget) => {
    for (let at = foilsPlace(seed, index); at <= index; at++) {
      const dice = new Dice(retrySeed(seed, -2), at);
      const board = flatMap(examples(seed, at, budget), (example) => foilFrom(table, id, options, example, dice));
      if (at === index) return board;
      if (isRight(board) && board.right.tempting) break;
    }
    return examples(seed, index, budget);
  };
