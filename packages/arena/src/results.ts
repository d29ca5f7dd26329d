import { type Scoring, utility } from "@bidbox/core";
import * as t from "io-ts";

const SeatCodec = t.keyof({ N: null, E: null, S: null, W: null });

const TableResultCodec = t.type({
  auction: t.readonlyArray(t.string),
  contract: t.string,
  declarer: t.union([SeatCodec, t.null]),
  tricks: t.union([t.number, t.null]),
  nsScore: t.number,
  /** The score if every failing contract is doubled. */
  nsScoreDoubled: t.number,
});

const PlayedCodec = t.type({
  /** Its place in the match, from zero. */
  index: t.number,
  board: t.union([t.number, t.string]),
  dealer: SeatCodec,
  vulnerable: t.keyof({ None: null, NS: null, EW: null, All: null }),
  deal: t.string,
  /** Side A sits North-South at the first table, and side B at the second. */
  tables: t.tuple([TableResultCodec, TableResultCodec]),
  /** For side A. */
  imps: t.number,
  impsDoubled: t.number,
  /** The rules by which the two sides made the first calls that differ. */
  parting: t.union([t.type({ a: t.string, b: t.string }), t.null]),
});

export const ConditionsCodec = t.partial({
  /** Present if the sides bid for matchpoints. */
  scoring: t.literal("MP"),
  /** Present in a stored match part whose tricks are estimates, and not double-dummy results. */
  estimated: t.literal(true),
});

const DetailsCodec = t.partial({
  /** Present if a side is a pair. Its first player sits North, or East, on an "NE" board, and opposite on the others. */
  firstSeats: t.keyof({ NE: null, SW: null }),
  /** What the first calls that differ mean, if their bidders say. */
  partingWords: t.partial({ a: t.string, b: t.string }),
});

export const BoardResultCodec = t.intersection([PlayedCodec, ConditionsCodec, DetailsCodec]);

/** How a match or an audit departs from IMPs and double-dummy tricks. */
export type Conditions = Readonly<t.TypeOf<typeof ConditionsCodec>>;

export const conditionsOf = (scoring: Scoring | undefined): Conditions => ({
  ...(scoring === "MP" && { scoring }),
});

/** One estimated board makes the whole an estimate. */
export const conditionsOver = (boards: readonly Conditions[]): Conditions => ({
  ...conditionsOf(boards[0]?.scoring),
  ...(boards.some(({ estimated }) => estimated) && { estimated: true }),
});

/** What a board is worth to side A: its IMPs, or at matchpoints 1, 0 or −1. */
export const worthOf = ({ scoring, imps, tables: [first, second] }: BoardResult): number =>
  scoring ? utility(scoring, first.nsScore - second.nsScore) : imps;

/** What happened at one table. */
export type TableResult = Readonly<t.TypeOf<typeof TableResultCodec>>;
/** One board, played at both tables. */
export type BoardResult = Readonly<t.TypeOf<typeof BoardResultCodec>>;
