import type { ReviewedCall } from "@bidbox/coach";
import { displayCall, hasEnded, SEATS, seatAfter, seatName, seatToCall, standingOf } from "@bidbox/core";
import type { JSX } from "preact";
import { Suited } from "../table.tsx";
import type { Study } from "./study.ts";
import { alertInWords, type Mark, markOf } from "./words.ts";

const COLUMNS = SEATS.map((_, places) => seatAfter("W", places));

/** Beside a call, in its label, and in the key. */
const MARKS: Readonly<Record<Mark, readonly [sign: string, label: string, key: string]>> = {
  best: ["", "", ""],
  wrong: ["?", "wrong", "? is wrong."],
  acceptable: ["?!", "acceptable", "?! is acceptable, but not the system's call."],
  unjudged: ["", "not graded", "A call in a dashed box is not graded."],
};

interface Props {
  readonly study: Study;
  readonly grades: readonly ReviewedCall[];
  readonly chosen: number;
  readonly onChoose: (turn: number) => void;
}

/** The whole auction, with its alerts and doubtful calls marked. Any turn can be chosen, the one to come included. */
export const MarkedAuction = ({ study: { auction, record }, grades, chosen, onChoose }: Props): JSX.Element => {
  const cell = (turn: number, label: string, mark: Mark, content: JSX.Element): JSX.Element => (
    <button
      type="button"
      key={turn}
      class={`is-${mark}`}
      aria-label={label}
      aria-current={turn === chosen}
      onClick={() => onChoose(turn)}
    >
      {content}
    </button>
  );
  const turns = auction.calls.map((call, turn) => {
    const [grade, recorded] = [grades.find((each) => each.turn === turn), record?.auction?.[turn]];
    return {
      name: displayCall(call),
      by: seatName(seatAfter(auction.dealer, turn)),
      mark: grade ? markOf(grade) : "best",
      told: recorded?.alert ? alertInWords(recorded) : undefined,
    } as const;
  });
  const key = Object.entries(MARKS).flatMap(([mark, [, , words]]) =>
    words && turns.some((turn) => turn.mark === mark) ? [words] : [],
  );
  const alerted = turns.filter(({ told }) => told);
  return (
    <section aria-label="Auction">
      <div class="marked-auction">
        {COLUMNS.map((seat) => (
          <b>{seatName(seat)}</b>
        ))}
        {COLUMNS.slice(0, COLUMNS.indexOf(auction.dealer)).map(() => (
          <span />
        ))}
        {turns.map(({ name, by, mark, told }, turn) =>
          cell(
            turn,
            [`${name} by ${by}`, told && "alerted", MARKS[mark][1]].filter(Boolean).join(", "),
            mark,
            <>
              <Suited text={told ? `${name}*` : name} />
              <sup>{MARKS[mark][0]}</sup>
            </>,
          ),
        )}
        {!hasEnded(standingOf(auction.calls)) &&
          cell(auction.calls.length, `${seatName(seatToCall(auction))} to call`, "best", <i>to call</i>)}
      </div>
      {key.length > 0 && <p class="aside">{key.join(" ")}</p>}
      {alerted.length > 0 && (
        <ul class="alerts aside" aria-label="Alerts">
          {alerted.map(({ name, by, told }) => (
            <li>
              <Suited text={`${name}* by ${by}. ${told}`} />
            </li>
          ))}
        </ul>
      )}
    </section>
  );
};
