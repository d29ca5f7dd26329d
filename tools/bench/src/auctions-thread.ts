// Warms up, says so, and on the word bids its share of deals.
import { parentPort, threadId, workerData } from "node:worker_threads";
import { bidBoards, freshSystem } from "./workload.ts";

const system = freshSystem();
const deals = Number(workerData);
bidBoards(system, 1000 + threadId, deals);
parentPort?.once("message", () => parentPort?.postMessage(bidBoards(system, 2000 + threadId, deals)));
parentPort?.postMessage("ready");
