import type { Cost, Grade, ReviewedCall } from "@bidbox/coach";
import {
  type Auction,
  type Contract,
  contractOf,
  displayCall,
  formatContract,
  parseCall,
  type Scoring,
  type Seat,
  seatName,
  type Vulnerability,
} from "@bidbox/core";
import type { Board, RecordedCall } from "@bidbox/formats";
import { contractOn } from "@bidbox/formats/internal";
import { isRight } from "fp-ts/lib/Either.js";
import { toUndefined } from "fp-ts/lib/Option.js";

export const VULNERABLE: Readonly<Record<Vulnerability, string>> = {
  None: "Nobody",
  NS: "North–South",
  EW: "East–West",
  All: "Both",
};
export const SCORINGS: Readonly<Record<Scoring, string>> = { IMP: "IMPs", MP: "Matchpoints" };

/** A call's grade as it is shown. One that an unread alert keeps us from judging has none. */
export type Mark = Grade["grade"] | "unjudged";
export const markOf = ({ grade, unjudged }: ReviewedCall): Mark => (unjudged ? "unjudged" : grade);

export const GRADES: Readonly<Record<Mark, string>> = {
  unjudged: "Not graded",
  best: "The system's call",
  acceptable: "Acceptable",
  wrong: "Wrong",
};

/** "2H" as "2♥". */
export const callInWords = (text: string): string => {
  const call = parseCall(text);
  return isRight(call) ? displayCall(call.right) : text;
};

/** "4SX by N" as "4♠X by North". */
export const contractInWords = (text: string): string =>
  text.replace(/^\d(NT|[CDHS])/, callInWords).replace(/(?<= by )[NESW]$/, (seat) => seatName(seat as Seat));

export const amountInWords = (amount: number, scoring: Scoring): string =>
  scoring === "MP" ? `${amount.toFixed(0)}% of a top` : `${amount.toFixed(1)} IMPs`;

export const costInWords = (cost: Cost | undefined): string =>
  cost === undefined
    ? "not priced"
    : cost.amount === 0
      ? "loses nothing on these deals"
      : `costs about ${amountInWords(cost.amount, cost.scoring)}`;

/** A number with its sign, and a true minus. */
export const signed = (value: number, places: number): string => {
  const size = Math.abs(value).toFixed(places);
  return Number(size) === 0 ? size : `${value < 0 ? "−" : "+"}${size}`;
};

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const sentence = (text: string): string => `${text.charAt(0).toUpperCase()}${text.slice(1).replace(/\.$/, "")}.`;

/** A tag's value; PBN writes "?" for one that is not known. */
export const tagOf = (board: Board | undefined, name: string): string =>
  board?.tags.find(([tag]) => tag === name)?.[1].replace(/^\?$/, "") ?? "";

export const roomOf = (board: Board | undefined): string => tagOf(board, "Room").replace(/^(open|closed)$/i, "$& room");

const outcomeInWords = (outcome: Contract | "Pass"): string =>
  outcome === "Pass" ? "Passed out" : contractInWords(`${formatContract(outcome)} by ${outcome.declarer}`);

/** Of an auction that is over. */
export const contractReached = (auction: Auction): string => outcomeInWords(toUndefined(contractOf(auction)) ?? "Pass");

/** A board's finished auction's contract, or else the one that it states, even with no declarer. */
export const contractRecorded = (board: Board): string | undefined => {
  const outcome = contractOn(board);
  return outcome ? outcomeInWords(outcome) : contractInWords(tagOf(board, "Contract")) || undefined;
};

export const tricksTaken = (board: Board): string => {
  const tricks = tagOf(board, "Result");
  return /^\d+$/.test(tricks) && contractOn(board) !== "Pass" ? `, taking ${counted(Number(tricks), "trick")}` : "";
};

/** What a record says of a call, in its own words. */
export const alertInWords = (recorded: RecordedCall | undefined): string | undefined => {
  if (recorded?.note) return `${recorded.alert ? "Alerted" : "Explained"} as “${recorded.note}”.`;
  return recorded?.alert ? "Alerted, with no explanation." : undefined;
};

/** A range is not a fact about the hand beside it. */
export const usually = (known: string): string => (/\d/.test(known) ? `usually ${known}` : known);
