// What each of some calls gains over the first: in IMPs, scaled for the network, and at matchpoints. Both blend plain
// scoring with doubling every contract that fails.
import { type Call, type Hand, type RulesCursor, type Scoring, utility } from "@bidbox/core";
import { IMPS_A_UNIT } from "@bidbox/experience/internal";
import { Branch, gainOver, scorerFor } from "@bidbox/look-ahead/internal";
import { layoutsAt } from "@bidbox/sampler/internal";
import type { Scores } from "../tune/scores.ts";

type Gains = readonly (readonly number[])[];

const SCORINGS: readonly Scoring[] = ["IMP", "MP"];
/** The opponents double some failing contracts as it is, so plain scoring counts for more. */
const PLAIN_SHARE = 0.8;
const blend = ({ plain, doubled }: Scores): number => PLAIN_SHARE * plain + (1 - PLAIN_SHARE) * doubled;
const unitOf = (scoring: Scoring): number => (scoring === "MP" ? 1 : IMPS_A_UNIT);

export const realGains = (scores: readonly Scores[]): Gains =>
  scores.map(({ plain, doubled }) =>
    SCORINGS.map((scoring) => {
      const first = scores[0] as Scores;
      const gain = { plain: utility(scoring, plain - first.plain), doubled: utility(scoring, doubled - first.doubled) };
      return blend(gain) / unitOf(scoring);
    }),
  );

/** They are NaN where no layout fits the auction. */
export const sampledGains = (cursor: RulesCursor, hand: Hand, calls: readonly Call[], count: number): Gains => {
  const layouts = count > 0 ? layoutsAt(cursor, hand, "partner") : undefined;
  const root = new Branch(cursor);
  const scored = Array.from({ length: layouts?.closeness === "likely" ? count : 0 }).flatMap(() => {
    const layout = layouts?.next();
    const endings = layout ? calls.flatMap((call) => root.rollOut(call, layout) ?? []) : [];
    return layout && endings.length === calls.length ? [endings.map(scorerFor(layout, cursor.situation))] : [];
  });
  return calls.map((_, place) =>
    SCORINGS.map((scoring) => {
      let total = 0;
      for (const { 0: first, [place]: taken } of scored)
        if (first && taken)
          total += blend({
            plain: gainOver(scoring, taken.plain, first.plain),
            doubled: gainOver(scoring, taken.doubled, first.doubled),
          });
      return total / (scored.length * unitOf(scoring));
    }),
  );
};
