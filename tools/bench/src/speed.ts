// How fast bidbox bids, and how that compares with another line-protocol bidder on the same requests.
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { Worker } from "node:worker_threads";
import { Bench } from "tinybench";
import { type Cost, costOf } from "./process-cost.ts";
import { bidBoards, freshSystem, matchRounds } from "./workload.ts";

const USAGE = "usage: speed.js [--boards N | --requests FILE.jsonl] [--against COMMAND]";
const BIDBOX = fileURLToPath(new URL("../../cli/bin/bidbox.js", import.meta.url));
const TURNS = 21;
const DEALS = { repeated: 30, eachThread: 4000 };

const show = (label: string, figure: string): void => console.log(`${label.padEnd(46)}${figure}`);

/** The median milliseconds of each task. They take turns, so that a change in the machine's pace falls on all alike. */
const medians = (iterations: number, tasks: readonly (() => unknown)[]): readonly number[] => {
  const turns = Array.from({ length: TURNS }, () => {
    const bench = new Bench({ iterations, time: 0, warmup: false, throws: true });
    tasks.forEach((task, index) => bench.add(String(index), task));
    return bench.runSync().map(({ result }) => (result.state === "completed" ? result.latency.p50 : Number.NaN));
  });
  return tasks.map((_, index) => turns.map((turn) => turn[index] ?? 0).sort((a, b) => a - b)[TURNS >> 1] ?? 0);
};

const timeCalls = (): void => {
  const [forgetful, warm] = [freshSystem(0), freshSystem()];
  const calls = bidBoards(warm, 1, DEALS.repeated);
  const [cold = 0, hot = 0] = medians(
    10,
    [forgetful, warm].map((system) => () => bidBoards(system, 1, DEALS.repeated)),
  );
  show("A call with its explanation, cache off", `${((1000 * cold) / calls).toFixed(1)} µs`);
  show("The same, every position remembered", `${((1000 * hot) / calls).toFixed(1)} µs`);
};

const timeAuctions = async (threads: number): Promise<void> => {
  const workers = Array.from(
    { length: threads },
    () => new Worker(new URL("auctions-thread.js", import.meta.url), { workerData: DEALS.eachThread }),
  );
  const reports = (): Promise<unknown> => Promise.all(workers.map((worker) => once(worker, "message")));
  await reports();
  const start = performance.now();
  for (const worker of workers) worker.postMessage("go");
  await reports();
  const rate = (1000 * threads * DEALS.eachThread) / (performance.now() - start);
  show(`Fresh auctions a second, ${threads} ${threads === 1 ? "thread" : "threads"}`, rate.toFixed(0));
};

const timeStart = (): void => {
  // Settings such as extra certificates slow every Node process, and would flatter the ratio.
  const node =
    (...words: readonly string[]) =>
    (): unknown =>
      spawnSync(process.execPath, words, { env: {} });
  const [bare = 0, bid = 0] = medians(2, [node("-e", "0"), node(BIDBOX, "bid", "AQ63.874.K74.AT3", "1C 1H X 2H")]);
  show("bidbox bid, from a cold start", `${bid.toFixed(0)} ms, ${(bid / bare).toFixed(1)} times node -e 0`);
};

/** A recorded stream, cut into rounds wherever the length of the auction changes. */
const roundsIn = (path: string): readonly (readonly string[])[] => {
  const rounds: string[][] = [];
  let previous: number | undefined;
  for (const line of readFileSync(path, "utf8").trim().split("\n")) {
    const turn = /\[[^\]]*\]/.exec(line)?.[0].split('"').length;
    if (turn !== previous || rounds.length === 0) rounds.push([]);
    rounds.at(-1)?.push(line);
    previous = turn;
  }
  return rounds;
};

const timeProtocol = async (rounds: readonly (readonly string[])[], rival: string | undefined): Promise<void> => {
  const requests = rounds.flat().length;
  const theirs = rival === undefined ? undefined : await costOf(rival, rounds, "rounds");
  const inWords = ({ cpuSeconds, peakMegabytes }: Cost): string =>
    `${((1e6 * cpuSeconds) / requests).toFixed(0)} µs of CPU each, ${peakMegabytes.toFixed(0)} MB`;
  if (theirs) show(`${requests} requests to the other bidder`, inWords(theirs));
  for (const feed of ["file", "rounds"] as const) {
    const ours = await costOf(`"${process.execPath}" "${BIDBOX}" bid --jsonl`, rounds, feed);
    const ratio = theirs ? `, ${(theirs.cpuSeconds / ours.cpuSeconds).toFixed(1)} times less CPU` : "";
    show(`${requests} requests to bidbox, ${feed === "file" ? "from a file" : "in rounds"}`, inWords(ours) + ratio);
  }
};

try {
  const { values } = parseArgs({
    options: {
      boards: { type: "string", default: "20000" },
      requests: { type: "string" },
      against: { type: "string" },
    },
  });
  if (!/^[1-9]\d*$/.test(values.boards)) throw new Error("--boards must be a whole number");
  timeStart();
  const rounds = values.requests === undefined ? matchRounds(Number(values.boards)) : roundsIn(values.requests);
  timeCalls();
  for (const threads of new Set([1, availableParallelism()])) await timeAuctions(threads);
  await timeProtocol(rounds, values.against);
} catch (error) {
  console.error(`${error instanceof Error ? error.message : String(error)}\n${USAGE}`);
  process.exitCode = 1;
}
