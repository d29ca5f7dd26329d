import { type Deal, Notrump, SEATS, type Seat, type Strain } from "@bidbox/core";
import { lazy } from "@bidbox/core/internal";
import stored from "../weights.json" with { type: "json" };
import { Activations, runNetwork } from "./network.ts";

const networks = lazy(() => ({
  suit: Float32Array.from(stored.suit, (weight) => weight / stored.scale),
  notrump: Float32Array.from(stored.notrump, (weight) => weight / stored.scale),
  room: new Activations(),
}));

/** A deal's sixteen holdings, from North's clubs on. */
export const holdingsOf = ({ N, E, S, W }: Deal): readonly number[] =>
  N.holdings.concat(E.holdings, S.holdings, W.holdings);

/** Like `estimateTricks`, for a deal's holdings and declarer's place among them. */
export const tricksFrom = (holdings: ArrayLike<number>, declarer: number, strain: Strain): number => {
  const { suit, notrump, room } = networks();
  return Math.max(0, Math.min(13, runNetwork(strain === Notrump ? notrump : suit, holdings, declarer, strain, room)));
};

/**
 * An estimate of declarer's double-dummy tricks, as a fraction. It is usually within a trick. For each suit, the network
 * sees the four lengths and who holds the top six cards.
 */
export const estimateTricks = (deal: Deal, declarer: Seat, strain: Strain): number =>
  tricksFrom(holdingsOf(deal), SEATS.indexOf(declarer), strain);
