// An auction written with the suit variables and alternatives of a bidding table, as in "1M P 2M" or "1m (1H) X".
import {
  type Call,
  checkAuction,
  isBid,
  Pass,
  parseAuction,
  parseCall,
  type Result,
  suitOf,
  type TypedAuction,
} from "@bidbox/core";
import {
  allPass,
  type Bindings,
  type CallPattern,
  expandCall,
  failure,
  LENIENT,
  parseCallPattern,
  quote,
  UNBOUND,
} from "@bidbox/core/internal";
import { askedFor } from "@bidbox/formats/internal";
import { isLeft, isRight, map, right } from "fp-ts/lib/Either.js";

const LONGEST_PATTERN = 500;
const MOST_EXPANSIONS = 5000;
const WORD = /\([^()]*\)|(?:(?:cheapest|jump|double-jump) )?[^\s(),;–-]+(?: steps?\b)?|[()]/g;

const wordsOf = (text: string): readonly string[] => (text.length > LONGEST_PATTERN ? [] : (text.match(WORD) ?? []));

const plainCall = (word: string): Result<Call> => parseCall(word.replace(/^\((.*)\)$/, "$1"));

/** A call may be spelled in ways that a table's cannot, such as "NB" or "1nt*". */
const patternOf = (word: string): CallPattern | undefined => {
  const call = plainCall(word);
  return isRight(call)
    ? {
        text: word,
        forms: [{ calls: [call.right] }],
        isTheirs: word.startsWith("("),
        isLiteral: true,
        isAnyMeaning: false,
      }
    : parseCallPattern(word);
};

const isChoice = (word: string): boolean => isLeft(plainCall(word)) && parseCallPattern(word) !== undefined;

/** Whether an auction has a word that stands for several calls. In an auction that reads without it, such a word is part of a remark. */
export const isAuctionPattern = (text: string): boolean => {
  const words = wordsOf(text);
  const isWhole = words.every((word) => patternOf(word) !== undefined || /^AP$/i.test(word));
  return words.some(isChoice) && (isWhole || isLeft(parseAuction(text)));
};

interface Start {
  readonly calls: readonly Call[];
  readonly bindings: Bindings;
  /** The suits named so far, which a new variable avoids, as it does in notes. */
  readonly used: number;
}

const isLegalAuction = (calls: readonly Call[]): boolean =>
  isRight(checkAuction({ dealer: "N", vulnerable: "None", calls }));

const continued = (
  { calls, bindings, used }: Start,
  pattern: CallPattern,
  skipped: readonly Call[],
): readonly Start[] =>
  expandCall(pattern, calls.findLast(isBid) ?? Pass, bindings, used)
    .map((next): Start => {
      const suit = suitOf(next.call);
      const named = suit === undefined ? 0 : 1 << suit;
      return { calls: [...calls, ...skipped, next.call], bindings: next.bindings, used: used | named };
    })
    .filter((start) => isLegalAuction(start.calls));

/** Undefined if there are too many. From one side's view, a pass comes between two calls of the same side. */
const expansions = (
  patterns: readonly CallPattern[],
  isOneSided: boolean,
): readonly (readonly Call[])[] | undefined => {
  let starts: readonly Start[] = [{ calls: [], bindings: UNBOUND, used: LENIENT }];
  for (const [place, pattern] of patterns.entries()) {
    const skipped = isOneSided && patterns[place - 1]?.isTheirs === pattern.isTheirs ? [Pass] : [];
    starts = starts.flatMap((start) => continued(start, pattern, skipped));
    if (starts.length > MOST_EXPANSIONS) return undefined;
  }
  return starts.map(({ calls }) => calls);
};

const expanded = (text: string, isToCall: boolean): Result<readonly (readonly Call[])[]> => {
  const all = wordsOf(text);
  const isEnded = /^AP$/i.test(all.at(-1) ?? "");
  const words = isEnded ? all.slice(0, -1) : all;
  const stray = words.find((word) => !patternOf(word));
  if (stray !== undefined)
    return failure("bad-call", `${quote(stray)} is not a call, or a pattern such as 1M, 2x or 2H/S`);
  const patterns = words.flatMap((word) => patternOf(word) ?? []);
  const hasPass = words.map(plainCall).some((call) => isRight(call) && call.right === Pass);
  // Dashes between bids alone make an uncontested auction, if they can.
  const views = text.includes("(") ? [true] : /(?<!double)[-–]/.test(text) && !hasPass ? [true, false] : [false];
  for (const isOneSided of views) {
    const auctions = expansions(patterns, isOneSided);
    if (!auctions) return failure("bad-request", `${quote(text)} stands for more than ${MOST_EXPANSIONS} auctions`);
    const passes = isEnded ? Infinity : Number(isToCall && isOneSided && !patterns.at(-1)?.isTheirs);
    if (auctions.length > 0) return right(auctions.map((calls) => [...calls, ...allPass(calls).slice(0, passes)]));
  }
  return failure("bad-call", `${quote(text)} stands for no legal auction`);
};

/**
 * The auctions that some text stands for: one, unless it is a pattern. With `isToCall`, one that is written from a side's
 * view runs on to that side's next turn.
 */
export const auctionsIn = (text: string, isToCall = false): Result<readonly (readonly Call[])[]> =>
  isAuctionPattern(text)
    ? expanded(text, isToCall)
    : map((typed: TypedAuction) => [isToCall ? typed.calls : askedFor(typed)])(parseAuction(text));
