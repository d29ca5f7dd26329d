import type { Result } from "@bidbox/core";
import { type Either, flatMap, mapLeft } from "fp-ts/lib/Either.js";
import { Piscina } from "piscina";
import type { SystemFlags } from "../flags/system-changes.ts";
import { ALLOWANCES, type Allowance, LIMITS } from "./limits.ts";
import { OPERATIONS } from "./operations/all.ts";
import { perform, type Task } from "./perform.ts";
import { createQueue } from "./queue.ts";
import type { Refusal, Replies } from "./replies.ts";

export interface Refused extends Refusal {
  readonly status: 400 | 422 | 429;
}

/** Answers a request, on a thread if it is heavy. The work stops if the caller hangs up. */
export type Ask = <Name extends keyof Replies>(
  operation: Name,
  body: Task["body"],
  caller: { readonly signal: AbortSignal },
) => Promise<Either<Refused, Replies[Name]>>;

const THREAD_NURSERY_MB = 6;

const isPreset = (system: unknown): boolean => typeof system === "string" && !system.includes(",");

/** A quick route is heavy if it prices, builds a system of the caller's own, or bids by one that looks ahead. */
const allowanceFor = ({ operation, body }: Task, searches: boolean): Allowance | undefined => {
  const { system = null, opponents = null, price } = body;
  const builds = [system, opponents].some((each) => each !== null && !isPreset(each));
  const isHeavy = builds || price === true || (system === null && searches && operation !== "explain");
  return OPERATIONS[operation].allowance ?? (isHeavy ? ALLOWANCES.bidding : undefined);
};

const unserved = (cause: "full" | "late", { seconds }: Allowance): Refused => {
  const [status, message] =
    cause === "full"
      ? ([429, "too many heavy requests are waiting; try again shortly"] as const)
      : ([422, `the request needs more than ${seconds} seconds; ask for less`] as const);
  return { status, error: { code: "bad-request", message } };
};

const asBadInput = mapLeft((error: Refusal["error"]): Refused => ({ status: 400, error }));

/** `searches` says whether the server's own system looks ahead. */
export const createAsk = (flags: SystemFlags, searches: boolean): Ask => {
  // Each kind of work has its own threads, so that a minute of solving never holds up a call.
  const lane = () => ({
    queue: createQueue(),
    pool: new Piscina({
      filename: new URL("api-worker.cjs", import.meta.url).href,
      minThreads: 0,
      maxThreads: LIMITS.threads,
      idleTimeout: 60_000,
      resourceLimits: { maxYoungGenerationSizeMb: THREAD_NURSERY_MB },
    }),
  });
  const lanes = { bidding: lane(), solving: lane() };
  return async (operation, body, caller) => {
    const task = { operation, body, flags };
    const allowance = allowanceFor(task, searches);
    if (!allowance) return asBadInput(await perform(task));
    const { queue, pool } = lanes[allowance.lane];
    const done = await queue(
      (signal): Promise<Result<Replies[typeof operation]>> => pool.run(task, { name: "perform", signal }),
      allowance.seconds,
      caller.signal,
    );
    return flatMap(mapLeft((cause: "full" | "late") => unserved(cause, allowance))(done), asBadInput);
  };
};
