import type { Result } from "@bidbox/core";
import type { Board, BoardResult } from "@bidbox/formats";
import { isRight, right } from "fp-ts/lib/Either.js";
import { useEffect, useMemo, useState } from "preact/hooks";
import { ask } from "../engine.ts";
import type { Review } from "../jobs/analyse.ts";
import { type KeptReviews, keptReviews } from "./kept-reviews.ts";
import type { Records } from "./records.ts";
import { canBeRetried } from "./retry.tsx";
import type { Seating } from "./work.ts";

/** By the boards' places. One that is awaited or has no auction leaves a gap. */
export type Reviews = readonly (Result<Review> | undefined)[];

export interface Session {
  readonly reviews: Reviews;
  /** How many boards have still to be graded. */
  readonly awaited: number;
  /** Asks again for whatever the engine failed to answer. */
  readonly retry: () => void;
}

interface Progress {
  readonly of: object;
  readonly keep: KeptReviews["keep"];
  readonly reviews: Reviews;
}

const NONE: Reviews = [];

export const playedBoard = (record: BoardResult | undefined): Board | undefined =>
  record && isRight(record) && record.right.board.auction ? record.right.board : undefined;

/**
 * The one review of each recorded board, for the list and the open board alike. Those that the browser has not kept are
 * asked for one at a time, the open board first, so that nothing waits behind the whole file.
 */
export const useSession = (seating: Seating, { records, state }: Records, open: number): Session => {
  const of = useMemo(() => ({}), [seating, records]);
  const [latest, setLatest] = useState<Progress>();
  const progress = latest?.of === of ? latest : undefined;
  useEffect(() => {
    const wanted = new AbortController();
    if (state !== "reading")
      void keptReviews(seating, records).then(({ known, keep }) => {
        const reviews = records.map((_, place) => known[place] && right(known[place]));
        if (!wanted.signal.aborted) setLatest({ of, keep, reviews });
      });
    return () => wanted.abort();
  }, [of]);

  const reviews = progress?.reviews ?? NONE;
  const awaited = [...records.keys()].filter((place) => !reviews[place] && playedBoard(records[place]));
  const [next = -1] = awaited.includes(open) ? [open] : awaited;
  const amend = (change: (earlier: Reviews) => Reviews): void =>
    setLatest((now) => (now?.of === of ? { ...now, reviews: change(now.reviews) } : now));
  useEffect(() => {
    const wanted = new AbortController();
    const { systems, graded: seat, scoring } = seating;
    const board = playedBoard(records[next]);
    if (progress && board)
      void ask("review", systems, { board, seat, scoring }, wanted.signal).then(async (review) => {
        if (isRight(review)) await progress.keep?.(next, review.right);
        if (isRight(review) || !wanted.signal.aborted) amend((earlier) => earlier.with(next, review));
      });
    return () => wanted.abort();
  }, [progress?.of, next]);

  const retry = (): void => amend((earlier) => earlier.map((review) => (canBeRetried(review) ? undefined : review)));
  return { reviews, awaited: awaited.length, retry };
};
