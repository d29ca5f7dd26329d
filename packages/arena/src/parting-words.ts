// The calls at which two sides parted, in words. Rule ids are for programs, and stay in the JSON.
import { displayCall, parseCall, type Seat, seatAfter, sideOf } from "@bidbox/core";
import { isRight } from "fp-ts/lib/Either.js";
import type { MatchReport, RuleSwing } from "./report.ts";
import type { BoardResult } from "./results.ts";

type Side = "a" | "b";

export interface PartingCall {
  readonly seat: Seat;
  readonly call: string;
  /** Empty if the bidder said nothing of it. */
  readonly meaning: string;
}

/** One side's call where the auctions first differ. If no meaning was recorded, the name of its rule is spelled out. */
export const partingCall = (
  { dealer, tables: [first, second], parting, partingWords }: BoardResult,
  side: Side,
): PartingCall => {
  const turn = first.auction.findIndex((call, place) => call !== second.auction[place]);
  const seat = seatAfter(dealer, turn);
  const text = ((side === "a") === (sideOf(seat) === "NS") ? first : second).auction[turn] ?? "";
  const call = parseCall(text);
  const rule = parting?.[side] ?? text;
  const spelled = rule === text ? "" : rule.replace("/", ": ").replaceAll("-", " ");
  return { seat, call: isRight(call) ? displayCall(call.right) : text, meaning: partingWords?.[side] ?? spelled };
};

/** A rule may give several calls, each in its own words. The commonest stands for them all. */
const commonest = (calls: readonly PartingCall[]): string => {
  const counts = new Map<string, number>();
  for (const { call, meaning } of calls) {
    const words = meaning === "" ? call : `${call} (${meaning.replace(/ \[[^[]*\]$/, "")})`;
    counts.set(words, (counts.get(words) ?? 0) + 1);
  }
  const [words = ""] = [...counts].toSorted(([, x], [, y]) => y - x)[0] ?? [];
  return counts.size > 1 ? `${words}, and the like` : words;
};

/** What each side did on the boards of one row. */
export const swingWords = ({ results }: MatchReport, row: RuleSwing): Readonly<Record<Side, string>> => {
  const boards = results.filter(({ parting }) => parting?.a === row.a && parting.b === row.b);
  const wordsFor = (side: Side): string => commonest(boards.map((board) => partingCall(board, side)));
  return { a: wordsFor("a"), b: wordsFor("b") };
};
