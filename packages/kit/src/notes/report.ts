import * as b from "@bidbox/core";
import { isAnyHand, optionsArgument, Whole } from "@bidbox/core/internal";
import { handsAt } from "@bidbox/dealer/internal";
import type { NoteRow, NotesConvention } from "@bidbox/notes/internal";
import { cursorAt, type System } from "@bidbox/router";
import { flatMap, isLeft, isRight, map } from "fp-ts/lib/Either.js";
import { isImprovised, strandings } from "../stranding.ts";
import { type NotesSurvey, notesOf, type SurveyedRow, surveyNotes } from "./survey.ts";
import { type Placed, rowTrier } from "./trial.ts";

/** A hand, and the call that the robot makes with it after an auction that North dealt. */
export interface NotesCase {
  readonly hand: string;
  readonly auction: string;
  readonly vulnerable: b.Vulnerability;
  readonly call: string;
}

/** A row of the notes, as it is played. */
export interface ReportedRow extends SurveyedRow {
  /** What it was taken to mean, in its example's auction. */
  readonly meaning?: string | undefined;
  readonly example?: NotesCase | undefined;
  /** Why no hand reaches it. */
  readonly unreached?: string | undefined;
  /** A hand of partner's that may not pass its call, and that no agreement covers. */
  readonly noReply?: NotesCase | undefined;
  /** A hand that makes its artificial bid, and has no agreed way out when that is doubled. */
  readonly noEscape?: NotesCase | undefined;
}

/** A survey of some notes, with what dealing hands for them has found. */
export interface NotesReport extends NotesSurvey {
  readonly rows: readonly ReportedRow[];
}

const REPLIES_TRIED = 40;

const caseOf = (hand: b.Hand, { calls, vulnerable }: b.Auction, call: b.Call): NotesCase => ({
  hand: b.formatHand(hand),
  auction: calls.map((each) => (each === b.Pass ? "P" : b.formatCall(each))).join(" "),
  vulnerable,
  call: b.formatCall(call),
});

const meaningOf = ({ cursor, rule }: Placed, { plays }: NoteRow): string | undefined => {
  const read = cursor.meaningOf(rule.call);
  if (isLeft(read)) return undefined;
  const { meaning, systemic, description, artificial, intent } = read.right;
  if (plays !== undefined) return meaning;
  const hands = (systemic && description) || (isAnyHand(rule.shows) ? "any hand" : rule.shows.describe());
  const told = rule.terms.asks?.call;
  // Partner takes out an artificial bid, though it does not force.
  const duty = artificial && intent === "not forcing" ? undefined : intent;
  return [hands, artificial && "artificial", told && `partner bids ${b.displayCall(told)}`, duty]
    .filter(Boolean)
    .join("; ");
};

/** Natural bidding carries on from a natural call for which the notes give no replies, so that is no gap. */
const handWithNoReply = (
  system: System,
  notes: NotesConvention,
  made: b.Auction,
  seed: number,
): NotesCase | undefined => {
  const auction = { ...made, calls: [...made.calls, b.Pass] };
  const cursor = cursorAt(system, auction);
  if (isLeft(cursor) || !cursor.right.situation.forced) return undefined;
  const { situation } = cursor.right;
  const rows = notes.rowsAt(situation);
  if (rows.length === 0 && !situation.partner.last?.terms.artificial) return undefined;
  for (const hand of handsAt(system, cursor.right, { seed: seed + 1, attempts: REPLIES_TRIED })) {
    const reply = cursor.right.callFor(hand);
    if (!isRight(reply)) break;
    const { call } = reply.right;
    const isShaded = rows.some(({ rule }) => rule.call === call && !rule.shows.test(hand));
    if (isShaded || isImprovised(reply.right, system)) return caseOf(hand, auction, call);
  }
  return undefined;
};

const reportedRows = (
  system: System,
  notes: NotesConvention,
  survey: NotesSurvey,
  seed: number,
): readonly ReportedRow[] => {
  const tryRow = rowTrier(system, notes, seed);
  return survey.rows.map((surveyed, place): ReportedRow => {
    if (!surveyed.played) return surveyed;
    const row = notes.rows[place] as NoteRow;
    const { placed, hand, unreached } = tryRow(row);
    const known = { ...surveyed, meaning: placed && meaningOf(placed, row), unreached };
    if (!placed || !hand) return known;
    const { auction } = placed.cursor;
    const made = { ...auction, calls: [...auction.calls, placed.rule.call] };
    const [stuck] = strandings(system, made, seed + 1);
    return {
      ...known,
      example: caseOf(hand, auction, placed.rule.call),
      noReply: handWithNoReply(system, notes, made, seed),
      noEscape: stuck && caseOf(stuck.hand, stuck.auction, stuck.call),
    };
  });
};

const badOptions = optionsArgument({ seed: Whole });

/** Deals hands for each row of a system's notes, to show what it means and what the notes leave open. Another `seed` than 0 deals other hands. */
export const reportOnNotes = (
  system: System,
  options: { readonly seed?: number | undefined } = {},
): b.Result<NotesReport> =>
  badOptions(options) ??
  flatMap(notesOf(system), (notes) =>
    map((survey: NotesSurvey) => ({ ...survey, rows: reportedRows(system, notes, survey, options.seed ?? 0) }))(
      surveyNotes(system),
    ),
  );
