import { explainNext } from "@bidbox/coach";
import { exceptionFor, marksOf } from "@bidbox/coach/internal";
import { type Auction, type Deal, displayCall, seatName } from "@bidbox/core";
import type { Table } from "@bidbox/router";
import { isLeft } from "fp-ts/lib/Either.js";
import type { JSX } from "preact";
import { type Focus, Suited } from "./table.tsx";

export interface ExplainedProps {
  readonly system: Table;
  readonly auction: Auction;
  readonly focus: Focus;
  /** The hands on show. One that lies outside what its calls usually show is said to. */
  readonly hands?: Partial<Deal>;
}

export const Explained = ({ system, auction, focus: { turn, call }, hands }: ExplainedProps): JSX.Element => {
  const explained = explainNext(system, { ...auction, calls: auction.calls.slice(0, turn) }, call);
  if (isLeft(explained)) return <p>{explained.left.message}</p>;
  const about = explained.right;
  const isMade = auction.calls[turn] === call;
  // Whether the hand fits a call that it has not made is for the player to work out.
  const hand = isMade ? hands?.[about.seat] : undefined;
  const exception = hand && exceptionFor(system, auction, turn, hand);
  return (
    <>
      <h2>
        <Suited text={displayCall(call)} /> by {seatName(about.seat)}
        {marksOf(about).map((mark) => ` · ${mark}`)}
      </h2>
      <p>
        <Suited text={about.shows} />.
      </p>
      <p>Shown so far, usually: {about.known}.</p>
      {exception && (
        <p>
          <Suited text={exception} />
        </p>
      )}
    </>
  );
};
