import { bid, contractOf, displayCall, Pass, SEATS, type Seat, seatAfter, seatName } from "@bidbox/core";
import type { ExplainedAuction } from "@bidbox/formats";
import type { Table } from "@bidbox/router";
import { isNone } from "fp-ts/lib/Option.js";
import type { ComponentChildren } from "preact";
import { exceptionFor } from "./exception.ts";
import { isOurs, type LessonBoard, rowsOf } from "./handout-board.ts";
import { article, grid } from "./handout-layout.tsx";
import { partsOf, reasonFor, whyNot } from "./handout-reasons.ts";
import { coloured } from "./html.tsx";
import { midSentence } from "./words.ts";

const contractLine = (auction: ExplainedAuction): string => {
  const contract = contractOf(auction);
  if (isNone(contract)) return "Passed out";
  const { level, strain, risk, declarer } = contract.value;
  return `Contract: ${displayCall(bid(level, strain))}${{ "": "", X: " doubled", XX: " redoubled" }[risk]} by ${seatName(declarer)}`;
};

/** What a call has shown, and how the hand on show differs from that. A pass is left without a range. */
const shownBy = ({ board, auction }: LessonBoard, turn: number, table: Table | undefined): ComponentChildren => {
  const { shows } = partsOf(auction.decisions[turn]?.meaning ?? "");
  if (shows === "" || auction.calls[turn] === Pass) return "";
  const hand = board.deal[seatAfter(auction.dealer, turn)];
  const exception = table && hand && exceptionFor(table, auction, turn, hand);
  return [" ", <small>{coloured(`[${shows}]${exception ? ` ${exception}` : ""}`)}</small>];
};

const reasons = (lesson: LessonBoard, student: Seat | undefined, table: Table | undefined): ComponentChildren => {
  const { board, auction } = lesson;
  return auction.decisions.map((made, turn) => {
    const seat = seatAfter(auction.dealer, turn);
    const hand = isOurs(seat, student) ? board.deal[seat] : undefined;
    const isSilentSide = auction.calls.every((call, at) => call === Pass || (at - turn) % 2 !== 0);
    if (made.call === Pass && (!hand || (isSilentSide && !student))) return "";
    const words = hand ? reasonFor(hand, made) : partsOf(made.meaning).says;
    return (
      <tr class={hand ? undefined : "theirs"}>
        <td>{seatName(seat)}</td>
        <th>{coloured(displayCall(made.call))}</th>
        <td>{[coloured(words), shownBy(lesson, turn, table)]}</td>
      </tr>
    );
  });
};

const warning = ({ board, auction, question, tempting }: LessonBoard, table: Table | undefined): ComponentChildren => {
  if (!table || question === undefined || tempting === undefined) return "";
  const hand = board.deal[seatAfter(auction.dealer, question)];
  const why = hand && whyNot(table, hand, { ...auction, calls: auction.calls.slice(0, question) }, tempting);
  return (
    why && (
      <p class="tempting">
        <strong>Why not {coloured(midSentence(tempting))}?</strong> {coloured(why)}
      </p>
    )
  );
};

export const answer = (lesson: LessonBoard, student: Seat | undefined, table: Table | undefined): ComponentChildren => {
  const { board, auction } = lesson;
  const calls = grid(board.dealer, auction.calls.map(displayCall), rowsOf(auction));
  const contract = <strong>{coloured(contractLine(auction))}</strong>;
  return article(
    board,
    SEATS,
    [calls, <p>{contract}</p>, warning(lesson, table)],
    <table class="reasons">{reasons(lesson, student, table)}</table>,
  );
};
