import { explainNext, type Grade, gradeCall } from "@bidbox/coach";
import { gainsInWords, marksOf } from "@bidbox/coach/internal";
import { type Auction, type Call, displayCall, type Hand, seatName } from "@bidbox/core";
import type { Prices } from "@bidbox/prices";
import type { Table } from "@bidbox/router";
import { isLeft, isRight } from "fp-ts/lib/Either.js";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Problem, Suited } from "../table.tsx";
import { amountInWords, contractInWords, GRADES, signed } from "./words.ts";

const percent = (share: number): string => `${Math.round(100 * share)}%`;

const PriceOf = ({ call, prices }: { call: Call; prices: Prices }): JSX.Element | null => {
  const price = prices.candidates.find((each) => each.call === call);
  if (!price) return null;
  const { gain, standardError, plainGain, doubledGain, score, contracts } = price;
  const best = displayCall(prices.rulesCall);
  const difference =
    Math.abs(gain) <= 2 * standardError
      ? `No clear difference from ${best}. `
      : `${gain < 0 ? "Loses" : "Gains"} ${amountInWords(Math.abs(gain), prices.scoring)} beside ${best}. `;
  const ends = contracts.map(({ contract, declarer, share, makes }) =>
    declarer
      ? `${contractInWords(`${contract} by ${declarer}`)} on ${percent(share)} of deals, making ${percent(makes)}`
      : `Passed out on ${percent(share)} of deals`,
  );
  return (
    <>
      <p class="price">
        <Suited text={`${call === prices.rulesCall ? "" : difference}Average score ${signed(score, 0)}.`} />
      </p>
      <p class="aside">
        {call === prices.rulesCall
          ? "By estimated tricks."
          : `By estimated tricks, it ${gainsInWords(plainGain, doubledGain, prices.scoring)}.`}
      </p>
      <ul class="aside">
        {ends.map((end) => (
          <li>
            <Suited text={end} />
          </li>
        ))}
      </ul>
    </>
  );
};

interface Props {
  readonly table: Table;
  readonly auction: Auction;
  readonly call: Call;
  /** Why it is on show, such as "Played". */
  readonly role: string;
  /** Without a hand the call is explained, but not graded. */
  readonly hand: Hand | undefined;
  readonly pricedGrade: Grade | undefined;
  readonly prices: Prices | undefined;
}

/** One call's meaning, grade and price, together so that they cannot be of different calls. */
export const CallCard = ({ table, auction, call, role, hand, pricedGrade, prices }: Props): JSX.Element => {
  const about = useMemo(() => explainNext(table, auction, call), [table, auction, call]);
  const quick = useMemo(() => hand && gradeCall(table, hand, auction, call), [table, hand, auction, call]);
  if (isLeft(about)) return <Problem message={about.left.message} />;
  const { seat, shows, known } = about.right;
  const grade = pricedGrade ?? (quick && isRight(quick) ? quick.right : undefined);
  return (
    <section class={`call-card is-${grade?.grade ?? "ungraded"}`} aria-label={role}>
      <p class="aside">{role}</p>
      <h3>
        <Suited text={displayCall(call)} /> by {seatName(seat)}
      </h3>
      <p>
        <Suited text={`${shows}.`} />
      </p>
      <p class="aside">{[`Shown so far: ${known}`, ...marksOf(about.right)].join(" · ")}</p>
      {grade && (
        <p>
          <b class="verdict">{GRADES[grade.grade]}.</b> <Suited text={grade.reason} />
        </p>
      )}
      {prices && <PriceOf call={call} prices={prices} />}
    </section>
  );
};
