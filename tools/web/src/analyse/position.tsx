import type { ReviewedCall } from "@bidbox/coach";
import {
  CALLS,
  type Call,
  displayCall,
  formatCall,
  isLegal,
  parseCall,
  seatName,
  seatToCall,
  standingOf,
} from "@bidbox/core";
import { chooseCall } from "@bidbox/router";
import { isLeft, isRight } from "fp-ts/lib/Either.js";
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { Problem } from "../table.tsx";
import { CallCard } from "./call-card.tsx";
import { Diagram } from "./diagram.tsx";
import { PriceChart } from "./price-chart.tsx";
import { Failure } from "./retry.tsx";
import { before, type Study } from "./study.ts";
import { type Seating, useComparison } from "./work.ts";

interface Props {
  readonly seating: Seating;
  readonly study: Study;
  readonly turn: number;
  /** The review is awaited, and may open another turn, so pricing this one would only hold it up. */
  readonly isEarly: boolean;
  /** The grade that the auction is marked with. */
  readonly reviewed: ReviewedCall | undefined;
  /** The call asked about, as the address has it. */
  readonly why: string;
  readonly onAsk: (why: string) => void;
}

/** One turn of the auction: the call made, the system's, and any other that the user asks about. */
export const Position = ({ seating, study, turn, isEarly, reviewed, why, onAsk }: Props): JSX.Element => {
  const auction = useMemo(() => before(study.auction, turn), [study, turn]);
  // The call that was made is read with its own alert, and any other without.
  const asMade = useMemo(() => ({ ...before(study.auction, turn + 1), calls: auction.calls }), [auction]);
  const seat = seatToCall(auction);
  const hand = study.deal[seat];
  const legal = CALLS.filter((call) => isLegal(standingOf(auction.calls), call));
  const typed = parseCall(why);
  const asked = legal.find((call) => isRight(typed) && call === typed.right);
  const made = study.auction.calls[turn];
  const choice = useMemo(() => hand && chooseCall(seating.table, hand, auction), [seating, hand, auction]);
  const best = choice && isRight(choice) ? choice.right.call : undefined;
  const roles: readonly (readonly [string, Call | undefined])[] = [
    [study.isPlayed ? "Played" : "Not played", made],
    ["You asked about", asked === best ? undefined : asked],
    ["The system chooses", best],
  ];
  const shown = roles.flatMap(([role, call], place) =>
    call !== undefined && roles.findIndex(([, each]) => each === call) === place ? [{ role, call }] : [],
  );
  const answer = useComparison(seating, study, turn, isEarly ? undefined : shown.map(({ call }) => call));
  const comparison = answer && isRight(answer) ? answer.right : undefined;
  const prices = comparison?.prices;
  const grades = [...(reviewed ? [reviewed] : []), ...(comparison?.grades ?? [])];
  const picker = useRef<HTMLSelectElement>(null);
  // The chart is drawn afresh, which would drop the focus.
  const pickFromChart = (call: Call): void => {
    picker.current?.focus();
    onAsk(formatCall(call));
  };
  return (
    <section class="panel position" aria-label="Position">
      <div class="controls">
        <h2>{made === undefined ? `${seatName(seat)} to call` : `Call ${turn + 1}: ${seatName(seat)}`}</h2>
        <label for="why">{hand ? "Why not…" : "What about…"}</label>
        <select
          id="why"
          ref={picker}
          value={asked === undefined ? "" : formatCall(asked)}
          onChange={(event) => onAsk(event.currentTarget.value)}
        >
          <option value="">pick a call</option>
          {legal.map((call) => (
            <option value={formatCall(call)}>{displayCall(call)}</option>
          ))}
        </select>
      </div>
      {why !== "" && asked === undefined && (
        <Problem message={isLeft(typed) ? typed.left.message : `${displayCall(typed.right)} is not legal here.`} />
      )}
      <div class="call-cards" aria-live="polite">
        {shown.map(({ role, call }) => (
          <CallCard
            key={call}
            {...{ call, role, hand, prices }}
            table={seating.table}
            auction={call === made ? asMade : auction}
            recorded={call === made ? study.record?.auction?.[turn] : undefined}
            grade={grades.find((grade) => grade.call === formatCall(call))}
          />
        ))}
      </div>
      {!hand && <p class="aside">{seatName(seat)}'s hand is not known, so calls here are explained but not graded.</p>}
      {hand && !answer && <p class="aside pending">Grading and pricing the calls…</p>}
      <Failure answer={answer} />
      {comparison && !prices && (
        <p class="aside">There are no prices here, since the players have agreements that the system lacks.</p>
      )}
      {prices?.samples === 0 && <p class="aside">No deal was found that fits this auction, so there are no prices.</p>}
      {prices && prices.candidates.length > 1 && <PriceChart prices={prices} onPick={pickFromChart} />}
      {comparison && comparison.layouts.length > 0 && (
        <details>
          <summary>Sample layouts</summary>
          <p class="aside">How the hidden hands might lie, from what {seatName(seat)} knows at this point.</p>
          <div class="layouts">
            {comparison.layouts.map((deal) => (
              <Diagram deal={deal} caller={seat} />
            ))}
          </div>
        </details>
      )}
    </section>
  );
};
