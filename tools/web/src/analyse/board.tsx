import { alertsOf } from "@bidbox/coach/internal";
import { hasEnded, type Result, SEATS, seatAfter, seatName, seatToCall, standingOf } from "@bidbox/core";
import { wholeDeal } from "@bidbox/core/internal";
import { bidDeal } from "@bidbox/router";
import { flatMap, isLeft, isRight } from "fp-ts/lib/Either.js";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Address, Go } from "../address.ts";
import type { Review } from "../jobs/analyse.ts";
import { Makeable } from "../makeable.tsx";
import { Suited } from "../table.tsx";
import { Diagram } from "./diagram.tsx";
import { Leads } from "./leads.tsx";
import { MarkedAuction } from "./marked-auction.tsx";
import { Meanings } from "./meanings.tsx";
import { Outcome } from "./outcome.tsx";
import { Position } from "./position.tsx";
import { Failure } from "./retry.tsx";
import { before, type Study } from "./study.ts";
import { Mistake, Tally } from "./summary.tsx";
import { contractInWords, roomOf, sentence, VULNERABLE } from "./words.ts";
import { type Seating, useTypedReview } from "./work.ts";

/** A whole deal that nobody bid is bid by the system, and says so. */
const withRobots = ({ table }: Seating, study: Study): Study => {
  const bid = study.isPlayed
    ? undefined
    : flatMap(wholeDeal(study.deal), (deal) => bidDeal(table, { ...study.auction, deal }));
  if (!bid || isLeft(bid)) return study;
  const note = "This board has no auction. The one below was not played: it is how the system would bid the four hands";
  return { ...study, auction: { ...study.auction, calls: bid.right.calls }, notes: [...study.notes, note] };
};

const withAlerts = ({ table }: Seating, study: Study): Study =>
  study.record?.auction ? { ...study, auction: { ...study.auction, alerts: alertsOf(table, study.record) } } : study;

interface Props {
  readonly seating: Seating;
  readonly study: Study;
  /** The review of the record's own auction, once it has come. */
  readonly recorded: Result<Review> | undefined;
  readonly address: Address;
  readonly go: Go;
}

/** A board or a typed position: its hands, its auction, what went wrong, and the turn that is chosen. */
export const BoardView = ({ seating, study: given, recorded, address, go }: Props): JSX.Element => {
  const study = useMemo(() => withAlerts(seating, withRobots(seating, given)), [seating, given]);
  const { deal, auction, record, notes } = study;
  const answer = useTypedReview(seating, study) ?? recorded;
  const review = answer && isRight(answer) ? answer.right : undefined;
  const isOver = hasEnded(standingOf(auction.calls));
  const whole = wholeDeal(deal);
  const hasHands = SEATS.some((seat) => deal[seat]);
  const isGrading = study.isPlayed && hasHands && !answer;
  const last = auction.calls.length - Number(isOver);
  const turns = Array.from({ length: last + 1 }, (_, turn) => turn);
  const known = turns.filter((turn) => deal[seatAfter(auction.dealer, turn)]);
  // Until a turn is chosen, a finished board opens at its costliest call, and any other at the latest of a known hand.
  const opening = isOver ? (review?.summary.costliest[0]?.turn ?? known[0] ?? 0) : (known.at(-1) ?? last);
  const step = Math.trunc(Number(address.step || Number.NaN));
  const turn = Number.isNaN(step) ? opening : Math.max(0, Math.min(last, step - 1));
  const choose = (chosen: number, why = ""): void => go({ step: String(chosen + 1), why });
  const [isExplained, setIsExplained] = useState(false);
  const title = [
    record && `Board ${record.board}`,
    roomOf(record),
    `Dealer ${seatName(auction.dealer)}`,
    `${VULNERABLE[auction.vulnerable]} vulnerable`,
  ];
  return (
    <div class="study">
      <div>
        <section class="panel board" aria-label="Board">
          <h2>{title.filter(Boolean).join(" · ")}</h2>
          {notes.map((note) => (
            <p class="note">{sentence(note)}</p>
          ))}
          {hasHands && <Diagram deal={deal} caller={seatToCall(before(auction, turn))} record={record} />}
          <MarkedAuction study={study} grades={review?.calls ?? []} chosen={turn} onChoose={choose} />
          <div class="controls">
            <button type="button" aria-disabled={turn === 0} onClick={() => choose(Math.max(0, turn - 1))}>
              Previous call
            </button>
            <button type="button" aria-disabled={turn === last} onClick={() => choose(Math.min(last, turn + 1))}>
              Next call
            </button>
            {hasHands && auction.calls.length > 0 && (
              <button type="button" aria-expanded={isExplained} onClick={() => setIsExplained(!isExplained)}>
                All meanings
              </button>
            )}
          </div>
          <section class="summary" aria-label="Summary">
            <Outcome spec={seating.systems.spec} study={study} />
            {isGrading && <p class="aside pending">Grading the calls…</p>}
            <Failure answer={answer} />
            {review?.summary.systemContract && (
              <p>
                <Suited text={`The system, with all four hands: ${contractInWords(review.summary.systemContract)}.`} />
              </p>
            )}
            {review && review.calls.length > 0 && <Tally {...review} />}
            {review?.summary.costliest.map((call) => (
              <button type="button" class="mistake" onClick={() => choose(call.turn)}>
                <Mistake call={call} />
              </button>
            ))}
            <p class="aside">{seating.words}</p>
          </section>
        </section>
        {(isExplained || !hasHands) && <Meanings table={seating.table} study={study} />}
      </div>
      <div>
        <Position
          {...{ seating, study, turn }}
          isEarly={isOver && isGrading}
          reviewed={review?.calls.find((call) => call.turn === turn)}
          why={address.why}
          onAsk={(why) => choose(turn, why)}
        />
        {/* The grades come first, where solving would share a processor with them. */}
        {isRight(whole) && !isGrading && (
          <section class="panel" aria-label="Double dummy">
            <Makeable spec={seating.systems.spec} deal={whole.right} auction={auction} />
          </section>
        )}
        <Leads seating={seating} study={study} />
      </div>
    </div>
  );
};
