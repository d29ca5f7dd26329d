// What the side's cards are worth, as the player can judge it.
import { gameValues, isBid, levelOf, Notrump, type Strain, SUITS, type Suit, slamValues, strainOf } from "@bidbox/core";
import type { Turn } from "../turn.ts";
import { TRUMPS } from "./margins.ts";

export const trumpsIn = ({ hand, situation }: Turn, suit: Suit): number =>
  situation.outlook().fit(suit, hand.lengths[suit]).cards;

/** The tricks that the side can expect beyond what a bid needs. */
export const spareTricks = ({ hand, situation }: Turn, contract: number): number =>
  situation.outlook().ourTricks(hand, strainOf(contract)) - levelOf(contract) - 6;

/** Where the side might play: notrump, its fits, and the system's own choice. */
const strainsInView = (turn: Turn): readonly Strain[] => [
  Notrump,
  ...SUITS.filter((suit) => trumpsIn(turn, suit) >= TRUMPS.playable + 0.5),
  ...(isBid(turn.best.call) && !turn.best.alert ? [strainOf(turn.best.call)] : []),
];

export const isNearGame = (turn: Turn, short: number, strains = strainsInView(turn)): boolean =>
  strains.some((strain) => gameValues(turn.situation, strain, -short).test(turn.hand));

export const isNearSlam = (turn: Turn, short: number, strains = strainsInView(turn)): boolean =>
  strains.some((strain) => slamValues(turn.situation, strain, -short).test(turn.hand));
