import { titleOf } from "@bidbox/coach/internal";
import { type Call, type Result, type Scoring, SEATS, type Seat, seatAfter, sideOf } from "@bidbox/core";
import type { System, Table } from "@bidbox/router";
import { preset } from "@bidbox/systems";
import { isLeft } from "fp-ts/lib/Either.js";
import { useMemo } from "preact/hooks";
import type { Spec } from "../address.ts";
import { type Systems, useEngine } from "../engine.ts";
import type { Comparison, Review } from "../jobs/analyse.ts";
import type { Settings } from "./settings.tsx";
import { boardOf, type Study } from "./study.ts";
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
  { systems, scoring }: Seating,
  study: Study,
  turn: number,
  calls: readonly Call[] | undefined,
): Result<Comparison> | undefined => {
  const hand = study.deal[seatAfter(study.auction.dealer, turn)];
  return useEngine("comparison", systems, hand && calls && { board: boardOf(study), hand, scoring, turn, calls });
};

/** The review of a typed auction. A recorded one has its session's, and calls that nobody made have none. */
export const useTypedReview = ({ systems, graded, scoring }: Seating, study: Study): Result<Review> | undefined => {
  const isWanted = study.isPlayed && !study.record?.auction && SEATS.some((seat) => study.deal[seat]);
  return useEngine("review", systems, isWanted ? { board: boardOf(study), seat: graded, scoring } : undefined);
};
