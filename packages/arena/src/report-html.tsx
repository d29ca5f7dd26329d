import { SEATS, seatName } from "@bidbox/core";
import type { ComponentChildren } from "preact";
import { renderToString } from "preact-render-to-string";
import { runningChart, swingChart } from "./charts.tsx";
import { partingCall, swingWords } from "./parting-words.ts";
import type { MatchReport, RuleSwing } from "./report.ts";
import { headlines, net, notices, RULES_SHOWN, rulesTitle, signed, swingTitle, tableLine } from "./report-text.ts";
import { type BoardResult, worthOf } from "./results.ts";

const STYLE = `:root{color-scheme:light dark;--ink:#1c2430;--faint:#55606c;--page:#fff;--tint:#eaeef4;--line:#d5dce5;--gain:#1d5fa8;--loss:#c4541c;--red:#c21f2b}
@media screen and (prefers-color-scheme:dark){:root{--ink:#e7ebf0;--faint:#aab4c0;--page:#14181e;--tint:#252d38;--line:#3a4452;--gain:#7db4f5;--loss:#f09a62;--red:#ff9096}}
body{font:1rem/1.5 system-ui,sans-serif;max-width:48rem;margin:2rem auto;padding:0 1rem;color:var(--ink);background:var(--page);overflow-wrap:anywhere}
h1{font-size:1.5rem}h2{font-size:1.15rem;margin:2rem 0 0}h3{font-size:1rem;margin:1.2rem 0 .2rem}p{margin:.4rem 0}
dl{display:grid;grid-template-columns:repeat(auto-fit,minmax(9.5rem,1fr));gap:.6rem}dl div{background:var(--tint);padding:.6rem;border-radius:.4rem}
dl div:first-child{grid-column:1/-1}dt{font-size:.75rem}dd{margin:0;font-size:1.05rem;font-weight:600}table{border-collapse:collapse;width:100%;font-size:.9rem}
th,td{padding:.2rem .3rem;text-align:left;vertical-align:top;border-bottom:1px solid var(--line)}
.rules tr>*+*{width:1%;text-align:right;white-space:nowrap}.deal{table-layout:fixed}small{color:var(--faint)}svg text{font-size:13px;fill:var(--faint)}
polyline{fill:none;stroke:var(--gain);stroke-width:2}.band{fill:var(--tint)}.axis{stroke:#99a}.gain{fill:var(--gain);background:var(--gain)}
.loss{fill:var(--loss);background:var(--loss)}.bar{height:.35rem;margin:.15rem 0}.red{color:var(--red)}
@media (max-width:32rem){table{font-size:.75rem}th,td{padding:.2rem .15rem}svg text{font-size:24px}polyline{stroke-width:4}dd,h3~p{font-size:.9rem}}`;

const BOARDS_SHOWN = 5;
const DIRECTIONS = [
  { sign: 1, name: "gains" },
  { sign: -1, name: "losses" },
] as const;

const coloured = (text: string): ComponentChildren =>
  text.split(/([♥♦])/).map((piece, place) => (place % 2 === 0 ? piece : <span class="red">{piece}</span>));

const counted = (count: number, thing: string): string => `${count} ${thing}${count === 1 ? "" : "s"}`;

/** Says how much of a list is shown. */
const extent = (count: number, most: number, thing: string): ComponentChildren => (
  <p>{count === 0 ? "None" : `${count > most ? `The largest ${most} of ` : ""}${counted(count, thing)}`}.</p>
);

const total = ({ results, scoring }: MatchReport): string => {
  const [gained = 0, lost = 0] = DIRECTIONS.map(({ sign }) =>
    results.reduce((sum, result) => sum + Math.max(0, sign * worthOf(result)), 0),
  );
  return scoring
    ? `${counted(gained, "board")} won, ${results.length - gained - lost} halved and ${lost} lost`
    : `${gained}–${lost} IMPs, net ${signed(gained - lost)}`;
};

const cells = (Cell: "th" | "td", contents: readonly ComponentChildren[]): ComponentChildren => (
  <tr>
    {contents.map((content) => (
      <Cell>{content}</Cell>
    ))}
  </tr>
);

const labelled = (label: string, words: string): ComponentChildren => (
  <p>
    <b>{coloured(label)}</b> {coloured(words)}
  </p>
);

