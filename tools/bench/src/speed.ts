// Prints the table of speed and memory. Each ratio is of CPU times taken in the same run.
import { parseArgs } from "node:util";
import { dealingRates, SCRIPTS } from "./dealing.ts";
import { BIDBOX, type Cost, costOfRun } from "./measured.ts";
import { costOfMatch, costOfRequests } from "./protocol.ts";
import { serverMemory } from "./server.ts";
import { costOfSolving } from "./solving.ts";
import { selfPlayRequests } from "./workload.ts";

const SIZES = { auctions: 20_000, boards: 8000, requests: 100_000, tables: 200 };
const STARTS = { turns: 9, aTurn: 10 };
const BID = `"${process.execPath}" "${BIDBOX}" bid --jsonl`;

const figure = (value: number): string => Number(value.toPrecision(3)).toLocaleString("en");
const row = (work: string, ours: string, theirs = "", ratio = ""): void =>
  console.log(`| ${[work, ours, theirs, ratio].join(" | ")} |`);

const comparison = (ours: number, theirs: number): string =>
  ours <= theirs ? `${figure(theirs / ours)}× faster` : `${figure(ours / theirs)}× slower`;

const costRow = (work: string, costs: readonly [Cost, Cost]): void => {
  const inWords = (cost: Cost): string => `${figure(cost.cpuSeconds)} s, ${figure(cost.peakMegabytes)} MB`;
  row(work, inWords(costs[0]), inWords(costs[1]), comparison(costs[0].cpuSeconds, costs[1].cpuSeconds));
};

/** GNU time counts in hundredths, so it times several starts. Settings such as extra certificates would flatter the ratio. */
const secondsToStart = (...words: readonly string[]): number =>
  costOfRun(["env", "-i", "/bin/sh", "-c", '"$@";'.repeat(STARTS.aTurn), "sh", process.execPath, ...words]).cpuSeconds /
  STARTS.aTurn;

const startRow = (label: string, ...auction: readonly string[]): void => {
  const turns = Array.from({ length: STARTS.turns }, (): readonly [number, number] => [
    secondsToStart(BIDBOX, "bid", "AQ63.874.K74.AT3", ...auction),
    secondsToStart("-e", "0"),
  ]).sort((a, b) => a[0] / a[1] - b[0] / b[1]);
  const [ours = 0, bare = 0] = turns[STARTS.turns >> 1] ?? [];
  const inWords = (seconds: number): string => `${figure(1000 * seconds)} ms`;
  row(label, inWords(ours), inWords(bare), comparison(ours, bare));
};

const serverRow = async (count: number): Promise<void> => {
  // An auction has at least four calls.
  const requests = [...new Set(selfPlayRequests(Math.ceil(count / 4)))].slice(0, count);
  row(
    `The server's peak through ${figure(requests.length)} different requests`,
    `${figure(await serverMemory(requests))} MB`,
  );
};

const dealingRows = (): void => {
  for (const name of SCRIPTS) {
    const [ours, theirs] = dealingRates(name);
    row(
      `${name}.dlr, against \`dealer\``,
      `${figure(ours)} deals/s`,
      `${figure(theirs)} deals/s`,
      comparison(theirs, ours),
    );
  }
};

const solvingRows = (deals: number): void => {
  const [ours, theirs] = [costOfSolving("embedded", deals), costOfSolving("dds", deals)];
  costRow(`Solving ${figure(deals)} whole tables on one thread, against DDS`, [ours, theirs]);
  for (const which of ["median", "slowest"] as const)
    row(
      `The ${which} table`,
      `${figure(ours[which])} s`,
      `${figure(theirs[which])} s`,
      comparison(ours[which], theirs[which]),
    );
};

const rowsFor = (rival: () => string, scale: number): Readonly<Record<string, () => void | Promise<void>>> => {
  const [auctions, boards] = [Math.ceil(scale * SIZES.auctions), Math.ceil(scale * SIZES.boards)];
  return {
    requests: async () =>
      costRow(
        `\`bid --jsonl\` on every request of ${figure(auctions)} self-play auctions`,
        await costOfRequests([BID, rival()], selfPlayRequests(auctions)),
      ),
    match: async () => costRow(`A match of ${figure(boards)} boards`, await costOfMatch([BID, rival()], boards)),
    "look-ahead": async () =>
      costRow("That match `--with look-ahead`", await costOfMatch([`${BID} --with look-ahead`, rival()], boards)),
    server: () => serverRow(Math.ceil(scale * SIZES.requests)),
    dealing: dealingRows,
    solving: () => solvingRows(Math.ceil(scale * SIZES.tables)),
    start: () => {
      startRow("Starting `bid HAND`, against `node -e 0`");
      startRow("The same after four contested calls", "1C 1H X 2H");
    },
  };
};

const USAGE =
  "usage: pnpm bench --against COMMAND [--scale FACTOR] [requests|match|look-ahead|server|dealing|solving|start]...";

const refuse = (cause: string): never => {
  throw new Error(`${cause}\n${USAGE}`);
};

try {
  const { values, positionals } = parseArgs({
    options: { against: { type: "string" }, scale: { type: "string", default: "1" } },
    allowPositionals: true,
  });
  if (!(Number(values.scale) > 0)) refuse("--scale must be a positive number");
  const rival = (): string => values.against ?? refuse("--against must name another line-protocol bidder");
  const rows = new Map(Object.entries(rowsFor(rival, Number(values.scale))));
  const wanted = positionals.map((name) => rows.get(name) ?? refuse(`there is no row "${name}"`));
  console.log("| Work | bidbox | The other program | bidbox is |\n| --- | --- | --- | --- |");
  for (const measure of wanted.length > 0 ? wanted : rows.values()) await measure();
} catch (error) {
  console.error(error instanceof Error ? error.message : String(error));
  process.exitCode = 1;
}
