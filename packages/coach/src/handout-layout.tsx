import { formatHolding, type Hand, type Seat, SUITS_DOWN, seatName, strainSymbol } from "@bidbox/core";
import type { Board } from "@bidbox/formats";
import type { ComponentChildren } from "preact";
import { coloured, onLines } from "./html.tsx";

export const STYLE = `@page{margin:14mm 14mm 16mm;@bottom-center{content:"Page " counter(page) " of " counter(pages);font:9pt Georgia,serif}}
body{font:10pt/1.25 Georgia,serif;max-width:46rem;margin:0 auto}@media screen{body{padding:1rem}}
h1{font-size:1.4rem;margin:0 0 .4rem}h2{font-size:1rem;margin:0 0 .3rem}p{margin:.35rem 0}
article{break-inside:avoid;border-top:1px solid #999;padding:.45rem 0}.key{break-before:page}
.key article{break-inside:auto}.board,tr{break-inside:avoid}h2,.key .board{break-after:avoid}.red{color:#c21f2b}
.board{display:grid;grid-template-columns:11fr 9fr;gap:1rem;align-items:start;padding-right:2px}
.hands{display:grid;grid-template:". N ." "W C E" ". S ."/1fr 1fr 1fr;white-space:nowrap;line-height:1.15}
.compass{grid-area:C;display:grid;grid-template:". N ." "W . E" ". S ."/1fr 1fr 1fr;place-items:center;align-self:center;width:2.6rem;height:2.6rem;margin:.15rem 0;border:1px solid #999;font-size:7pt}
table{border-collapse:collapse;width:100%}td,th{text-align:left;vertical-align:top;padding:0 .5rem 0 0}
.auction{table-layout:fixed}.auction td,.auction th{text-align:center;vertical-align:middle;padding:0}
.auction td{border:1px solid #bbb;height:1.35rem}.auction tr>:first-child{width:1.2rem;color:#666;font-weight:normal;font-size:8pt}
.reasons{margin-top:.3rem;font-size:9pt}.reasons th{white-space:nowrap}.tempting{border-left:2px solid #555;padding-left:.4rem;font-size:9pt}.system,.theirs,small{color:#555}.theirs{font-style:italic}`;

/** The columns of an auction, as books print them. */
const COLUMNS: readonly Seat[] = ["W", "N", "E", "S"];
const VULNERABLE = { None: "Nobody", NS: "North-South", EW: "East-West", All: "Both sides" };

const suitLines = ({ holdings }: Hand): readonly string[] =>
  SUITS_DOWN.map((suit) => {
    const cards = Array.from(formatHolding(holdings[suit]) || "—").join(" ");
    return `${strainSymbol(suit)} ${cards.replace("T", "10")}`;
  });

const diagram = ({ deal }: Board, seats: readonly Seat[]): ComponentChildren => (
  <div class="hands">
    {seats.map(
      (seat) =>
        deal[seat] && (
          <div style={{ gridArea: seat }}>
            {onLines([<b>{seatName(seat)}</b>, ...suitLines(deal[seat]).map(coloured)])}
          </div>
        ),
    )}
    <div class="compass">
      {COLUMNS.map((seat) => (
        <span style={{ gridArea: seat }}>{seat}</span>
      ))}
    </div>
  </div>
);

/** The row of the grid, from 1, that holds a turn's call. */
export const rowOf = (dealer: Seat, turn: number): number => Math.floor((COLUMNS.indexOf(dealer) + turn) / 4) + 1;

/** An auction's grid, with some texts entered from the dealer's first turn on. */
export const grid = (dealer: Seat, entries: readonly string[], rows: number): ComponentChildren => {
  const cell = (turn: number): ComponentChildren => <td>{turn < 0 ? "–" : coloured(entries[turn] ?? "")}</td>;
  return (
    <table class="auction">
      <tr>
        <th />
        {COLUMNS.map((seat) => (
          <th>{seatName(seat)}</th>
        ))}
      </tr>
      {Array.from({ length: rows }, (_, row) => (
        <tr>
          <th>{row + 1}</th>
          {COLUMNS.map((_seat, column) => cell(4 * row + column - COLUMNS.indexOf(dealer)))}
        </tr>
      ))}
    </table>
  );
};

/** A board's heading, with some of its hands on the left and its auction on the right. */
export const article = (
  board: Board,
  seats: readonly Seat[],
  beside: ComponentChildren,
  below?: ComponentChildren,
): ComponentChildren => (
  <article>
    <h2>{`Board ${board.board}. ${seatName(board.dealer)} deals. ${VULNERABLE[board.vulnerable]} vulnerable.`}</h2>
    <div class="board">
      {diagram(board, seats)}
      <div>{beside}</div>
    </div>
    {below}
  </article>
);
