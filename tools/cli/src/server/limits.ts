import type { Result } from "@bidbox/core";
import { failure } from "@bidbox/core/internal";
import type { System } from "@bidbox/router";
import { right } from "fp-ts/lib/Either.js";
import * as t from "io-ts";
import type { Sides } from "../flags/opponents.ts";

/** What one request may ask for. */
export const LIMITS = {
  bodyBytes: 64 * 1024,
  boards: 100,
  reviewedBoards: 40,
  /** Boards to review or to deal by bidding, when every call on them may need a search. */
  searchedBoards: 8,
  samples: 512,
  /** Layouts to solve double dummy. */
  solvedLayouts: 200,
  notesRows: 10_000,
  namedCalls: 8,
  /** For each board that is dealt. The request as a whole is bounded by its time. */
  attempts: 1_000_000,
  /** For each lane. */
  threads: 2,
  waiting: 32,
};

/** Which threads do a heavy request, and how long it may have one. */
export interface Allowance {
  readonly lane: "bidding" | "solving";
  readonly seconds: number;
}

/** Each is several times what the work takes under a route's defaults. One freak deal takes the solver 12 seconds. */
export const ALLOWANCES = {
  bidding: { lane: "bidding", seconds: 10 },
  card: { lane: "bidding", seconds: 30 },
  solving: { lane: "solving", seconds: 120 },
} satisfies Record<string, Allowance>;

export const looksAhead = ({ plugins }: System): boolean => plugins.some((plugin) => plugin.looksAhead);

const Sampling = t.type({ options: t.type({ samples: t.number }) });

const Rows = t.type({ rows: t.UnknownArray });

/** Refuses a caller's system if it has longer notes, or would search more deals for a call, than a request may. */
export const withinLimits = (system: System): Result<System> => {
  if (system.plugins.some((plugin) => Rows.is(plugin) && plugin.rows.length > LIMITS.notesRows))
    return failure("bad-system", `notes may have at most ${LIMITS.notesRows} rows in a request`);
  const greedy = system.plugins.find((plugin) => Sampling.is(plugin) && plugin.options.samples > LIMITS.samples);
  return greedy
    ? failure("bad-option", `${greedy.id}.samples may be at most ${LIMITS.samples} in a request`)
    : right(system);
};

/** Refuses to bid many boards with a system that searches. */
export const tooManyToSearch = ({ ours, theirs = ours }: Sides, boards: number): Result<never> | undefined =>
  boards > LIMITS.searchedBoards && [ours, theirs].some(looksAhead)
    ? failure("bad-request", `a system that looks ahead may bid at most ${LIMITS.searchedBoards} boards in a request`)
    : undefined;
