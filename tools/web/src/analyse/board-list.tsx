import { summariseReview } from "@bidbox/coach";
import type { Result } from "@bidbox/core";
import type { BoardResult } from "@bidbox/formats";
import { isLeft, isRight } from "fp-ts/lib/Either.js";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Review } from "../jobs/analyse.ts";
import { Suited } from "../table.tsx";
import { BoardSteps } from "./board-steps.tsx";
import { BY_COST, placesInOrder } from "./order.ts";
import { MOST_BOARDS, type Records } from "./records.ts";
import { canBeRetried, TryAgain } from "./retry.tsx";
import type { Session } from "./session.ts";
import { Mistake, Tally } from "./summary.tsx";
import { contractRecorded, counted, roomOf } from "./words.ts";

const verdictOn = (record: BoardResult, review: Result<Review> | undefined): JSX.Element | string => {
  if (isLeft(record)) return `Line ${record.left.line}: ${record.left.message}`;
  if (!record.right.board.auction) return "No auction";
  if (!review) return "…";
  if (isLeft(review)) return canBeRetried(review) ? "Not graded" : review.left.message;
  const [costliest] = review.right.summary.costliest;
  if (costliest) return <Mistake call={costliest} />;
  return review.right.calls.length > 0 ? "No wrong call" : "No call to grade";
};

interface RowProps {
  readonly record: BoardResult;
  readonly review: Result<Review> | undefined;
  readonly place: number;
  readonly isOpen: boolean;
  readonly onOpen: (place: number) => void;
}

/** Drawn again only when it changes, since a long list hears of every board's review. */
const Row = ({ record, review, place, isOpen, onOpen }: RowProps): JSX.Element =>
  useMemo(() => {
    const board = isRight(record) ? record.right.board : undefined;
    const hasMistake = review && isRight(review) && review.right.summary.costliest.length > 0;
    return (
      <li>
        <button type="button" aria-current={isOpen} onClick={() => onOpen(place)}>
          <span>
            <b>{board ? `Board ${board.board}` : "Damaged board"}</b> {roomOf(board)}
          </span>
          <span>{board && <Suited text={contractRecorded(board) ?? (board.auction ? "Unfinished" : "")} />}</span>
          <span class={hasMistake ? "" : "aside"}>{verdictOn(record, review)}</span>
        </button>
      </li>
    );
  }, [record, review, place, isOpen, onOpen]);

/** Scrolls the list, and not the page, to the open board's row. */
const showOpenRow = (list: HTMLElement | null): void => {
  const row = list?.querySelector<HTMLElement>('[aria-current="true"]');
  if (!list || !row) return;
  const least = row.offsetTop + row.offsetHeight - list.clientHeight;
  list.scrollTo({ top: Math.min(row.offsetTop, Math.max(least, list.scrollTop)) });
};

interface Props {
  readonly name: string;
  readonly read: Records;
  readonly session: Session;
  readonly open: number;
  readonly onOpen: (place: number) => void;
  readonly order: string;
  readonly onOrder: (order: string) => void;
}

/** Every board of a file, each with its costliest call once that is known. */
export const BoardList = ({ name, read, session, open, onOpen, order, onOrder }: Props): JSX.Element => {
  const [{ records, pages, state }, { reviews, awaited }] = [read, session];
  const places = placesInOrder(records.length, reviews, order);
  const graded = reviews.flatMap((review) => (review && isRight(review) ? [review.right] : []));
  const ungraded = reviews.filter((review) => review && isLeft(review)).length;
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => list.current?.scrollTo({ top: 0 }), [order]);
  useEffect(() => showOpenRow(list.current), [open, records]);
  return (
    <section class="panel board-list" aria-label="Boards">
      <div class="controls">
        <h2>
          {name}: {counted(records.length, "board")}
        </h2>
        {records.length > 1 && (
          <select aria-label="Order" value={order} onChange={(event) => onOrder(event.currentTarget.value)}>
            <option value="">In file order</option>
            <option value={BY_COST}>Costliest first</option>
          </select>
        )}
      </div>
      {state === "cut" && (
        <p class="note">Only the first {MOST_BOARDS} boards are listed. Split the file to see the rest.</p>
      )}
      <ol ref={list}>
        {places.map((place) => {
          const record = records[place];
          return (
            record && <Row key={place} {...{ record, place, onOpen }} review={reviews[place]} isOpen={place === open} />
          );
        })}
      </ol>
      {state === "reading" || awaited > 0 ? (
        <progress aria-label="Boards graded" value={records.length - awaited} max={records.length} />
      ) : (
        graded.length > 0 && (
          <Tally
            summary={summariseReview(graded.map(({ summary }) => summary))}
            calls={graded.flatMap(({ calls }) => calls)}
          />
        )
      )}
      {ungraded > 0 && (
        <p class="note">
          The totals leave out {counted(ungraded, "board")} that could not be graded.{" "}
          {reviews.some(canBeRetried) && <TryAgain />}
        </p>
      )}
      {pages > 0 && (
        <p class="aside">
          {pages === 1 ? "1 title page or diagram is" : `${pages} title pages or diagrams are`} left out.
        </p>
      )}
      {records.length > 1 && <BoardSteps {...{ places, open, onOpen }} />}
    </section>
  );
};
