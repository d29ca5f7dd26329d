import { closest, distance } from "fastest-levenshtein";
import { type Either, left } from "fp-ts/lib/Either.js";

/** What kind of thing went wrong. Later releases may add codes. */
export type ErrorCode =
  | "bad-hand"
  | "bad-deal"
  | "bad-call"
  | "illegal-call"
  | "auction-over"
  | "bad-seat"
  | "bad-vulnerability"
  | "bad-request"
  | "bad-option"
  | "bad-system"
  | "bad-file"
  | "impossible"
  | "too-rare"
  | "no-solver"
  | "stopped"
  | "bidder-failed"
  | "conflict"
  | "plugin-failed";

/** Every failure in bidbox: a code for programs and a message that names the cause. */
export interface BidboxError {
  readonly code: ErrorCode;
  readonly message: string;
}

/** A value, or the reason there is none. */
export type Result<A> = Either<BidboxError, A>;

/** A failed result. */
export const failure = (code: ErrorCode, message: string): Result<never> => left({ code, message });

const LONGEST_QUOTE = 60;

/** Quotes user text for a message: on one line, and cut short if it is long. */
export const quote = (text: string): string =>
  JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);

/** Says that a name is unknown, offering the nearest known one or, failing that, all of them. */
export const unknownName = (what: string, name: string, known: readonly string[]): string => {
  const opening = `unknown ${what} ${quote(name)}`;
  if (known.length === 0) return `${opening}; there are none`;
  const typed = name.slice(0, LONGEST_QUOTE);
  const nearest = closest(typed, known);
  const isNear = distance(typed.toLowerCase(), nearest.toLowerCase()) <= Math.max(2, typed.length / 3);
  const guess = isNear
    ? nearest
    : known.find((each) => typed.length > 2 && (each.includes(typed) || typed.includes(each)));
  return guess ? `${opening}; did you mean "${guess}"?` : `${opening}; choose from ${known.join(", ")}`;
};
