// A double or redouble that no agreement covers.
import { displayCall, honours, isGame, levelOf, Redouble, strainOf, suitOf } from "@bidbox/core";
import type { Turn } from "../turn.ts";
import { spareTricks } from "./values.ts";
import { type Sense, sound, unsound } from "./verdict.ts";

/** The side's HCP with which it may own the deal, and the player's own for a double that asks partner to bid. */
const VALUES = { side: 21, takeout: 8 };
/** The tricks by which their contract should be failing, with the balance of strength and without. */
const UNDERTRICKS = { ours: 0.4, theirs: 1.25 };

export const senseOfDouble = (turn: Turn): Sense => {
  const { hand, situation, made } = turn;
  const { highBid, history, outlook } = situation;
  const isLow = !isGame(highBid) && levelOf(highBid) <= 3;
  const ownsDeal = outlook().combinedHcp(hand.hcp) >= VALUES.side;
  if (made.call === Redouble) {
    if (isLow && ownsDeal && hand.hcp > VALUES.takeout) return sound("shows that the deal is yours");
    return spareTricks(turn, highBid) >= 1
      ? sound("backs a contract that should make")
      : unsound("raises the stakes, and your side may well go down");
  }
  const suit = suitOf(highBid);
  if (suit !== undefined && !(isLow && ownsDeal) && history.findLast(({ call }) => call === highBid)?.terms.artificial)
    return honours(suit, hand.lengths[suit] >= 5 ? 1 : 2, 3).test(hand) && hand.lengths[suit] >= 3
      ? sound("asks for the lead of a good suit")
      : unsound(`of ${displayCall(highBid)} asks partner to lead that suit, and yours is too poor`);
  const down = levelOf(highBid) + 6 - outlook().theirTricks(hand, strainOf(highBid));
  if (!made.forcing && down >= (ownsDeal || levelOf(highBid) > 4 ? UNDERTRICKS.ours : UNDERTRICKS.theirs))
    return sound("expects to beat their contract");
  const isShort = suit !== undefined && hand.lengths[suit] <= 2;
  const hasExtras = hand.hcp >= Math.max(VALUES.takeout, situation.me.shown.expected().hcp);
  if (isLow && suit !== undefined && hasExtras && (isShort || ownsDeal))
    return sound("shows values, and leaves the choice to partner");
  return unsound(
    made.forcing
      ? "asks partner to bid, which needs more strength or a shortage in their suit"
      : `is for penalties, and you cannot count on beating ${displayCall(highBid)}`,
  );
};
