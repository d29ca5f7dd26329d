import { type Call, formatCall, hasEnded, Pass, parseAuction, standingOf, type TypedAuction } from "@bidbox/core";
import { isLeft } from "fp-ts/lib/Either.js";

/** The auction in full, if it had passes filled in or could be read in two ways. */
export const asUnderstood = (text: string): string | undefined => {
  const auction = parseAuction(text);
  if (isLeft(auction)) return undefined;
  const { calls, oneSided, doubtful } = auction.right;
  const listed = calls.map(formatCall).join(" ");
  if (doubtful) return `${listed} (ambiguous, so taken as every seat's calls; write one side's as in P-1H; 2H-4H; P)`;
  return oneSided ? listed : undefined;
};

/** What to tell whoever sent this as an auction. A list of calls can be read in only one way. */
export const readingOf = (auction: unknown): string | undefined => {
  const understood = typeof auction === "string" ? asUnderstood(auction) : undefined;
  return understood && `read the auction as ${understood}`;
};

/** The calls to deal for. A one-sided auction ends on the opponents' implied pass, which is not the call in question. */
export const askedFor = ({ calls, oneSided }: TypedAuction): readonly Call[] =>
  oneSided && calls.at(-1) === Pass && !hasEnded(standingOf(calls)) ? calls.slice(0, -1) : calls;
