// What the opponents are told of an alerted call. It is all public: no rule and no reason.
import { type Alert, type Auction, type Call, type Result, suitOf } from "@bidbox/core";
import { cursorAt, type ReadCall, type Table } from "@bidbox/router";
import { flatMap, map } from "fp-ts/lib/Either.js";
import type { Reply } from "./bidders.ts";

export const systemsAlert = (table: Table, auction: Auction, call: Call): Result<Alert> =>
  map(({ usual, artificial, forcing, meaning }: ReadCall) => ({
    turn: auction.calls.length,
    ...usual,
    artificial,
    forcing,
    says: meaning,
  }))(flatMap(cursorAt(table, auction), (cursor) => cursor.meaningOf(call)));

const LETTERS = ["C", "D", "H", "S"] as const;
const SHORTEST_NATURAL = 3;

/** A reply does not say whether a call is artificial, but a bid that promises no length in its suit is. */
export const programsAlert = (turn: number, { call, usual, meaning }: Reply): Alert => {
  const suit = suitOf(call);
  const isArtificial = usual && suit !== undefined && (usual.lengths[LETTERS[suit]]?.[0] ?? 0) < SHORTEST_NATURAL;
  return {
    turn,
    ...(usual && { hcp: usual.hcp, lengths: usual.lengths }),
    ...(isArtificial && { artificial: true }),
    ...(meaning && { says: meaning }),
  };
};
