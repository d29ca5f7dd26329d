import type { ReviewedCall, ReviewSummary } from "@bidbox/coach";
import { seatName } from "@bidbox/core";
import { catalogue } from "@bidbox/systems";
import type { JSX } from "preact";
import { Suited } from "../table.tsx";
import { callInWords, costInWords, counted, type Mark, markOf } from "./words.ts";

const DONE: Readonly<Record<string, readonly [did: string, doing: string]>> = {
  Pass: ["passed", "passing"],
  X: ["doubled", "doubling"],
  XX: ["redoubled", "redoubling"],
};

/** "West passed instead of 2♣: costs about 3.1 IMPs". */
export const Mistake = ({ call: { call, seat, best, cost } }: { call: ReviewedCall }): JSX.Element => {
  const [did, doing] = [
    DONE[call]?.[0] ?? `bid ${callInWords(call)}`,
    DONE[best]?.[1] ?? `bidding ${callInWords(best)}`,
  ];
  const instead = DONE[call] || DONE[best] ? doing : callInWords(best);
  return <Suited text={`${seatName(seat)} ${did} instead of ${instead}: ${costInWords(cost)}`} />;
};

/** The count of each grade, and the topics to study by their names. */
export const Tally = ({ summary, calls }: { summary: ReviewSummary; calls: readonly ReviewedCall[] }): JSX.Element => {
  const names = summary.topics.flatMap(({ topic }) => catalogue.find(({ id }) => id === topic)?.name ?? []).slice(0, 3);
  const count = (wanted: Mark): number => calls.filter((call) => markOf(call) === wanted).length;
  const unjudged = count("unjudged");
  return (
    <p>
      {counted(calls.length - unjudged, "call")} graded: {count("best")} best, {count("acceptable")} acceptable and{" "}
      {count("wrong")} wrong.
      {unjudged > 0 && ` ${counted(unjudged, "call")} not graded, because of alerts that could not be read.`}
      {names.length > 0 && ` To study: ${names.join("; ")}.`}
      {summary.costliest.some(({ cost }) => cost) && " Costs rest on estimated tricks."}
    </p>
  );
};
