import { setImmediate } from "node:timers/promises";
import { left, right } from "fp-ts/lib/Either.js";
import { expect, onTestFinished, test, vi } from "vitest";
import { LIMITS } from "./limits.ts";
import { createQueue } from "./queue.ts";

const endless = (deadline) => new Promise((_, reject) => deadline.addEventListener("abort", reject));

test("waiting for a thread uses none of a request's time, and a full queue refuses", async () => {
  const clocks = [];
  const timeout = vi.spyOn(AbortSignal, "timeout").mockImplementation(() => {
    clocks.push(new AbortController());
    return clocks.at(-1).signal;
  });
  onTestFinished(() => timeout.mockRestore());
  const inTurn = createQueue();
  const queue = (work) => inTurn(work, 5, new AbortController().signal);
  const running = Array.from({ length: LIMITS.threads }, () => queue(endless));
  const waiting = Array.from({ length: LIMITS.waiting }, () => queue(async ({ aborted }) => ({ aborted })));
  expect(await queue(endless)).toEqual(left("full"));
  await setImmediate();
  for (const clock of clocks) clock.abort();
  expect(await Promise.all(running)).toEqual(running.map(() => left("late")));
  expect(await Promise.all(waiting)).toEqual(waiting.map(() => right({ aborted: false })));
});

test("work stops when its caller hangs up", async () => {
  const caller = new AbortController();
  const running = createQueue()(endless, 3600, caller.signal);
  await setImmediate();
  caller.abort();
  expect(await running).toEqual(left("late"));
});
