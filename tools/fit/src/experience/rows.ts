// A row is one turn at a real table: each call that the hand fitted, bid out on the real deal by the real players.
// That is true but mostly luck, so each is also bid out on sampled layouts, which is steady but takes the table to bid as we do.
import type { MatchBoard } from "@bidbox/arena";
import * as b from "@bidbox/core";
import { standingAfter } from "@bidbox/core/internal";
import { callInputs, rivalsOf, turnInputs } from "@bidbox/experience/internal";
import type { System } from "@bidbox/router";
import { rulesCursorFor } from "@bidbox/sampler/internal";
import { orThrow } from "../solved-file.ts";
import type { Request } from "../tune/opponent.ts";
import { type Scores, scoresOf } from "../tune/scores.ts";
import { realGains, sampledGains } from "./gains.ts";
import type { Row } from "./row-file.ts";

/** Another program's call. */
export type Outsider = (request: Request) => Promise<b.Call | undefined>;

/** A board, and who sits at it from the dealer on. The seats left empty are ours. */
export interface Table {
  readonly board: MatchBoard;
  readonly system: System;
  readonly layouts: number;
  readonly outsiders: readonly (Outsider | undefined)[];
}

/** One of our turns, with the calls that led to it. */
interface Turn {
  readonly calls: readonly b.Call[];
  readonly inputs: Float32Array;
  readonly cursor: b.RulesCursor;
  readonly weighed: readonly { readonly call: b.Call; readonly inputs: Float32Array }[];
  readonly sampled: readonly (readonly number[])[];
}

const seatAt = ({ board }: Table, turn: number): b.Seat => b.seatAfter(board.dealer, turn);

/** Bids on from a cursor and some calls that it has yet to read. `noting` is shown each of our turns. */
const bidOut = async (
  table: Table,
  from: b.RulesCursor,
  start: readonly b.Call[],
  isSilent: (standing: b.Standing) => boolean,
  noting?: (cursor: b.RulesCursor, hand: b.Hand, calls: readonly b.Call[]) => void,
): Promise<readonly b.Call[]> => {
  const { dealer, vulnerable, deal } = table.board;
  const calls = [...start];
  let cursor: b.RulesCursor | undefined = from;
  for (let standing = b.standingOf(calls); !b.hasEnded(standing); ) {
    const hand = deal[seatAt(table, calls.length)];
    const outsider = table.outsiders[calls.length % 4];
    let call: b.Call | undefined = b.Pass;
    if (outsider && !isSilent(standing)) call = await outsider({ hand: b.formatHand(hand), dealer, vulnerable, calls });
    else if (!isSilent(standing)) {
      while (cursor && cursor.situation.turn < calls.length)
        cursor = cursor.after(calls[cursor.situation.turn] as b.Call);
      if (!cursor)
        throw new Error(`board ${table.board.board}: a plugin fails after ${calls.map(b.formatCall).join(" ")}`);
      noting?.(cursor, hand, calls);
      call = cursor.choiceFor(hand);
    }
    const made = call !== undefined && b.isLegal(standing, call) ? call : b.Pass;
    calls.push(made);
    standing = standingAfter(standing, made);
  }
  return calls;
};

const turnAt = (cursor: b.RulesCursor, hand: b.Hand, calls: readonly b.Call[], layouts: number): readonly Turn[] => {
  const { situation } = cursor;
  const candidates = situation.opening && cursor.candidatesFor(hand);
  const rivals = candidates ? rivalsOf(situation, hand, candidates).filter((each) => each.fits()) : [];
  if (!candidates || rivals.length === 0) return [];
  const weighed = [candidates.usual, ...rivals].map((each, place) => ({
    call: each.call,
    inputs: callInputs(situation, hand, each, place === 0),
  }));
  const inputs = turnInputs(situation, hand);
  return [
    {
      calls: [...calls],
      cursor,
      inputs,
      weighed,
      sampled: sampledGains(
        cursor,
        hand,
        weighed.map(({ call }) => call),
        layouts,
      ),
    },
  ];
};

/** Opponents who never spoke at the table are taken to stay out of other auctions too, except to balance at a low level. */
const silenceAfter = (played: readonly b.Call[], turn: number): ((standing: b.Standing) => boolean) => {
  const isTheirs = (other: number): boolean => (other - turn) % 2 !== 0;
  const keptOut = played.every((call, other) => call === b.Pass || !isTheirs(other));
  const opened = played.findIndex(b.isBid);
  return ({ turn: now, passes, highBid }) =>
    keptOut && isTheirs(now) && now - opened > 4 && !(passes === 2 && b.levelOf(highBid) <= 2);
};

/** Plays a table, and tries each call that we might have made instead. */
export const rowsAt = async (table: Table): Promise<readonly Row[]> => {
  const { dealer, vulnerable, deal, tricks = [] } = table.board;
  const start = orThrow(rulesCursorFor(table.system, deal[dealer], { dealer, vulnerable, calls: [] }));
  const turns: Turn[] = [];
  const played = await bidOut(
    table,
    start,
    [],
    () => false,
    (cursor, hand, calls) => turns.push(...turnAt(cursor, hand, calls, table.layouts)),
  );
  const rows: Row[] = [];
  for (const { calls, cursor, inputs, weighed, sampled } of turns) {
    const sign = b.sideOf(seatAt(table, calls.length)) === "NS" ? 1 : -1;
    const isSilent = silenceAfter(played, calls.length);
    const scoresAfter = async (call: b.Call): Promise<Scores> => {
      const ending = call === played[calls.length] ? played : await bidOut(table, cursor, [...calls, call], isSilent);
      const { plain, doubled } = scoresOf({ dealer, vulnerable, calls: ending }, tricks);
      return { plain: sign * plain, doubled: sign * doubled };
    };
    const real = realGains(await Promise.all(weighed.map(({ call }) => scoresAfter(call))));
    const tried = weighed.map((each, place) => ({
      inputs: each.inputs,
      gains: [real, sampled].flatMap((gains) => gains[place] ?? []),
    }));
    rows.push({ inputs, calls: tried });
  }
  return rows;
};
