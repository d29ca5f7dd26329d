import { gameIn, levelOf } from "../bridge/call.ts";
import { Notrump, type Strain } from "../bridge/suit.ts";
import type { Situation } from "../plugin/situation.ts";
import type { Constraint } from "../sets/constraint.ts";
import { pointsForTricks } from "./value.ts";

/** At IMPs a game is worth bidding on less than an even chance, the more so when vulnerable. */
const GAME_DISCOUNT = { vulnerable: 0.5, notVulnerable: 0.1 };
/** A grand slam risks a small one, so it needs better than an even chance. */
const GRAND_PREMIUM = 1.5;

/** Hands with which the side expects enough for game in a strain, with `extra` points to spare. */
export const gameValues = (situation: Situation, strain: Strain, extra = 0): Constraint => {
  const discount = situation.us.vulnerable ? GAME_DISCOUNT.vulnerable : GAME_DISCOUNT.notVulnerable;
  return situation.outlook().reaches(strain, pointsForTricks(strain, levelOf(gameIn(strain)) + 6) - discount + extra);
};

/** Hands with which the side expects enough for a small slam, with `extra` points to spare. */
export const slamValues = (situation: Situation, strain: Strain, extra = 0): Constraint =>
  situation.outlook().reaches(strain, pointsForTricks(strain, 12) + extra);

/** Hands with which the side expects enough for a grand slam, with `extra` points to spare. */
export const grandSlamValues = (situation: Situation, strain: Strain, extra = 0): Constraint =>
  situation.outlook().reaches(strain, pointsForTricks(strain, 13) + GRAND_PREMIUM + extra);

/** How far either side of game values a hand should invite rather than decide: more, the wider partner's range. */
export const invitationMargin = (situation: Situation, strain: Strain): number =>
  Math.min(strain === Notrump ? 1.1 : 1.5, 0.65 * situation.partner.shown.expected().spread(strain));
