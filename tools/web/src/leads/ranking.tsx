import type { Auction, Hand } from "@bidbox/core";
import type { Card } from "@bidbox/solver";
import { isLeft, isRight } from "fp-ts/lib/Either.js";
import type { JSX } from "preact";
import type { Systems } from "../engine.ts";
import { Suited } from "../table.tsx";
import { LeadTable } from "./table.tsx";
import { BATCH, type Progress, useRanking } from "./use-ranking.ts";
import { verdictOn } from "./words.ts";

/** On fewer layouts, the figures and their margins mean too little to show. */
const FEWEST_LAYOUTS = 4;

const FITTING = {
  likely: "the auction",
  promised: "what the auction promises",
  "partner only": "partner's calls, as none fits the whole auction",
};

/** The verdict waits for the last layout. It is all that a screen reader is told, however often the table changes. */
export const verdictSoFar = ({ ranking, isSolving }: Progress, led: Card | undefined): string => {
  if (!ranking || isSolving) return "Ranking the leads…";
  return isLeft(ranking) ? ranking.left.message : verdictOn(ranking.right, led);
};

export const RankingSoFar = ({ progress, led }: { progress: Progress; led: Card | undefined }): JSX.Element => {
  const { ranking, wanted, isSolving, solveMore } = progress;
  const leads = ranking && isRight(ranking) ? ranking.right : undefined;
  return (
    <>
      {leads && leads.samples >= FEWEST_LAYOUTS && <LeadTable ranking={leads} led={led} />}
      {leads && (
        <p class="faint footnote">
          Double dummy on {isSolving ? `${leads.samples} of ${wanted}` : leads.samples} layouts that fit{" "}
          {FITTING[leads.closeness]}. Tricks are the defenders', and scores are compared with the first lead's. The
          order weighs both. ± is the margin of error.
        </p>
      )}
      <button type="button" aria-disabled={isSolving} onClick={solveMore}>
        {ranking && isLeft(ranking) ? "Try again" : `Solve ${BATCH} more layouts`}
      </button>
    </>
  );
};

export interface RankedLeadsProps {
  readonly systems: Systems;
  /** The hand on lead. */
  readonly hand: Hand;
  /** A finished auction. */
  readonly auction: Auction;
  readonly led?: Card | undefined;
}

const Ranked = ({ systems, hand, auction, led }: RankedLeadsProps): JSX.Element => {
  const progress = useRanking(systems, hand, auction);
  return (
    <section class="leads" aria-label="Ranked leads">
      <p role="status">
        <Suited text={verdictSoFar(progress, led)} />
      </p>
      <RankingSoFar progress={progress} led={led} />
    </section>
  );
};

export const Ranking = (props: RankedLeadsProps): JSX.Element => (
  <Ranked key={JSON.stringify([props.systems, props.hand, props.auction])} {...props} />
);
