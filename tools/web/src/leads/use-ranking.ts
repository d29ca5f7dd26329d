import type { Auction, Hand, Result } from "@bidbox/core";
import type { Leads } from "@bidbox/simulation";
import { isRight } from "fp-ts/lib/Either.js";
import { useEffect, useState } from "preact/hooks";
import { ask, type Systems } from "../engine.ts";

/** How many layouts are solved at first, and again whenever more are asked for. */
export const BATCH = 40;

export interface Progress {
  readonly ranking: Result<Leads> | undefined;
  /** How many layouts the ranking will rest on. */
  readonly wanted: number;
  readonly isSolving: boolean;
  /** Solves another batch, or after a failure tries again. */
  readonly solveMore: () => void;
}

/** The ranking of a hand's leads so far, renewed as each layout is solved. Another hand needs a new component. */
export const useRanking = (systems: Systems, hand: Hand, auction: Auction): Progress => {
  const [order, setOrder] = useState({ from: 1, wanted: BATCH });
  const [ranking, setRanking] = useState<Result<Leads>>();
  useEffect(() => {
    const withdrawal = new AbortController();
    const solveFrom = async (layouts: number): Promise<void> => {
      const answer = await ask("leads", systems, { hand, auction, layouts }, withdrawal.signal);
      if (withdrawal.signal.aborted) return;
      setRanking(answer);
      if (isRight(answer) && answer.right.samples < order.wanted) await solveFrom(answer.right.samples + 1);
    };
    void solveFrom(order.from);
    return () => withdrawal.abort();
  }, [order]);
  const solved = ranking && isRight(ranking) ? ranking.right.samples : 0;
  const isSolving = !ranking || (isRight(ranking) && solved < order.wanted);
  const solveMore = (): void => {
    if (isSolving) return;
    if (solved === 0) setRanking(undefined);
    setOrder({ from: solved + 1, wanted: solved + BATCH });
  };
  return { ranking, wanted: order.wanted, isSolving, solveMore };
};
