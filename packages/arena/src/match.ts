import type { BidboxError } from "@bidbox/core";
import { isRight } from "fp-ts/lib/Either.js";
import { type Match, playBoard } from "./duplicate.ts";
import type { BoardResult } from "./results.ts";
import type { MatchBoard } from "./tricks.ts";

/** The boards that were finished, and what went wrong with any others. */
export interface Played {
  readonly results: readonly BoardResult[];
  readonly failures: readonly BidboxError[];
  /** Whether a failure ended play. An illegal call costs only its own board. */
  readonly stopped: boolean;
}

/** Plays boards in order. `indexOf` gives each its place in a larger match. */
export const playMatch = async (
  match: Match,
  boards: Iterable<MatchBoard>,
  indexOf = (place: number): number => place,
): Promise<Played> => {
  const results: BoardResult[] = [];
  const failures: BidboxError[] = [];
  for (const board of boards) {
    const result = await playBoard(match, board, indexOf(results.length + failures.length));
    if (isRight(result)) results.push(result.right);
    else {
      failures.push(result.left);
      if (result.left.code !== "illegal-call") return { results, failures, stopped: true };
    }
  }
  return { results, failures, stopped: false };
};
