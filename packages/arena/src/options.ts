import type { Scoring } from "@bidbox/core";
import type { TrickSource } from "./board.ts";
import type { Bidder } from "./table.ts";

/** Who plays whom, and how. */
export interface Match {
  readonly a: Bidder;
  readonly b: Bidder;
  /** Each side in turn holds North-South against opponents who always pass. */
  readonly uncontested?: boolean | undefined;
  /** By default, the boards' own tables, and the embedded solver for boards without one. */
  readonly tricks?: TrickSource | undefined;
  /** What both sides bid for, and what the report judges them by. By default, IMPs. */
  readonly scoring?: Scoring | undefined;
  /** How many boards are bid at once, and so how many requests an external bidder may have open: 1 (the default) to 4,096. */
  readonly inFlight?: number | undefined;
}

/** Which of the library's deals to play. */
export interface LibraryChoice {
  readonly boards: number;
  /** Leaves out this many deals at the start. */
  readonly skip?: number | undefined;
  /** Draws the deals at random. Without it they come in order. */
  readonly seed?: number | undefined;
}

/** What the boards are bid for, and whether the calls are priced. */
export interface RowOptions {
  readonly scoring?: Scoring | undefined;
  readonly prices?: boolean | undefined;
  /** Chooses the deals for the prices; by default 0. */
  readonly seed?: number | undefined;
  /** The deals on which each call is priced; by default 128. */
  readonly samples?: number | undefined;
}
