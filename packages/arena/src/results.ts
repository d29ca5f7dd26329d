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

export const BoardResultCodec = t.type({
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

/** What happened at one table. */
export type TableResult = Readonly<t.TypeOf<typeof TableResultCodec>>;
/** One board, played at both tables. */
export type BoardResult = Readonly<t.TypeOf<typeof BoardResultCodec>>;
