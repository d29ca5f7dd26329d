import type { Scoring } from "@bidbox/core";
import type { Bidder, Pair } from "./bidders.ts";
import type { TrickSource } from "./board.ts";

/** Who plays whom, and how. */
export interface Match {
  /** The partners in a pair change seats from board to board, so that neither is favoured by the dealer or the cards. */
  readonly a: Bidder | Pair;
  readonly b: Bidder | Pair;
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

/** Who else bids, and whether the rows say how the board came out. */
export interface PlayedRowOptions extends RowOptions {
  /** East-West. By default, the same bidder as North-South. */
  readonly opponents?: Bidder | undefined;
  readonly outcome?: boolean | undefined;
  /** By default, the board's own table, or the embedded solver if it has none. */
  readonly tricks?: TrickSource | undefined;
}
