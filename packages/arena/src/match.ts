import type { BidboxError, Result } from "@bidbox/core";
import { isLeft, isRight } from "fp-ts/lib/Either.js";
import { badBoard, badBoards, badIndexOf, badMatch } from "./arguments.ts";
import type { MatchBoard } from "./board.ts";
import { playBoard } from "./duplicate.ts";
import { inLanes } from "./lanes.ts";
import type { Match } from "./options.ts";
import type { BoardResult } from "./results.ts";

/** The boards that were finished, and what went wrong with any others. */
export interface Played {
  readonly results: readonly BoardResult[];
  readonly failures: readonly BidboxError[];
  /** Whether a failure ended play. An illegal call costs only its own board. */
  readonly stopped: boolean;
}

const MOST_IN_FLIGHT = 4096;

const endsPlay = (outcome: Result<BoardResult>): boolean => isLeft(outcome) && outcome.left.code !== "illegal-call";

/** Plays boards, and gives their results in order, however many are in flight. `indexOf` gives each its place in a larger match. */
export const playMatch = async (
  match: Match,
  boards: Iterable<MatchBoard>,
  indexOf = (place: number): number => place,
): Promise<Played> => {
  const refused = badMatch(match) ?? badBoards(boards) ?? badIndexOf(indexOf);
  if (refused && isLeft(refused)) return { results: [], failures: [refused.left], stopped: true };
  const { inFlight = 1 } = match;
  if (!Number.isInteger(inFlight) || inFlight < 1 || inFlight > MOST_IN_FLIGHT) {
    const message = `inFlight must be a whole number from 1 to ${MOST_IN_FLIGHT}`;
    return { results: [], failures: [{ code: "bad-request", message }], stopped: true };
  }
  const kept = await inLanes(
    boards,
    inFlight,
    async (board, place) => badBoard(board) ?? playBoard(match, board, indexOf(place)),
    endsPlay,
  );
  return {
    results: kept.filter(isRight).map(({ right }) => right),
    failures: kept.filter(isLeft).map(({ left }) => left),
    stopped: kept.some(endsPlay),
  };
};
