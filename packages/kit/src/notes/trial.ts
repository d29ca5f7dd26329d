// Looks for a hand that makes a row's call, and for the cause if there is none.
import * as b from "@bidbox/core";
import { Approximation, expandCall, overlaps, parseCallPattern, UNBOUND } from "@bidbox/core/internal";
import { handsAt } from "@bidbox/dealer/internal";
import type { NoteRow, NotesConvention, StandingRow } from "@bidbox/notes/internal";
import { type Cursor, cursorAt, type Decision, readAuction, type System } from "@bidbox/router";
import { isLeft, isRight } from "fp-ts/lib/Either.js";

/** A row's rule at a point in an auction. */
export interface Placed {
  readonly cursor: Cursor;
  readonly rule: b.Rule;
}

/** What came of trying a row: a hand for it, or the reason that none reaches it. A rare row may have neither. */
export interface Trial {
  readonly placed?: Placed | undefined;
  readonly hand?: b.Hand;
  readonly unreached?: string | undefined;
}

const ATTEMPTS = 400;
const MOST_PLACES = 6;
const VULNERABILITIES = ["None", "All", "NS", "EW"] as const;

/** The row's lead-ups at each vulnerability, and then in later seats, where another table may no longer hide it. */
function* cursorsFor(system: System, row: NoteRow): Generator<Cursor> {
  const { us, them } = row.table.vulnerable;
  for (const passes of [0, 2, 1, 3])
    for (const vulnerable of VULNERABILITIES)
      for (const leadUp of row.leadUps()) {
        const calls = [...Array.from({ length: passes }, () => b.Pass), ...leadUp];
        const [ours, theirs] = (calls.length % 2 === 0 ? ["NS", "EW"] : ["EW", "NS"]).map(
          (side) => vulnerable === "All" || vulnerable === side,
        );
        if ((us ?? ours) !== ours || (them ?? theirs) !== theirs) continue;
        const cursor = cursorAt(system, { dealer: "N", vulnerable, calls });
        if (isRight(cursor) && !cursor.right.ended) yield cursor.right;
      }
}

const placeOf = ({ file, line }: NoteRow, from: NoteRow): string =>
  file === from.file ? `line ${line}` : `${file}:${line}`;

const whyAbsent = (row: NoteRow, situation: b.Situation, standing: readonly StandingRow[]): string => {
  const pattern = parseCallPattern(row.calls.slice(row.calls.lastIndexOf("-") + 1));
  const calls = (pattern ? expandCall(pattern, situation.highBid, UNBOUND, 0) : [])
    .map(({ call }) => call)
    .filter((call) => b.isLegal(situation, call));
  const rival = standing.find(({ rule }) => calls.includes(rule.call));
  if (rival) return `the row at ${placeOf(rival.row, row)} has the same call, and overrides it`;
  return calls.length === 0 ? "its call is not legal here" : "no auction was found that fits its pattern";
};

const shownBefore = (system: System, { auction }: Cursor): string => {
  const read = readAuction(system, auction);
  const own = isRight(read) ? read.right.at(-4) : undefined;
  return own ? `, where ${b.displayCall(own.call)} was read as "${own.meaning}"` : "";
};

/** Tries the rows of a system's notes. */
export const rowTrier = (system: System, notes: NotesConvention, seed: number): ((row: NoteRow) => Trial) => {
  const known = new Map<b.Situation, readonly StandingRow[]>();
  const rowsAt = (situation: b.Situation): readonly StandingRow[] =>
    known.get(situation) ?? (known.set(situation, notes.rowsAt(situation)).get(situation) as readonly StandingRow[]);

  const tryAt = (row: NoteRow, placed: Placed): Trial => {
    const { cursor, rule } = placed;
    const read = cursor.meaningOf(rule.call);
    if (isLeft(read)) return { placed };
    const held = cursor.situation.me.shown.hands();
    if (!overlaps(held, Approximation.possible, rule.shows))
      return { placed, unreached: `it contradicts what the hand has already shown${shownBefore(system, cursor)}` };
    const fitting = rule.terms.explainsOnly ? rule.shows : b.and(rule.shows, rule.terms.when ?? b.anyHand);
    const within = read.right.systemic ? read.right.shown.hands() : held;
    let winner: Decision | undefined;
    for (const hand of handsAt(system, cursor, { seed: seed + row.line, attempts: ATTEMPTS, fitting, within })) {
      const made = cursor.callFor(hand);
      if (isLeft(made)) break;
      if (made.right.call === rule.call) return { placed, hand };
      winner ??= made.right;
    }
    if (!winner) return { placed };
    const { call, convention } = winner;
    const rival = convention === notes.id && rowsAt(cursor.situation).find((each) => each.rule.call === call);
    const by = rival ? placeOf(rival.row, row) : convention;
    return { placed, unreached: `every hand tried prefers another call, such as ${b.displayCall(call)} (${by})` };
  };

  return (row) => {
    const trials: Trial[] = [];
    let first: Cursor | undefined;
    for (const cursor of cursorsFor(system, row)) {
      first ??= cursor;
      for (const { rule } of rowsAt(cursor.situation).filter((each) => each.row === row)) {
        const trial = rule.terms.explainsOnly && !row.plays ? {} : tryAt(row, { cursor, rule });
        if (trial.hand) return trial;
        trials.push(trial);
      }
      if (trials.length >= MOST_PLACES) break;
    }
    const tried = trials.filter(({ placed }) => placed);
    if (trials.length > 0) return tried.find(({ unreached }) => !unreached) ?? tried[0] ?? {};
    return { unreached: first ? whyAbsent(row, first.situation, rowsAt(first.situation)) : "its auction is not legal" };
  };
};
