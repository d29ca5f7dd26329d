import {
  auditBoard,
  type BoardAudit,
  type Match,
  type MatchBoard,
  type Played,
  playMatch,
  type TrickSource,
  tabledTricks,
  withTricks,
} from "@bidbox/arena";
import { type BoardRegret, type DecisionRow, decisionRows, type RowOptions, regretOn } from "@bidbox/arena/search";
import type { BidboxError, Result, Scoring } from "@bidbox/core";
import { isLeft, map, right } from "fp-ts/lib/Either.js";
import { type Sides, type SidesFlags, sidesFrom, tableFor } from "../flags/opponents.ts";
import type { SolverFlags } from "../flags/solver.ts";
import type { SystemFlags } from "../flags/system-changes.ts";
import { bidderFor, type SideFlags } from "./side.ts";
import { solverFor } from "./solver.ts";

/** What the sides bid for, and where the tricks come from. */
export interface ConditionFlags extends SolverFlags {
  readonly scoring?: Scoring | undefined;
}

export interface AuditSetup extends SystemFlags, ConditionFlags {}

/** An answer for each board of a batch, up to any that failed. */
export interface Answered<Answer> {
  readonly answers: readonly Answer[];
  readonly error?: BidboxError;
}

/** A match as text, since systems cannot be sent between threads. */
export interface MatchSetup extends ConditionFlags, SideFlags {
  readonly a: string;
  readonly b: string;
  readonly uncontested: boolean;
}

export interface Batch<Setup> {
  readonly setup: Setup;
  readonly boards: readonly MatchBoard[];
  readonly indexes: readonly number[];
}

const matchFor = async (setup: MatchSetup): Promise<Result<Match>> => {
  const { a, b, uncontested, scoring, inFlight } = setup;
  const [first, second] = [await bidderFor(a, setup), await bidderFor(b, setup)];
  if (isLeft(first)) return first;
  return isLeft(second)
    ? second
    : right({
        a: first.right,
        b: second.right,
        uncontested,
        scoring,
        inFlight,
        tricks: tabledTricks(solverFor(setup)),
      });
};

// A worker serves one run, so it sets up once.
let match: Promise<Result<Match>> | undefined;
let tricks: TrickSource | undefined;
let sides: Promise<Result<Sides>> | undefined;

export const play = async ({ setup, boards, indexes }: Batch<MatchSetup>): Promise<Played> => {
  match ??= matchFor(setup);
  const ready = await match;
  return isLeft(ready)
    ? { results: [], failures: [ready.left], stopped: true }
    : playMatch(ready.right, boards, (place) => indexes[place] ?? place);
};

/** What a system does with each board, up to the first failure. */
const selfPlay = async <Answer>(
  { setup, boards }: Batch<SidesFlags>,
  answerFor: (ready: Sides, board: MatchBoard) => Result<Answer> | Promise<Result<Answer>>,
): Promise<Answered<Answer>> => {
  sides ??= sidesFrom(setup);
  const ready = await sides;
  if (isLeft(ready)) return { answers: [], error: ready.left };
  const answers: Answer[] = [];
  for (const board of boards) {
    const answer = await answerFor(ready.right, board);
    if (isLeft(answer))
      return { answers, error: { ...answer.left, message: `board ${board.board}: ${answer.left.message}` } };
    answers.push(answer.right);
  }
  return { answers };
};

const tabled = (board: MatchBoard, flags: SolverFlags): Promise<Result<MatchBoard>> => {
  tricks ??= tabledTricks(solverFor(flags));
  return withTricks(board, tricks);
};

export const audit = (batch: Batch<AuditSetup>): Promise<Answered<BoardAudit>> =>
  selfPlay(batch, async (ready, board) =>
    map((solved: MatchBoard) => auditBoard(ready.ours, solved, batch.setup.scoring))(await tabled(board, batch.setup)),
  );

export const regret = (batch: Batch<AuditSetup>): Promise<Answered<BoardRegret>> =>
  selfPlay(batch, (ready, board) => regretOn(ready.ours, board, batch.setup.scoring));

/** Each board's rows as JSON lines, since text crosses between threads cheaply. */
export const rows = (batch: Batch<SidesFlags & RowOptions>): Promise<Answered<string>> =>
  selfPlay(batch, (ready, board) =>
    map((made: readonly DecisionRow[]) => made.map((row) => `${JSON.stringify(row)}\n`).join(""))(
      decisionRows(tableFor(ready), board, {
        scoring: batch.setup.scoring,
        prices: batch.setup.prices,
        samples: batch.setup.samples,
        seed: batch.setup.searchSeed,
      }),
    ),
  );
