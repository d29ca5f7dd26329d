import type { Cost, Grade } from "@bidbox/coach";
import { displayCall, parseCall, type Scoring, type Seat, seatName, type Vulnerability } from "@bidbox/core";
import type { Board } from "@bidbox/formats";
import { isRight } from "fp-ts/lib/Either.js";

export const VULNERABLE: Readonly<Record<Vulnerability, string>> = {
  None: "Nobody",
  NS: "North–South",
  EW: "East–West",
  All: "Both",
};
export const SCORINGS: Readonly<Record<Scoring, string>> = { IMP: "IMPs", MP: "Matchpoints" };
export const GRADES: Readonly<Record<Grade["grade"], string>> = {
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
      ? "no loss on these deals"
      : `costs about ${amountInWords(cost.amount, cost.scoring)}`;

/** A number with its sign, and a true minus. */
export const signed = (value: number, places: number): string => {
  const size = Math.abs(value).toFixed(places);
  return Number(size) === 0 ? size : `${value < 0 ? "−" : "+"}${size}`;
};

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const sentence = (text: string): string => `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;

/** A tag's value; PBN writes "?" for one that is not known. */
export const tagOf = (board: Board | undefined, name: string): string =>
  board?.tags.find(([tag]) => tag === name)?.[1].replace(/^\?$/, "") ?? "";

export const roomOf = (board: Board | undefined): string => tagOf(board, "Room").replace(/^(open|closed)$/i, "$& room");
