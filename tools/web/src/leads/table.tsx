import type { Estimate, Leads } from "@bidbox/simulation";
import type { Card } from "@bidbox/solver";
import type { JSX } from "preact";
import { Suited } from "../table.tsx";
import { cardName, GAIN_SCALE, includesCard, marginOf, rankName, withEqualsJoined } from "./words.ts";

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
    ? { of: "gain", title: "MPs", scale: GAIN_SCALE.MP, unit: "%" }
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

export const LeadTable = ({ ranking, led }: { ranking: Leads; led: Card | undefined }): JSX.Element => {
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
        {withEqualsJoined(ranking.leads).map((lead, place) => {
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
