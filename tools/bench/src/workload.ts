import { boardConditions, formatCall, formatHand, type Result, seatAfter, sideOf } from "@bidbox/core";
import { randomDeal } from "@bidbox/dealer";
import { bidDeal, createSystem, type System } from "@bidbox/router";
import { preset } from "@bidbox/systems";
import { isLeft } from "fp-ts/lib/Either.js";

export const orExit = <A>(result: Result<A>): A => {
  if (!isLeft(result)) return result.right;
  console.error(result.left.message);
  return process.exit(1);
};

/** `sayc` with nothing remembered yet. */
export const freshSystem = (cacheSize?: number): System =>
  orExit(createSystem(orExit(preset("sayc")).plugins, { cacheSize }));

/** Bids and explains some seeded deals, and returns how many calls that took. */
export const bidBoards = (system: System, seed: number, count: number): number => {
  let calls = 0;
  for (let index = 0; index < count; index++) {
    const { decisions } = orExit(bidDeal(system, { ...boardConditions(index + 1), deal: randomDeal(seed, index) }));
    for (const { meaning, reason } of decisions) if (meaning !== "" && reason !== "") calls++;
  }
  return calls;
};

/** One side's requests in a match, a round to each turn. Each table has its own deal, as if the sides never agreed. */
export const matchRounds = (boards: number): readonly (readonly string[])[] => {
  const system = freshSystem();
  const rounds: string[][] = [];
  for (let table = 0; table < 2 * boards; table++) {
    const { dealer, vulnerable } = boardConditions((table >> 1) + 1);
    const deal = randomDeal(1, table);
    const calls = orExit(bidDeal(system, { dealer, vulnerable, deal })).calls.map(formatCall);
    calls.forEach((_, turn) => {
      const seat = seatAfter(dealer, turn);
      if (sideOf(seat) !== (table % 2 === 0 ? "NS" : "EW")) return;
      (rounds[turn] ??= []).push(
        JSON.stringify({ hand: formatHand(deal[seat]), auction: calls.slice(0, turn), dealer, vulnerable }),
      );
    });
  }
  return rounds.filter((round) => round.length > 0);
};
