import { expose } from "comlink";
import { right } from "fp-ts/lib/Either.js";
import { afterAll, afterEach, beforeAll, expect, test, vi } from "vitest";
import { ask } from "./engine.ts";

const SYSTEMS = { spec: { extends: "sayc" } };
const started = [];
const heard = [];
const terminated = [];

const end = (worker) => {
  terminated.push(worker);
  worker.close();
};

/** Echoes its input, unless that tells it to work for ever, to fail to load or to throw. */
function EchoingWorker() {
  const { port1: worker, port2: inside } = new MessageChannel();
  expose(({ input }) => {
    heard.push(input);
    if (input === "unloadable") worker.dispatchEvent(new Event("error"));
    if (input === "throwing") throw new Error("a fault in a job");
    return input === "endless" || input === "unloadable" ? new Promise(() => undefined) : right(input);
  }, inside);
  started.push(Object.assign(worker, { terminate: () => end(worker) }));
  return worker;
}
const ended = () => terminated.length;

beforeAll(() => {
  vi.stubGlobal("Worker", EchoingWorker);
  vi.stubGlobal("reportError", () => undefined);
});
afterEach(() => heard.splice(0));
afterAll(() => {
  for (const worker of started) worker.close();
  vi.unstubAllGlobals();
});

test("a long solve holds up no quick job, and withdrawing it lets the next solve start", async () => {
  const [wanted, before] = [new AbortController(), ended()];
  const endless = ask("makeable", SYSTEMS, "endless", wanted.signal);
  const next = ask("values", SYSTEMS, "next");
  await expect.poll(() => heard).toEqual(["endless"]);
  expect(await ask("review", SYSTEMS, "quick")).toEqual(right("quick"));
  expect(heard).toEqual(["endless", "quick"]);
  wanted.abort();
  expect((await endless).left.message).toMatch(/withdrawn/);
  expect(await next).toEqual(right("next"));
  expect(ended()).toBe(before + 1);
});

test("withdrawing a question before its turn, or after its answer, ends no worker", async () => {
  const [early, late, before] = [new AbortController(), new AbortController(), ended()];
  const answers = [ask("leads", SYSTEMS, "answered", late.signal), ask("leads", SYSTEMS, "unsent", early.signal)];
  early.abort();
  await Promise.all(answers);
  late.abort();
  expect([heard, ended()]).toEqual([["answered"], before]);
});

test.each(["unloadable", "throwing"])("after a worker proves %s, the next question gets a new one", async (input) => {
  const before = ended();
  expect((await ask("review", SYSTEMS, input)).left.message).toMatch(/try again/);
  expect(await ask("review", SYSTEMS, "again")).toEqual(right("again"));
  expect(ended()).toBe(before + 1);
});
