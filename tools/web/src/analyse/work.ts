import { titleOf } from "@bidbox/coach/internal";
import { type Auction, type Call, type Hand, type Result, type Scoring, SEATS, type Seat, sideOf } from "@bidbox/core";
import type { Board, BoardResult } from "@bidbox/formats";
import type { System, Table } from "@bidbox/router";
import { preset } from "@bidbox/systems";
import { isLeft, isRight } from "fp-ts/lib/Either.js";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Spec } from "../address.ts";
import { ask, type Systems, useEngine } from "../engine.ts";
import type { Comparison, Review } from "../jobs/analyse.ts";
import type { Settings } from "./settings.tsx";
import type { Study } from "./study.ts";
import { VULNERABLE } from "./words.ts";

/** Who plays what, as a table for the page and as data for the worker, and whose calls are graded. */
export interface Seating {
  readonly table: Table;
  readonly systems: Systems;
  readonly graded: Seat | undefined;
  readonly scoring: Scoring;
  readonly words: string;
}

/** The user sits where they say, or else with the one hand that they typed, or else South. */
export const useSeating = (system: System, spec: Spec, settings: Settings, typed: Study | undefined): Seating => {
  const { opponents, scoring, seat: graded } = settings;
  const known = SEATS.filter((each) => typed?.deal[each]);
  const seat = graded ?? (known.length === 1 ? known[0] : undefined) ?? "S";
  return useMemo(() => {
    const theirs = opponents === undefined ? undefined : preset(opponents);
    if (!theirs || isLeft(theirs))
      return {
        table: system,
        systems: { spec },
        graded,
        scoring,
        words: `Both sides are read and graded by ${titleOf(system)}.`,
      };
    const table = sideOf(seat) === "NS" ? { NS: system, EW: theirs.right } : { NS: theirs.right, EW: system };
    const words = `${VULNERABLE.NS} are read and graded by ${titleOf(table.NS)}, and ${VULNERABLE.EW} by ${titleOf(table.EW)}.`;
    return { table, systems: { spec, opponents: { extends: opponents }, seat }, graded, scoring, words };
  }, [system, opponents, scoring, graded, seat]);
};

export const useComparison = (
  { systems }: Seating,
  hand: Hand | undefined,
  auction: Auction,
  calls: readonly Call[],
): Result<Comparison> | undefined => useEngine("comparison", systems, hand && { hand, auction, calls });

/** Calls that nobody made are not reviewed. */
export const useReview = ({ systems, graded, scoring }: Seating, study: Study): Result<Review> | undefined => {
  const { deal, auction, record, isPlayed } = study;
  const board: Board = {
    board: record?.board ?? 1,
    dealer: auction.dealer,
    vulnerable: auction.vulnerable,
    deal,
    auction: auction.calls.map((call) => ({ call, alert: false, note: "" })),
    tags: record?.auction ? record.tags : [],
  };
  const isWanted = isPlayed && SEATS.some((seat) => deal[seat]);
  return useEngine("review", systems, isWanted ? { board, seat: graded, scoring } : undefined);
};

interface Progress {
  readonly seating: Seating;
  readonly first: BoardResult | undefined;
  readonly reviews: readonly (Result<Review> | undefined)[];
}

/**
 * The reviews of a file's boards so far, with a gap for one that has no auction. They are asked for one at a time, so that
 * the open board never waits behind the whole file.
 */
export const useReviews = (seating: Seating, records: readonly BoardResult[]): Progress["reviews"] => {
  const [first] = records;
  const [progress, setProgress] = useState<Progress>();
  const reviews = progress?.seating === seating && progress.first === first ? progress.reviews : [];
  const place = records.findIndex(
    (record, at) => at >= reviews.length && isRight(record) && record.right.board.auction,
  );
  const padded = Array.from({ length: place < 0 ? records.length : place }, (_, at) => reviews[at]);
  const next = records[place];
  useEffect(() => {
    const wanted = new AbortController();
    const { systems, graded: seat, scoring } = seating;
    if (next && isRight(next))
      void ask("review", systems, { board: next.right.board, seat, scoring }, wanted.signal).then((review) => {
        if (!wanted.signal.aborted) setProgress({ seating, first, reviews: [...padded, review] });
      });
    return () => wanted.abort();
  }, [seating, next]);
  return padded;
};
