import type { Auction, Hand, Result } from "@bidbox/core";
import type { Estimate, Leads } from "@bidbox/simulation";
import type { Card } from "@bidbox/solver";
import { isLeft, isRight } from "fp-ts/lib/Either.js";
import type { JSX } from "preact";
import type { Systems } from "../engine.ts";
import { Suited } from "../table.tsx";
import { FEWEST_LAYOUTS, LAYOUTS } from "./layouts.ts";
import { useRanking } from "./use-ranking.ts";
import { cardName, GAIN_SCALE, includesCard, marginOf, rankName, verdictOn } from "./words.ts";

const FITTING = {
  likely: "the auction",
  promised: "what the auction promises",
  "partner only": "partner's calls, as none fits the whole auction",
};

interface Column {
  readonly of: "tricks" | "beats" | "gain";
  readonly title: string;
  readonly scale: number;
  readonly unit: "" | "%";
}

const columnsFor = ({ scoring }: Leads): readonly Column[] => [
  { of: "tricks", title: "Tricks", scale: 1, unit: "" },
  { of: "beats", title: "Beats it", scale: 100, unit: "%" },
  scoring === "MP"
    ? { of: "gain", title: "Matchpoints", scale: GAIN_SCALE.MP, unit: "%" }
    : { of: "gain", title: "IMPs", scale: GAIN_SCALE.IMP, unit: "" },
];

const Figure = ({ column, estimate }: { column: Column; estimate: Estimate }): JSX.Element => {
  const size = (value: number): string => Math.abs(column.scale * value).toFixed(column.unit ? 0 : 1);
  const isSigned = column.of === "gain" && Number(size(estimate.mean)) !== 0;
  return (
    <>
      {(isSigned ? (estimate.mean < 0 ? "−" : "+") : "") + size(estimate.mean) + column.unit}{" "}
      <small class="faint">±{size(marginOf(estimate))}</small>
    </>
  );
};

const LeadTable = ({ ranking, led }: { ranking: Leads; led: Card | undefined }): JSX.Element => {
  const columns = columnsFor(ranking);
  return (
    <table aria-label="Leads, best first">
      <thead>
        <tr>
          {["Lead", ...columns.map(({ title }) => title)].map((title) => (
            <th scope="col">{title}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {ranking.leads.map((lead, place) => {
          const isLed = led && includesCard(lead, led);
          return (
            <tr key={cardName(lead.card)} class={isLed ? "led" : ""}>
              <th scope="row">
                <Suited text={cardName(lead.card)} />
                {lead.equals.length > 0 && <small> or {lead.equals.map(rankName).join(", ")}</small>}
                {isLed && <small> (led)</small>}
              </th>
              {columns.map((column) => (
                <td data-title={column.title}>
                  {place === 0 && column.of === "gain" ? "–" : <Figure column={column} estimate={lead[column.of]} />}
                </td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
};

/** The verdict waits for the last layout. It is all that a screen reader is told, however often the table changes. */
export const verdictSoFar = (ranking: Result<Leads> | undefined, led: Card | undefined): string => {
  if (ranking && isLeft(ranking)) return ranking.left.message;
  return ranking?.right.samples === LAYOUTS ? verdictOn(ranking.right, led) : "Ranking the leads…";
};

export const RankingSoFar = ({ ranking, led }: { ranking: Leads; led: Card | undefined }): JSX.Element => (
  <>
    {ranking.samples >= FEWEST_LAYOUTS && <LeadTable ranking={ranking} led={led} />}
    <p class="faint footnote">
      Double dummy on {ranking.samples < LAYOUTS && `${ranking.samples} of `}
      {LAYOUTS} layouts that fit {FITTING[ranking.closeness]}. Tricks are the defenders', and scores are beside the
      first lead's. The order weighs both. ± is the margin of error.
    </p>
  </>
);

export interface RankedLeadsProps {
  readonly systems: Systems;
  /** The hand on lead. */
  readonly hand: Hand;
  /** A finished auction. */
  readonly auction: Auction;
  readonly led?: Card | undefined;
}

export const Ranking = ({ systems, hand, auction, led }: RankedLeadsProps): JSX.Element => {
  const ranking = useRanking(systems, hand, auction);
  return (
    <section class="leads" aria-label="Ranked leads">
      <p role="status">
        <Suited text={verdictSoFar(ranking, led)} />
      </p>
      {ranking && isRight(ranking) && <RankingSoFar ranking={ranking.right} led={led} />}
    </section>
  );
};
