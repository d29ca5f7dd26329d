// Whether a bid names a strain that the hand has reason to name.
import {
  controlled,
  enemyStopped,
  enemySuits,
  isGame,
  levelOf,
  Notrump,
  nextBid,
  SUITS,
  type Suit,
  strainName,
  suitOf,
} from "@bidbox/core";
import type { Turn } from "../turn.ts";
import { cardsIn, spelled } from "../words.ts";
import { TRUMPS } from "./margins.ts";
import { isNearGame, trumpsIn } from "./values.ts";

/** Whether the side has found a fit, so that a bid in another suit is a try and no offer to play. */
export const isSideSuit = (turn: Turn, suit: Suit): boolean => {
  const { us, partner } = turn.situation;
  const fits = us.suits.filter(
    (each) => each === us.agreedSuit || (partner.suits.includes(each) && trumpsIn(turn, each) >= TRUMPS.fit),
  );
  const { call, forcing } = turn.made;
  return fits.length > 0 && !fits.includes(suit) && forcing && call === nextBid(turn.situation.highBid, suit);
};

const againstSuit = (turn: Turn, suit: Suit): string | undefined => {
  const { hand, situation, made } = turn;
  const cards = hand.lengths[suit];
  const trumps = trumpsIn(turn, suit);
  const held = cards === 0 ? "none" : `only ${spelled(cards)}`;
  if (isSideSuit(turn, suit))
    return cards >= 3 || controlled(suit).test(hand)
      ? undefined
      : `points to ${strainName(suit)}, where you have nothing`;
  if (enemySuits(situation).includes(suit) && cards < 5 && trumps < TRUMPS.fit) return "offers to play in their suit";
  const isNew = !situation.us.suits.includes(suit);
  // Four cards are a suit while the bidding is low or partner is sure to bid again.
  const isExploring = made.forcing || situation.forced || levelOf(made.call) <= (situation.ourContract ? 2 : 1);
  const cheaply = isNew ? (isExploring ? 4 : 5) : situation.forced || made.forcing ? 5 : 6;
  const isLong = cards >= (made.call === nextBid(situation.highBid, suit) ? cheaply : isGame(made.call) ? 6 : 5);
  const least = !situation.partner.suits.includes(suit) ? TRUMPS.playable + 0.5 : TRUMPS.playable;
  return isLong || trumps >= least ? undefined : `offers to play in ${strainName(suit)}, and you have ${held}`;
};

const againstNotrump = (turn: Turn): string | undefined => {
  const { hand, situation } = turn;
  const { partner, us, forced } = situation;
  if (!enemyStopped(situation).test(hand) && !(forced && !isNearGame(turn, 0, [Notrump])))
    return "promises a stopper in their suit, and you have none";
  const missing = SUITS.find((suit) => hand.lengths[suit] === 0 && !partner.suits.includes(suit));
  return missing !== undefined && !us.notrumpBase ? `is a risk with ${cardsIn(hand, missing)}` : undefined;
};

/** What is wrong with the strain of a natural bid, if anything. */
export const againstStrain = (turn: Turn): string | undefined => {
  const suit = suitOf(turn.made.call);
  return suit === undefined ? againstNotrump(turn) : againstSuit(turn, suit);
};
