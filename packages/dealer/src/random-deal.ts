import { type Deal, handOf } from "@bidbox/core";
import { fillHand, freeCards, NO_CARDS, without } from "./pack.ts";
import { Dice } from "./random.ts";

const PACK = freeCards({});

/** Deal number `index` of a seed, uniform over all deals. Both are whole numbers from zero. */
export const randomDeal = (seed: number, index: number): Deal => {
  const dice = new Dice(seed, index);
  const north = fillHand(dice, NO_CARDS, PACK);
  const afterNorth = without(PACK, north);
  const east = fillHand(dice, NO_CARDS, afterNorth);
  const afterEast = without(afterNorth, east);
  const south = fillHand(dice, NO_CARDS, afterEast);
  return { N: handOf(north), E: handOf(east), S: handOf(south), W: handOf(without(afterEast, south)) };
};