const ruleRow = (report: MatchReport, row: RuleSwing, widest: number): ComponentChildren => {
  const { a, b } = swingWords(report, row);
  const width = `${((100 * Math.abs(net(row))) / widest).toFixed(1)}%`;
  const bar = <div class={`bar ${net(row) > 0 ? "gain" : "loss"}`} style={{ width }} />;
  const rules = [coloured(a), <br />, <small>against {coloured(b)}</small>, bar];
  return cells("td", [rules, row.boards, row.gained, row.lost, signed(net(row))]);
};

const ruleTables = (report: MatchReport): ComponentChildren => {
  const { byRule } = report;
  const widest = Math.max(1, ...byRule.slice(0, 1).map((row) => Math.abs(net(row))));
  const heads = cells("th", ["A's call, against B's", "Boards", "Gained", "Lost", "Net"]);
  return DIRECTIONS.map(({ sign, name }) => {
    const rules = byRule.filter((row) => sign * net(row) > 0);
    const rows = rules.slice(0, RULES_SHOWN).map((row) => ruleRow(report, row, widest));
    const table = rows.length > 0 && <table class="rules">{[heads, rows]}</table>;
    return [<h3>Net {name}</h3>, extent(rules.length, RULES_SHOWN, "difference"), table];
  });
};

const handCell = (hand: string): ComponentChildren =>
  hand.split(".").map((cards, suit) => [suit > 0 && <br />, coloured(`${"♠♥♦♣".charAt(suit)}\u00a0${cards || "—"}`)]);

const swingSection = (result: BoardResult): ComponentChildren => [
  <h3>{swingTitle(result)}</h3>,
  <table class="deal">
    {cells("th", SEATS.map(seatName))}
    {cells("td", result.deal.slice(2).split(" ").map(handCell))}
  </table>,
  (result.parting ? (["a", "b"] as const) : []).map((side) => {
    const { seat, call, meaning } = partingCall(result, side);
    return labelled(`${side.toUpperCase()}'s ${seatName(seat)} chose ${call}.`, meaning);
  }),
  result.tables.map((table, place) => labelled(`${place === 0 ? "A" : "B"} North-South:`, tableLine(table))),
];

const swingLists = ({ results }: MatchReport): ComponentChildren =>
  DIRECTIONS.map(({ sign, name }) => {
    const boards = results.filter((result) => sign * worthOf(result) > 0).sort((x, y) => sign * (y.imps - x.imps));
    const shown = boards.slice(0, BOARDS_SHOWN).map(swingSection);
    return [<h2>A's largest {name}</h2>, extent(boards.length, BOARDS_SHOWN, "board"), shown];
  });

const findings = (report: MatchReport): ComponentChildren => {
  const flat = counted(report.results.filter(({ imps }) => imps === 0).length, "flat board");
  return (
    <>
      {notices(report).map((notice) => labelled(notice, ""))}
      <p>
        {report.boards} boards. Figures are for the first side, A, with 95% intervals. <b>{report.verdict}</b>
      </p>
      <dl>
        {[["Total score", total(report)], ...headlines(report)].map(([label, figure]) => (
          <div>{[<dt>{label}</dt>, <dd>{figure}</dd>]}</div>
        ))}
      </dl>
      <h2>Running total{report.scoring && " of boards won less lost"}</h2>
      <p>Two equal sides would end inside the grey band 95% of the time.</p>
      {runningChart(report)}
      <h2>Boards by size of swing{report.scoring && ", in IMPs"}</h2>
      <p>The chart leaves out the {flat}, with no swing in IMPs.</p>
      {swingChart(report)}
      <h2>{rulesTitle(report)}</h2>
      {ruleTables(report)}
      {swingLists(report)}
    </>
  );
};

/** A report as one page that needs no other file. */
export const formatReportHtml = (report: MatchReport): string => {
  const title = `${report.a} against ${report.b}`;
  return `<!doctype html>\n${renderToString(
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width,initial-scale=1" />
        <title>{title}</title>
        <style dangerouslySetInnerHTML={{ __html: STYLE }} />
      </head>
      <body>
        <main>{[<h1>{title}</h1>, findings(report)]}</main>
      </body>
    </html>,
  )}\n`;
};
