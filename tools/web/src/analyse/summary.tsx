import { explainAuction, type ReviewedCall, type ReviewSummary } from "@bidbox/coach";
import { type Auction, SEATS, seatName } from "@bidbox/core";
import type { Table } from "@bidbox/router";
import { catalogue } from "@bidbox/systems";
import { isLeft } from "fp-ts/lib/Either.js";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Problem, Suited } from "../table.tsx";
import { callInWords, costInWords, counted } from "./words.ts";

export const Mistake = ({ call: { call, seat, best, cost } }: { call: ReviewedCall }): JSX.Element => (
  <Suited text={`${seatName(seat)}'s ${callInWords(call)}, not ${callInWords(best)}: ${costInWords(cost)}`} />
);

/** The count of each grade, and the topics to study by their names. */
export const Tally = ({ summary: { grades, topics, costliest } }: { summary: ReviewSummary }): JSX.Element => {
  const names = topics.flatMap(({ topic }) => catalogue.find(({ id }) => id === topic)?.name ?? []).slice(0, 3);
  return (
    <p>
      {counted(grades.best + grades.acceptable + grades.wrong, "call")} graded: {grades.best} best, {grades.acceptable}{" "}
      acceptable and {grades.wrong} wrong.{names.length > 0 && ` To study: ${names.join("; ")}.`}
      {costliest.some(({ cost }) => cost) && " Costs rest on estimated tricks."}
    </p>
  );
};

/** What every call of an auction means, and what each player has shown by its end. */
export const Meanings = ({ table, auction }: { table: Table; auction: Auction }): JSX.Element => {
  const explained = useMemo(() => explainAuction(table, auction), [table, auction]);
  if (isLeft(explained)) return <Problem message={explained.left.message} />;
  const { calls, known } = explained.right;
  return (
    <section class="panel meanings" aria-label="Meanings">
      <h2>What the calls mean</h2>
      <ol>
        {calls.map(({ seat, call, shows }) => (
          <li>
            <b>
              <Suited text={callInWords(call)} /> by {seatName(seat)}:
            </b>{" "}
            <Suited text={`${shows}.`} />
          </li>
        ))}
      </ol>
      <h2>Shown so far</h2>
      {SEATS.map((seat) => (
        <p>
          <b>{seatName(seat)}:</b> {known[seat]}.
        </p>
      ))}
    </section>
  );
};
