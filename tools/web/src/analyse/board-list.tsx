import { summariseReview } from "@bidbox/coach";
import type { Result } from "@bidbox/core";
import type { BoardResult } from "@bidbox/formats";
import { isLeft, isRight } from "fp-ts/lib/Either.js";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Review } from "../jobs/analyse.ts";
import { Suited } from "../table.tsx";
import { MOST_BOARDS, type Records } from "./records.ts";
import { Mistake, Tally } from "./summary.tsx";
import { contractInWords, counted, roomOf } from "./words.ts";
import { type Seating, useReviews } from "./work.ts";

const verdictOn = (record: BoardResult, review: Result<Review> | undefined): JSX.Element | string => {
  if (isLeft(record)) return `Line ${record.left.line}: ${record.left.message}`;
  if (!record.right.board.auction) return "No auction";
  if (!review) return "…";
  if (isLeft(review)) return review.left.message;
  const [costliest] = review.right.summary.costliest;
  return costliest ? (
    <Mistake call={costliest} />
  ) : review.right.calls.length > 0 ? (
    "No wrong call"
  ) : (
    "No call to grade"
  );
};

interface RowProps {
  readonly record: BoardResult;
  readonly review: Result<Review> | undefined;
  readonly place: number;
  readonly isOpen: boolean;
  readonly onOpen: (record: BoardResult, place: number) => void;
}

/** Drawn again only when it changes, since a long list hears of every board's review. */
const Row = ({ record, review, place, isOpen, onOpen }: RowProps): JSX.Element =>
  useMemo(() => {
    const board = isRight(record) ? record.right.board : undefined;
    const summary = review && isRight(review) ? review.right.summary : undefined;
    return (
      <li>
        <button type="button" aria-current={isOpen} onClick={() => onOpen(record, place)}>
          <span>
            <b>{board ? `Board ${board.board}` : "Damaged board"}</b> {roomOf(board)}
          </span>
          <span>{summary && <Suited text={contractInWords(summary.contract ?? "Unfinished")} />}</span>
          <span class={summary?.costliest.length ? "" : "aside"}>{verdictOn(record, review)}</span>
        </button>
      </li>
    );
  }, [record, review, place, isOpen, onOpen]);

interface Props {
  readonly name: string;
  readonly read: Records;
  readonly seating: Seating;
  readonly open: number;
  readonly onOpen: (record: BoardResult, place: number) => void;
}

/** Every board of a file, each with its costliest call once that is known. */
export const BoardList = ({ name, read: { records, state }, seating, open, onOpen }: Props): JSX.Element => {
  const reviews = useReviews(seating, records);
  const summaries = reviews.flatMap((review) => (review && isRight(review) ? [review.right.summary] : []));
  const ungraded = reviews.filter((review) => review && isLeft(review)).length;
  return (
    <section class="panel board-list" aria-label="Boards">
      <h2>
        {name}: {counted(records.length, "board")}
      </h2>
      {state === "cut" && (
        <p class="note">Only the first {MOST_BOARDS} boards are listed. Split the file to see the rest.</p>
      )}
      <ol>
        {records.map((record, place) => (
          <Row key={place} {...{ record, place, onOpen }} review={reviews[place]} isOpen={place === open} />
        ))}
      </ol>
      {state === "reading" || reviews.length < records.length ? (
        <progress aria-label="Boards graded" value={reviews.length} max={records.length} />
      ) : (
        summaries.length > 0 && <Tally summary={summariseReview(summaries)} />
      )}
      {ungraded > 0 && <p class="note">The totals leave out {counted(ungraded, "board")} that could not be graded.</p>}
    </section>
  );
};
