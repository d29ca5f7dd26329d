import type { ComponentChildren } from "preact";
import type { MatchReport } from "./report.ts";
import { signed } from "./report-text.ts";
import { worthOf } from "./results.ts";

const [WIDTH, HEIGHT, LEFT, EDGE] = [720, 260, 84, 32];
const MOST_POINTS = 300;

const chart = (label: string, body: ComponentChildren): ComponentChildren => (
  <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={label}>
    {body}
  </svg>
);
const caption = (x: number, y: number, anchor: "middle" | "end", text: string): ComponentChildren => (
  <text x={x.toFixed(1)} y={y.toFixed(1)} text-anchor={anchor}>
    {text}
  </text>
);
const across = (share: number): number => LEFT + share * (WIDTH - LEFT - EDGE);
const down = (share: number): number => EDGE / 2 + share * (HEIGHT - 1.5 * EDGE);

/** A's running total, over the band within which two equal sides would end 95% of the time. */
export const runningChart = ({ results, imps, matchpoints, scoring }: MatchReport): ComponentChildren => {
  // A board won in place of halved is 50 percentage points.
  const margin = scoring ? (matchpoints.margin ?? 0) / 50 : (imps.margin ?? 0);
  let total = 0;
  const totals = [0, ...results.map((result) => (total += worthOf(result)))];
  const count = Math.max(1, results.length);
  const luck = (boards: number): number => margin * Math.sqrt(count * boards);
  const reach = totals.reduce((most, value) => Math.max(most, Math.abs(value)), Math.max(1, luck(count)));
  const steps = [...totals.keys()].filter(
    (boards) => boards % Math.ceil(count / MOST_POINTS) === 0 || boards === count,
  );
  const line = (valueAt: (boards: number) => number): readonly string[] =>
    steps.map((boards) => `${across(boards / count).toFixed(1)},${down((1 - valueAt(boards) / reach) / 2).toFixed(1)}`);
  return chart(`Running total of ${scoring ? "boards won less lost" : "IMPs"}`, [
    <polygon class="band" points={[...line(luck), ...line((boards) => -luck(boards)).toReversed()].join(" ")} />,
    <line class="axis" x1={across(0)} x2={across(1)} y1={down(0.5)} y2={down(0.5)} />,
    <polyline points={line((boards) => totals[boards] ?? 0).join(" ")} />,
    ...[1, 0, -1].map((side) => caption(LEFT - 8, down((1 - side) / 2) + 4, "end", signed(side * reach + 0))),
    caption(across(1), HEIGHT - 4, "end", `${results.length} boards`),
  ]);
};

/** How many boards swung by each number of IMPs. Flat boards would dwarf the rest, and are left out. */
export const swingChart = ({ results }: MatchReport): ComponentChildren => {
  const reach = results.reduce((most, { imps }) => Math.max(most, Math.abs(imps)), 5);
  const sizes = Array.from({ length: 2 * reach + 1 }, (_, place) => place - reach);
  const counts = sizes.map((size) => (size === 0 ? 0 : results.filter(({ imps }) => imps === size).length));
  const tallest = Math.max(1, ...counts);
  const bars = sizes.map((size, place) => {
    const [x, top] = [across(place / sizes.length), down(1 - (counts[place] ?? 0) / tallest)];
    const width = across(1 / sizes.length) - LEFT;
    const box = {
      x: x.toFixed(1),
      y: top.toFixed(1),
      width: (width - 2).toFixed(1),
      height: (down(1) - top).toFixed(1),
    };
    return [
      <rect class={size > 0 ? "gain" : "loss"} {...box}>
        <title>{`${signed(size)} IMPs: ${counts[place]} boards`}</title>
      </rect>,
      size % 5 === 0 && caption(x + width / 2, HEIGHT - 4, "middle", signed(size)),
    ];
  });
  return chart("Boards by size of swing", [
    bars,
    caption(LEFT - 8, down(0) + 4, "end", String(tallest)),
    caption(LEFT - 8, down(1), "end", "0"),
  ]);
};
