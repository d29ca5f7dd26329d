// A usual range leaves out the rare hands, so beside one of those it must not stand as fact.
import { type Auction, type Hand, type Range, SUITS, strainName } from "@bidbox/core";
import { chooseCall, cursorAt, type ReadCall, readAuction, type Table } from "@bidbox/router";
import { isLeft } from "fp-ts/lib/Either.js";
import { whyOf } from "./advice.ts";
import { cardsIn, midSentence, shapeInWords } from "./words.ts";

const STATED = /^(?:(no)|(\d+)(\+|–\d+)?) (\w+)$/;

/** The words are the measure, since they leave open a range that `usual` closes. */
const rangeStated = (phrase: string): readonly [Range, unit: string] => {
  const [, none, low = "0", high = "", unit = ""] = STATED.exec(phrase) ?? [];
  const most = none ? 0 : high === "+" ? Infinity : Number(high.slice(1) || low);
  return [[Number(low), most], unit];
};

/** What a hand has in place of one phrase of a description, if it is otherwise. */
const heldInstead = (phrase: string, { usual }: ReadCall, hand: Hand): string | undefined => {
  if (phrase === "balanced") return hand.balanced ? undefined : shapeInWords(hand);
  const [[low, high], unit] = rangeStated(phrase);
  const suit = SUITS.find((each) => unit !== "" && strainName(each).startsWith(unit));
  if (suit !== undefined)
    return hand.lengths[suit] < low || hand.lengths[suit] > high ? cardsIn(hand, suit) : undefined;
  // Distribution may make up a shortfall in points, but never an excess.
  const least = unit === "points" ? Math.min(low, usual.hcp[0]) : low;
  return unit !== "" && (hand.hcp < least || hand.hcp > high) ? `${hand.hcp} HCP` : undefined;
};

const differences = (read: ReadCall, hand: Hand): readonly string[] => [
  ...new Set(read.description.split(", ").flatMap((phrase) => heldInstead(phrase, read, hand) ?? [])),
];

const cause = (table: Table, auction: Auction, turn: number, { call, says }: ReadCall, hand: Hand): string => {
  const before = {
    ...auction,
    calls: auction.calls.slice(0, turn),
    alerts: auction.alerts?.filter((alert) => alert.turn < turn),
  };
  const name = midSentence(call);
  if (auction.alerts?.some((alert) => alert.turn === turn)) return `it does not match the alert of ${name}`;
  const [cursor, best] = [cursorAt(table, before), chooseCall(table, hand, before)];
  if (isLeft(cursor) || isLeft(best) || best.right.call !== call) return `the system would not choose ${name} with it`;
  const why = whyOf(best.right);
  if (!says.includes(why)) return `the system also chooses ${name} for such a hand. ${why}`;
  return cursor.right.situation.forced
    ? `it could not pass, and ${name} was the nearest call`
    : `such hands are rare, and no other call describes them better than ${name}`;
};

/** How and why the hand that made one call of an auction lies outside the usual range, if it does. */
export const exceptionFor = (table: Table, auction: Auction, turn: number, hand: Hand): string | undefined => {
  const alerts = auction.alerts?.filter((alert) => alert.turn <= turn);
  const read = readAuction(table, { ...auction, calls: auction.calls.slice(0, turn + 1), alerts });
  const latest = isLeft(read) ? undefined : read.right[turn];
  const held = latest ? differences(latest, hand) : [];
  if (isLeft(read) || !latest || held.length === 0) return undefined;
  const since = read.right.findIndex(
    (each) => each.seat === latest.seat && differences(each, hand).some((words) => held.includes(words)),
  );
  const why = cause(table, auction, since, read.right[since] ?? latest, hand);
  return `This hand is an exception, with ${held.join(" and ")}: ${why}.`;
};
