import {
  bid,
  type Call,
  contractOf,
  Double,
  displayCall,
  isBid,
  Pass,
  SEATS,
  type Seat,
  seatAfter,
  seatName,
  sideOf,
} from "@bidbox/core";
import type { Board, ExplainedAuction } from "@bidbox/formats";
import type { Table } from "@bidbox/router";
import escapeHtml from "escape-html";
import { isNone } from "fp-ts/lib/Option.js";
import { titleOf } from "./card.ts";
import { article, coloured, grid, rowOf, STYLE } from "./handout-layout.ts";
import { partsOf, reasonFor, whyNot } from "./handout-reasons.ts";
import { midSentence } from "./words.ts";

/** A board, and how the system bids it. */
export interface LessonBoard {
  readonly board: Board;
  readonly auction: ExplainedAuction;
  /** The turn, from 0, at which the student's problem starts. By default it is the first of the student's side. */
  readonly question?: number | undefined;
  /** A call that is tempting at that turn, but wrong. The key says why. */
  readonly tempting?: Call | undefined;
}

const LEAST_ROWS = 5;

const rowsOf = ({ dealer, calls }: ExplainedAuction): number => rowOf(dealer, calls.length - 1);
const isOurs = (seat: Seat, student: Seat | undefined): boolean => !student || sideOf(seat) === sideOf(student);
const action = (call: Call): string =>
  isBid(call) ? `bids ${displayCall(call)}` : call === Double ? "doubles" : "redoubles";

/** The opponents' later bids. Their passes stay out of the grid, where they would show how long the auction is. */
const interference = ({ dealer, calls }: ExplainedAuction, from: number, student: Seat): string => {
  const later = calls.flatMap((call, turn) => {
    const seat = seatAfter(dealer, turn);
    return turn < from || call === Pass || isOurs(seat, student)
      ? []
      : [`${seatName(seat)} ${action(call)} in row ${rowOf(dealer, turn)}`];
  });
  return `<p>${coloured(later.length > 0 ? `If it is legal, ${later.join(", and ")}. Otherwise they pass.` : "The opponents pass from here on.")}</p>`;
};

const problem = ({ board, auction, question }: LessonBoard, rows: number, student: Seat | undefined): string => {
  if (!student) return article(board, SEATS, grid(board.dealer, [], rows));
  const from = question ?? (isOurs(board.dealer, student) ? 0 : 1);
  const given = [...auction.calls.slice(0, from).map(displayCall), "?"];
  return article(
    board,
    [seatAfter(student, 2), student],
    grid(board.dealer, given, rows) + interference(auction, from, student),
  );
};

const contractLine = (auction: ExplainedAuction): string => {
  const contract = contractOf(auction);
  if (isNone(contract)) return "Passed out";
  const { level, strain, risk, declarer } = contract.value;
  return `Contract: ${displayCall(bid(level, strain))}${{ "": "", X: " doubled", XX: " redoubled" }[risk]} by ${seatName(declarer)}`;
};

const reasons = ({ board, auction }: LessonBoard, student: Seat | undefined): string =>
  auction.decisions
    .map((made, turn) => {
      const seat = seatAfter(auction.dealer, turn);
      const hand = isOurs(seat, student) ? board.deal[seat] : undefined;
      const isSilentSide = auction.calls.every((call, at) => call === Pass || (at - turn) % 2 !== 0);
      if (made.call === Pass && (!hand || (isSilentSide && !student))) return "";
      const { says, shows } = partsOf(made.meaning);
      const told = shows === "" || made.call === Pass ? "" : ` <small>[${coloured(shows)}]</small>`;
      return `<tr${hand ? "" : ' class="theirs"'}><td>${seatName(seat)}</td><th>${coloured(displayCall(made.call))}</th><td>${coloured(hand ? reasonFor(hand, made) : says)}${told}</td></tr>`;
    })
    .join("");

const warning = ({ board, auction, question, tempting }: LessonBoard, table: Table | undefined): string => {
  if (!table || question === undefined || tempting === undefined) return "";
  const hand = board.deal[seatAfter(auction.dealer, question)];
  const why = hand && whyNot(table, hand, { ...auction, calls: auction.calls.slice(0, question) }, tempting);
  return why
    ? `<p class="tempting"><strong>Why not ${coloured(midSentence(tempting))}?</strong> ${coloured(why)}</p>`
    : "";
};

const systemLine = (table: Table): string =>
  "plugins" in table
    ? `System: ${titleOf(table)}.`
    : `North-South play ${titleOf(table.NS)}, and East-West play ${titleOf(table.EW)}.`;

const answer = (lesson: LessonBoard, student: Seat | undefined, table: Table | undefined): string => {
  const { board, auction } = lesson;
  const calls = grid(board.dealer, auction.calls.map(displayCall), rowsOf(auction));
  return article(
    board,
    SEATS,
    `${calls}<p><strong>${coloured(contractLine(auction))}</strong></p>${warning(lesson, table)}`,
    `<table class="reasons">${reasons(lesson, student)}</table>`,
  );
};

/**
 * A printable lesson, with the answer key on pages of its own. Given a student's seat, the problems show only that
 * side's hands, with the opponents' calls. A note is printed under the title. Given the table that bid the boards,
 * the handout names its system, and the key explains tempting calls and unusual hands.
 */
export const formatHandout = (
  title: string,
  lesson: readonly LessonBoard[],
  student?: Seat,
  note?: string,
  table?: Table,
): string => {
  // Every grid is the same, and longer than any auction, so that its size gives nothing away.
  const rows = lesson.reduce((most, { auction }) => Math.max(most, rowsOf(auction) + 1), LEAST_ROWS);
  const task = student
    ? `You are ${seatName(student)}. Cover partner's hand, start at the question mark, and bid each board to the end together.`
    : "How should each board be bid?";
  const system = table ? `<p class="system">${coloured(systemLine(table))}</p>` : "";
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1"><title>${escapeHtml(title)}</title><style>${STYLE}</style></head><body>
<section><h1>${escapeHtml(title)}</h1>${system}${note ? `<p>${coloured(note)}</p>` : ""}<p><em>${task}</em></p>
${lesson.map((each) => problem(each, rows, student)).join("\n")}</section>
<section class="key"><h1>Answer key</h1>${system}<p>In brackets is what partner expects from the calls so far: the usual hand, and not a promise.</p>
${lesson.map((each) => answer(each, student, table)).join("\n")}</section>
</body></html>
`;
};
