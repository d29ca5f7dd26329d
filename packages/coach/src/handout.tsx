import { type Call, Double, displayCall, isBid, Pass, SEATS, type Seat, seatAfter, seatName } from "@bidbox/core";
import type { ExplainedAuction } from "@bidbox/formats";
import type { Table } from "@bidbox/router";
import { systemAt } from "@bidbox/router/internal";
import type { ComponentChildren } from "preact";
import { titleOf } from "./card.ts";
import { isOurs, type LessonBoard, rowsOf } from "./handout-board.ts";
import { answer } from "./handout-key.tsx";
import { article, grid, rowOf, STYLE } from "./handout-layout.tsx";
import { coloured, page } from "./html.tsx";

const LEAST_ROWS = 5;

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
  return later.length > 0
    ? `If it is legal, ${later.join(", and ")}. Otherwise they pass.`
    : "The opponents pass from here on.";
};

const problem = (
  { board, auction, question }: LessonBoard,
  rows: number,
  student: Seat | undefined,
): ComponentChildren => {
  if (!student) return article(board, SEATS, grid(board.dealer, [], rows));
  const from = question ?? (isOurs(board.dealer, student) ? 0 : 1);
  const given = [...auction.calls.slice(0, from).map(displayCall), "?"];
  return article(
    board,
    [seatAfter(student, 2), student],
    [grid(board.dealer, given, rows), <p>{coloured(interference(auction, from, student))}</p>],
  );
};

const systemLine = (table: Table): string =>
  "plugins" in table
    ? `System: ${titleOf(table)}.`
    : `North-South play ${titleOf(systemAt(table, "S"))}, and East-West play ${titleOf(systemAt(table, "W"))}.`;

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
  const system = table && <p class="system">{coloured(systemLine(table))}</p>;
  return page(title, STYLE, [
    <section>
      <h1>{title}</h1>
      {system}
      {note && <p>{coloured(note)}</p>}
      <p>
        <em>{task}</em>
      </p>
      {lesson.map((each) => problem(each, rows, student))}
    </section>,
    <section class="key">
      <h1>Answer key</h1>
      {system}
      <p>In brackets is what a player usually holds for the calls so far.</p>
      {lesson.map((each) => answer(each, student, table))}
    </section>,
  ]);
};
