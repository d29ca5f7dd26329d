import { type Either, left, right } from "fp-ts/lib/Either.js";
import pLimit from "p-limit";
import { LIMITS } from "./limits.ts";

export type Queue = <A>(
  work: (deadline: AbortSignal) => Promise<A>,
  seconds: number,
  hungUp: AbortSignal,
) => Promise<Either<"full" | "late", A>>;

/** Gives heavy requests their turns on the threads. A request's time starts with its turn. */
export const createQueue = (): Queue => {
  const inTurn = pLimit(LIMITS.threads);
  return async (work, seconds, hungUp) => {
    if (inTurn.pendingCount >= LIMITS.waiting) return left("full");
    return inTurn(async () => {
      const deadline = AbortSignal.timeout(seconds * 1000);
      try {
        return right(await work(AbortSignal.any([deadline, hungUp])));
      } catch (error) {
        if (deadline.aborted || hungUp.aborted) return left("late");
        throw error;
      }
    });
  };
};
