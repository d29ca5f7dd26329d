import {
  type Auction,
  type Call,
  checkAuction,
  contractOf,
  type Deal,
  hasEnded,
  Pass,
  parseAuction,
  parseHand,
  type Result,
  type Scoring,
  SEATS,
  type Seat,
  seatAfter,
  seatName,
  seatToCall,
  standingOf,
  type TypedAuction,
  type Vulnerability,
} from "@bidbox/core";
import { failure, parsePartialDeal } from "@bidbox/core/internal";
import type { Board, BoardResult } from "@bidbox/formats";
import { flatMap, isLeft, isRight, map, right } from "fp-ts/lib/Either.js";
import { isNone } from "fp-ts/lib/Option.js";

/** What the user says of the table. A recorded board has its own dealer and vulnerability. */
export interface Conditions {
  readonly dealer: Seat;
  readonly vulnerable: Vulnerability;
  readonly scoring: Scoring;
  readonly seat: Seat | undefined;
}

/** Some hands and an auction to go over. */
export interface Study {
  readonly deal: Partial<Deal>;
  readonly auction: Auction;
  /** Whether anyone made these calls. If not, they are the passes before an opening, or there are none. */
  readonly isPlayed: boolean;
  /** What had to be assumed. */
  readonly notes: readonly string[];
  readonly record?: Board | undefined;
}

const passesBefore = (dealer: Seat, isKnown: (seat: Seat) => boolean): readonly Call[] => {
  const places = SEATS.findIndex((_, place) => isKnown(seatAfter(dealer, place)));
  return Array.from({ length: Math.max(0, places) }, () => Pass);
};

/** Without an auction, the first known hand is asked for its opening. */
const studyOf = (deal: Partial<Deal>, auction: Auction, notes: readonly string[]): Result<Study> => {
  if (auction.calls.length > 0) return map(() => ({ deal, auction, notes, isPlayed: true }))(checkAuction(auction));
  if (!SEATS.some((seat) => deal[seat])) return failure("bad-deal", "there are no cards and no calls to analyse");
  const calls = passesBefore(auction.dealer, (seat) => deal[seat] !== undefined);
  const opening = { ...auction, calls };
  const assumed = `There is no auction, so everyone before ${seatName(seatToCall(opening))} is taken to pass`;
  return right({ deal, auction: opening, isPlayed: false, notes: calls.length > 0 ? [...notes, assumed] : notes });
};

const notesOn = ({ oneSided, doubtful }: TypedAuction): readonly string[] => {
  if (doubtful)
    return ["This auction is ambiguous, so it is taken as every seat's calls. Write one side's as in P-1H; 2H-4H; P"];
  return oneSided ? ["The other side's passes were filled in"] : [];
};

/** A board of a file. A typed auction serves if it has none. */
export const recordedStudy = (record: BoardResult, calls: string, scoring: Scoring): Result<Study> => {
  if (isLeft(record)) {
    const { code, message, line } = record.left;
    return failure(code, line > 1 ? `line ${line}: ${message}` : message);
  }
  const { board, warnings } = record.right;
  const studied = (made: readonly Call[], notes: readonly string[]): Result<Study> =>
    map((study: Study) => ({ ...study, record: board }))(
      studyOf(board.deal, { dealer: board.dealer, vulnerable: board.vulnerable, scoring, calls: made }, [
        ...warnings,
        ...notes,
      ]),
    );
  return board.auction
    ? studied(
        board.auction.map(({ call }) => call),
        calls.trim() === "" ? [] : ["This board has an auction of its own, so the one that you typed is not used"],
      )
    : flatMap(parseAuction(calls), (typed) => studied(typed.calls, notesOn(typed)));
};

/** "S:" starts a deal from South, unless other suits are marked too. */
const namesFirstSeat = (text: string): boolean => /^[NESW]\s*:/i.test(text) && !/[HDC]\s*:/i.test(text);
const isFourHands = (text: string): boolean => {
  const words = text.split(/\s+/);
  return words.length === 4 && words.every((word) => word.split(".").length > 2);
};

/** With no seat chosen, a hand is next to call, or on lead if the auction is over. */
const oneHand = (text: string, auction: Auction, seat: Seat | undefined, notes: readonly string[]): Result<Study> =>
  flatMap(parseHand(text), (hand) => {
    if (seat || isLeft(checkAuction(auction)) || !hasEnded(standingOf(auction.calls)))
      return studyOf({ [seat ?? seatToCall(auction)]: hand }, auction, notes);
    const contract = contractOf(auction);
    if (isNone(contract))
      return failure(
        "auction-over",
        "this board is passed out, so nobody calls or leads. Choose the seat that holds the hand",
      );
    const leader = seatAfter(contract.value.declarer, 1);
    const assumed = `The auction is over, so the hand is taken as ${seatName(leader)}'s, on lead. If it is not, choose your seat`;
    return studyOf({ [leader]: hand }, auction, [...notes, assumed]);
  });

/** A hand, a deal or nothing, with or without an auction. */
export const typedStudy = (typedText: string, calls: string, conditions: Conditions): Result<Study> => {
  const { seat, ...board } = conditions;
  const text = typedText.trim();
  if (text !== "" && calls.trim() === "" && isRight(parseAuction(text))) return typedStudy("", text, conditions);
  return flatMap(parseAuction(calls), (typed) => {
    const [auction, notes] = [{ ...board, calls: typed.calls }, notesOn(typed)];
    if (text === "") return studyOf({}, auction, notes);
    if (namesFirstSeat(text) && isLeft(parseHand(text)))
      return flatMap(parsePartialDeal(text), (deal) => studyOf(deal, auction, notes));
    if (isFourHands(text))
      return flatMap(parsePartialDeal(`N:${text}`), (deal) =>
        studyOf(deal, auction, [...notes, "The hands are taken as North, East, South and West"]),
      );
    return oneHand(text, auction, seat, notes);
  });
};

/** The auction as it stood when a turn came. */
export const before = (auction: Auction, turn: number): Auction => ({
  ...auction,
  calls: auction.calls.slice(0, turn),
  alerts: auction.alerts?.filter((alert) => alert.turn < turn),
});

/** A study as the coach takes it: its cards, and its calls with whatever the record says of them. */
export const boardOf = ({ deal, auction, record }: Study): Board => ({
  board: record?.board ?? 1,
  dealer: auction.dealer,
  vulnerable: auction.vulnerable,
  deal,
  auction: record?.auction ?? auction.calls.map((call) => ({ call, alert: false, note: "" })),
  tags: [],
});

export const isBlank = (text: string, calls: string): boolean => `${text}${calls}`.trim() === "";
