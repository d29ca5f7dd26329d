import { explainNext, type ReviewedCall } from "@bidbox/coach";
import { exceptionFor, marksOf } from "@bidbox/coach/internal";
import { type Auction, type Call, displayCall, type Hand, seatName } from "@bidbox/core";
import type { RecordedCall } from "@bidbox/formats";
import type { Prices } from "@bidbox/prices";
import type { Table } from "@bidbox/router";
import { isLeft } from "fp-ts/lib/Either.js";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Problem, Suited } from "../table.tsx";
import { CallPrice } from "./call-price.tsx";
import { alertInWords, GRADES, markOf, usually } from "./words.ts";

interface Props {
  readonly table: Table;
  /** The calls before it, with their alerts and any of its own. */
  readonly auction: Auction;
  readonly call: Call;
  /** The call as the record has it, if it was made. */
  readonly recorded: RecordedCall | undefined;
  /** Why it is on show, such as "Played". */
  readonly role: string;
  readonly hand: Hand | undefined;
  readonly grade: ReviewedCall | undefined;
  readonly prices: Prices | undefined;
}

/** One call's meaning, grade and price, together so that they cannot be of different calls. */
export const CallCard = ({ table, auction, call, recorded, role, hand, grade, prices }: Props): JSX.Element => {
  const turn = auction.calls.length;
  const about = useMemo(() => explainNext(table, auction, call), [table, auction, call]);
  const exception = useMemo(
    () => hand && exceptionFor(table, { ...auction, calls: [...auction.calls, call] }, turn, hand),
    [table, hand, auction, call],
  );
  if (isLeft(about)) return <Problem message={about.left.message} />;
  const { seat, shows, known } = about.right;
  const told = alertInWords(recorded);
  const isReadAsTold = auction.alerts?.some((alert) => alert.turn === turn);
  const isSystemsOnly = grade?.unjudged === true || (told !== undefined && !isReadAsTold);
  return (
    <section class={`call-card is-${grade ? markOf(grade) : "ungraded"}`} aria-label={role}>
      <p class="aside">{role}</p>
      <h3>
        <Suited text={displayCall(call)} /> by {seatName(seat)}
      </h3>
      {told && <p class="told">{told}</p>}
      {!isReadAsTold && shows !== recorded?.note && (
        <p>
          <Suited text={`${isSystemsOnly ? "In the system: " : ""}${shows}.`} />
        </p>
      )}
      {!grade?.unjudged && (
        <>
          <p class="aside">{[`Shown so far: ${usually(known)}`, ...marksOf(about.right)].join(" · ")}</p>
          {exception && (
            <p class="aside">
              <Suited text={exception} />
            </p>
          )}
        </>
      )}
      {grade && (
        <p>
          <b class="verdict">{GRADES[markOf(grade)]}.</b> <Suited text={grade.reason} />
        </p>
      )}
      {prices && <CallPrice call={call} prices={prices} isWrong={grade?.grade === "wrong"} />}
    </section>
  );
};
