import {
  auditBoard,
  auditExternal,
  type BoardAudit,
  type Match,
  type MatchBoard,
  type Played,
  playMatch,
  type TrickSource,
  tabledTricks,
  withTricks,
} from "@bidbox/arena";
import { inLanes, isSystem } from "@bidbox/arena/internal";
import { type BoardRegret, type DecisionRow, playedRows, type RowOptions, regretOn } from "@bidbox/arena/search";
import type { BidboxError, Result, Scoring } from "@bidbox/core";
import { failure } from "@bidbox/core/internal";
import { isLeft, isRight, map, right } from "fp-ts/lib/Either.js";
import type { SidesFlags } from "../flags/opponents.ts";
import type { SolverFlags } from "../flags/solver.ts";
import type { SystemFlags } from "../flags/system-changes.ts";
import type { ExecFlags } from "./external-bidder.ts";
import { type Lineup, matchSides, NO_REGRET, type Players, playersFrom } from "./side.ts";
import { solverFor } from "./solver.ts";

/** What the sides bid for, and where the tricks come from. */
export interface ConditionFlags extends SolverFlags {
  readonly scoring?: Scoring | undefined;
}

export interface AuditSetup extends SystemFlags, ExecFlags, ConditionFlags {}

/** An answer for each board of a batch, up to any that failed. */
export interface Answered<Answer> {
  readonly answers: readonly Answer[];
  readonly error?: BidboxError;
}

/** A match as text, since systems cannot be sent between threads. */
export interface MatchSetup extends ConditionFlags, Lineup {}

export interface RowsSetup extends SidesFlags, ExecFlags, RowOptions, SolverFlags {
  readonly outcome?: true;
}

export interface Batch<Setup> {
  readonly setup: Setup;
  readonly boards: readonly MatchBoard[];
  readonly indexes: readonly number[];
}

const matchFor = async (setup: MatchSetup): Promise<Result<Match>> => {
  const { uncontested, scoring, inFlight } = setup;
  return map((sides: Pick<Match, "a" | "b">) => ({
    ...sides,
    uncontested,
    scoring,
    inFlight,
    tricks: tricksFor(setup),
  }))(await matchSides(setup));
};

// A worker serves one run, so it sets up once.
let match: Promise<Result<Match>> | undefined;
let tricks: TrickSource | undefined;
let players: Promise<Result<Players>> | undefined;

const tricksFor = (flags: SolverFlags): TrickSource => (tricks ??= tabledTricks(solverFor(flags)));

export const play = async ({ setup, boards, indexes }: Batch<MatchSetup>): Promise<Played> => {
  match ??= matchFor(setup);
  const ready = await match;
  return isLeft(ready)
    ? { results: [], failures: [ready.left], stopped: true }
    : playMatch(ready.right, boards, (place) => indexes[place] ?? place);
};

/** What the players do with each board, up to the first failure. */
const selfPlay = async <Answer>(
  { setup, boards }: Batch<SidesFlags & ExecFlags>,
  answerFor: (ready: Players, board: MatchBoard) => Promise<Result<Answer>>,
): Promise<Answered<Answer>> => {
  players ??= playersFrom(setup);
  const ready = await players;
  if (isLeft(ready)) return { answers: [], error: ready.left };
  const outcomes = await inLanes(boards, setup.inFlight ?? 1, (board) => answerFor(ready.right, board), isLeft);
  const answers = outcomes.filter(isRight).map((outcome) => outcome.right);
  const failed = outcomes.find(isLeft)?.left;
  if (!failed) return { answers };
  const place = `board ${boards[answers.length]?.board}`;
  // A failure at the table has named its board already.
  return {
    answers,
    error: failed.message.startsWith(place) ? failed : { ...failed, message: `${place}: ${failed.message}` },
  };
};

export const audit = (batch: Batch<AuditSetup>): Promise<Answered<BoardAudit>> =>
  selfPlay(batch, async ({ ours }, board) => {
    const { scoring } = batch.setup;
    const solved = await withTricks(board, tricksFor(batch.setup));
    if (isLeft(solved)) return solved;
    return isSystem(ours) ? right(auditBoard(ours, solved.right, scoring)) : auditExternal(ours, solved.right, scoring);
  });

export const regret = (batch: Batch<AuditSetup>): Promise<Answered<BoardRegret>> =>
  selfPlay(batch, async ({ ours }, board) =>
    isSystem(ours)
      ? regretOn(ours, board, batch.setup.scoring, batch.setup.searchSeed)
      : failure("bad-request", NO_REGRET),
  );

/** Each board's rows as JSON lines, since text crosses between threads cheaply. */
export const rows = (batch: Batch<RowsSetup>): Promise<Answered<string>> =>
  selfPlay(batch, async ({ ours, theirs }, board) => {
    const { scoring, prices, samples, outcome } = batch.setup;
    const options = {
      scoring,
      prices,
      samples,
      seed: batch.setup.searchSeed,
      outcome,
      opponents: theirs,
      ...(outcome && { tricks: tricksFor(batch.setup) }),
    };
    return map((made: readonly DecisionRow[]) => made.map((row) => `${JSON.stringify(row)}\n`).join(""))(
      await playedRows(ours, board, options),
    );
  });
