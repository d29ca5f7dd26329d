import type { Auction, Hand, Result } from "@bidbox/core";
import type { Leads } from "@bidbox/simulation";
import { isLeft } from "fp-ts/lib/Either.js";
import { useEffect, useState } from "preact/hooks";
import { ask, type Systems } from "../engine.ts";
import { LAYOUTS } from "./layouts.ts";

/** The ranking of a hand's leads so far. It is renewed as each layout is solved. */
export const useRanking = (systems: Systems, hand: Hand, auction: Auction): Result<Leads> | undefined => {
  const key = JSON.stringify([systems, hand, auction]);
  const [latest, setLatest] = useState<{ readonly key: string; readonly ranking: Result<Leads> }>();
  useEffect(() => {
    const wanted = new AbortController();
    const solveFrom = async (layouts: number): Promise<void> => {
      const ranking = await ask("leads", systems, { hand, auction, layouts }, wanted.signal);
      if (wanted.signal.aborted) return;
      setLatest({ key, ranking });
      if (!isLeft(ranking) && ranking.right.samples < LAYOUTS) await solveFrom(ranking.right.samples + 1);
    };
    void solveFrom(1);
    return () => wanted.abort();
  }, [key]);
  return latest?.key === key ? latest.ranking : undefined;
};
