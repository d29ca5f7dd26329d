// What common sense says of a pass, whatever the rules say that it shows.
import { contains, Double, displayCall, isBid, isGame, levelOf, strainOf, suitOf } from "@bidbox/core";
import type { Turn } from "../turn.ts";
import { LEEWAY, TRUMPS } from "./margins.ts";
import { isNearGame, isNearSlam, spareTricks, trumpsIn } from "./values.ts";
import { type Sense, sound, unsound } from "./verdict.ts";

const PENALTY_PASS = { trumps: 5, hcp: 7 };

/** Why a player may pass although partner expects another bid, if there is a reason. */
export const excuseForPassing = (turn: Turn): string | undefined => {
  const { hand, situation } = turn;
  const { me, partner, highBid, ourContract } = situation;
  const suit = suitOf(highBid);
  if (!ourContract && partner.last?.call === Double && suit !== undefined)
    return hand.lengths[suit] >= PENALTY_PASS.trumps && hand.hcp >= PENALTY_PASS.hcp
      ? "plays for penalties"
      : undefined;
  const isPlayable = !ourContract || suit === undefined || trumpsIn(turn, suit) >= TRUMPS.playable;
  // The fault was in the earlier call, and is not charged twice.
  const hasOverbid = !contains(me.shown.hands(), hand) && hand.hcp < me.shown.promised().hcp[0];
  if (hasOverbid && isPlayable) return "stops, since your earlier bidding showed more than you have";
  // Nobody has agreed that a call forces if it is only read so.
  const isAssumed = ["router", "judgement"].includes(partner.last?.convention ?? "") && situation.us.force !== "game";
  return isAssumed && isPlayable && !isNearGame(turn, 0) ? "takes partner's call as not forcing" : undefined;
};

/** A pass must not strand partner's artificial bid, nor give up a game or slam that is plainly there. */
export const senseOfPass = (turn: Turn): Sense => {
  const { situation, best } = turn;
  const { partner, highBid, ourContract } = situation;
  const suit = suitOf(highBid);
  const isArtificial = partner.last?.call === highBid && partner.last.terms.artificial;
  if (isArtificial && suit !== undefined && trumpsIn(turn, suit) < TRUMPS.fit && situation.interference === undefined)
    return unsound(`leaves partner to play ${displayCall(highBid)}, which was no offer to play there`);
  if (!isBid(best.call) || best.alert || !isGame(best.call))
    return sound(ourContract ? "is the cautious choice" : "stays out");
  const strain = [strainOf(best.call)];
  if (ourContract && levelOf(best.call) >= 6 && levelOf(highBid) < 6 && isNearSlam(turn, -LEEWAY.caution, strain))
    return unsound("stops short of a slam for which your side has the values");
  const isMissed = !isGame(highBid) && isNearGame(turn, -LEEWAY.caution, strain) && spareTricks(turn, best.call) > 0;
  return isMissed
    ? unsound("stops short of a game for which your side has the values")
    : sound("is the cautious choice");
};
