import * as t from "io-ts";
import { argument, Count, type Fields, Flag, oneOf, optional, options, record, satisfying, Text } from "../argument.ts";
import type { Alert } from "./alert.ts";
import { CALLS } from "./call.ts";
import type { Hand } from "./hand.ts";

export const SeatShape = oneOf("N", "E", "S", "W");
export const VulnerabilityShape = oneOf("None", "NS", "EW", "All");
export const ScoringShape = oneOf("IMP", "MP");

export const BoardName = satisfying("a whole number or a string", (value) => Number.isInteger(value) || Text.is(value));

export const CallShape = satisfying(
  "a Call, which is a number; bid() makes one, and parseCall() reads one",
  (value) => typeof value === "number" && CALLS[value] !== undefined,
);
export const CallsShape = t.array(CallShape, "a list of calls; parseCalls() reads one");

const isHolding = (value: unknown): boolean => typeof value === "number" && (value & 0x1fff) === value;
export const areHoldings = (value: unknown): boolean =>
  Array.isArray(value) && value.length === 4 && [0, 1, 2, 3].every((suit) => isHolding(value[suit]));

// Tested at every call, so the fields are read directly.
export const HandShape = satisfying("a Hand; parseHand() returns a Result that holds one", (value) => {
  const hand = value as Partial<Hand> | null | undefined;
  return (
    typeof hand?.hcp === "number" &&
    typeof hand.shapeIndex === "number" &&
    typeof hand.lengthPoints === "number" &&
    typeof hand.totalPoints === "number" &&
    typeof hand.balanced === "boolean" &&
    Array.isArray(hand.holdings) &&
    hand.holdings.length === 4 &&
    Array.isArray(hand.lengths) &&
    hand.lengths.length === 4
  );
});

/** The same codec for each seat. */
export const eachSeat = (codec: t.Mixed): t.Props => ({ N: codec, E: codec, S: codec, W: codec });

export const DealShape = t.type(
  eachSeat(HandShape),
  "a Hand for each of N, E, S and W; parseDeal() returns a Result that holds them",
);

const Bounds = satisfying(
  "a range such as [15, 17]",
  (value) => Array.isArray(value) && value.length === 2 && value.every((end) => typeof end === "number" && end >= 0),
);

const ALERT: Fields<Alert> = {
  turn: Count,
  hcp: Bounds,
  lengths: options("ranges by suit", { S: Bounds, H: Bounds, D: Bounds, C: Bounds }),
  artificial: Flag,
  forcing: Flag,
  says: Text,
};

/** What an auction has besides its calls. */
export const CONDITIONS = {
  dealer: SeatShape,
  vulnerable: VulnerabilityShape,
  scoring: optional(ScoringShape),
  alerts: optional(t.array(options("an alert", ALERT, "turn"), "a list of alerts")),
};

const AN_AUCTION = "{ dealer, vulnerable, calls }, as decodeAuction() reads from text";

export const badAlert = argument("alert", optional(options("an alert", ALERT)));
export const badCall = argument("call", CallShape, "bad-call");
export const badHand = argument("hand", HandShape, "bad-hand");
export const badDeal = argument("deal", DealShape, "bad-deal");
export const badScoring = argument("scoring", optional(ScoringShape));
export const badAuction = argument("auction", record(AN_AUCTION, { ...CONDITIONS, calls: CallsShape }));
export const badAuctionSoFar = argument("auction", record(AN_AUCTION, { ...CONDITIONS, calls: optional(CallsShape) }));
