import { explainAuction } from "@bidbox/coach";
import { exceptionFor } from "@bidbox/coach/internal";
import { SEATS, type Seat, seatName } from "@bidbox/core";
import type { Table } from "@bidbox/router";
import { isLeft } from "fp-ts/lib/Either.js";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Problem, Suited } from "../table.tsx";
import type { Study } from "./study.ts";
import { alertInWords, callInWords, usually } from "./words.ts";

/** What every call of an auction means, and what each player has shown by its end. */
export const Meanings = ({ table, study: { auction, deal, record } }: { table: Table; study: Study }): JSX.Element => {
  const explained = useMemo(() => explainAuction(table, auction), [table, auction]);
  if (isLeft(explained)) return <Problem message={explained.left.message} />;
  const { calls, known } = explained.right;
  const meaningAt = (turn: number, shows: string): string => {
    const recorded = record?.auction?.[turn];
    const told = alertInWords(recorded);
    const isAsTold = shows === recorded?.note || auction.alerts?.some((alert) => alert.turn === turn);
    if (told === undefined) return `${shows}.`;
    return isAsTold ? told : `${told} In the system: ${shows}.`;
  };
  const exceptionOf = (seat: Seat): string => {
    const [hand, turn] = [deal[seat], calls.findLastIndex((call) => call.seat === seat)];
    return (hand && turn >= 0 ? exceptionFor(table, auction, turn, hand) : undefined) ?? "";
  };
  return (
    <section class="panel meanings" aria-label="Meanings">
      <h2>What the calls mean</h2>
      <ol>
        {calls.map(({ seat, call, shows }, turn) => (
          <li>
            <b>
              <Suited text={callInWords(call)} /> by {seatName(seat)}:
            </b>{" "}
            <Suited text={meaningAt(turn, shows)} />
          </li>
        ))}
      </ol>
      <h2>Shown so far</h2>
      {SEATS.map((seat) => (
        <p>
          <b>{seatName(seat)}:</b> {usually(known[seat])}. <Suited text={exceptionOf(seat)} />
        </p>
      ))}
    </section>
  );
};
