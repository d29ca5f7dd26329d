// Limits on competing that hold whatever the count of tricks says: the count trusts an auction that is mostly guesswork.
import * as b from "@bidbox/core";
import { isPenalised } from "./doubles.ts";
import { MARGINS } from "./margins.ts";
import type { Stance } from "./stance.ts";

/** Whether the player's latest bid was a raise made to obstruct: of a preempt, or a jump on a weak hand. */
export const hasObstructed = ({ me, partner, us, forced }: b.Situation): boolean => {
  const raise = me.actions.at(-1);
  const suit = b.suitOf(raise?.call);
  if (!raise || suit === undefined || forced || us.invited || us.ownsHand || raise.terms.artificial) return false;
  const latest = partner.actions.at(-1);
  if (!latest || latest.turn > raise.turn || !partner.suits.includes(suit) || raise.terms.invites) return false;
  return (
    latest.terms.kind === "preempt" || (b.levelsJumped(raise) > 0 && me.shown.expected().hcp < MARGINS.raise.weakHcp)
  );
};

/** Hands with which the side expects so many trumps. */
const trumpsInAll = ({ outlook }: b.Situation, suit: b.Suit, total: number): b.Constraint => {
  let own = 2;
  while (own < 9 && outlook().fit(suit, own).cards < total) own++;
  return b.length(suit, own);
};

/** Partner's penalty double stands, unless the hand has few of their trumps and a long suit or fit. Over a game, that must be news. */
const toPull = (situation: b.Situation, suit: b.Suit, theirs: b.Suit | undefined): b.Constraint => {
  const { me, partner, highBid } = situation;
  const unshown = b.length(suit, Math.round(me.shown.expected().lengths[suit]) + (me.suits.includes(suit) ? 1 : 0));
  const long = partner.suits.includes(suit) ? trumpsInAll(situation, suit, MARGINS.trumps.toOutbid) : b.length(suit, 6);
  if (theirs === undefined) return b.or(long, b.and(b.length(suit, 5), b.hcp(0, 5)));
  if (b.levelOf(b.cheapest(situation, suit)) >= 5 && !situation.us.suits.includes(suit)) {
    const secondSuit = b.or(...b.suitsExcept(suit).map((other) => b.length(other, 5)));
    return b.or(b.length(suit, 7), b.and(long, secondSuit));
  }
  const isCheap = b.levelOf(highBid) <= 2 || b.cheapest(situation, suit) <= b.bid(4, b.Spades);
  const short = b.length(theirs, 0, isCheap ? 2 : 1);
  return b.or(
    b.and(long, b.isGame(highBid) ? unshown : b.anyHand, short),
    b.length(suit, me.suits.includes(suit) ? 8 : 7),
  );
};

/** The five level belongs to the opponents, unless we have shape, and the trumps to sacrifice or the values to make. */
const forFiveLevel = (situation: b.Situation, suit: b.Suit, theirs: b.Suit): b.Constraint => {
  const { fiveLevel, fiveOverFive } = MARGINS.trumps;
  const total = b.levelOf(situation.highBid) >= 5 ? fiveOverFive : fiveLevel;
  return b.or(
    b.and(trumpsInAll(situation, suit, total), b.unbalanced),
    b.and(trumpsInAll(situation, suit, total - 1), b.length(theirs, 0, 1)),
    b.length(suit, 7),
    b.and(b.unbalanced, situation.outlook().reaches(suit, b.pointsForTricks(suit, 11))),
  );
};

/** A sacrifice needs four-card support that is news to partner, or nine trumps and shape: more of it when vulnerable. */
const forFourLevel = (situation: b.Situation, suit: b.Suit): b.Constraint => {
  const { toOutbid, fiveLevel } = MARGINS.trumps;
  return b.or(
    b.gameValues(situation, suit, -MARGINS.shortfall.usual),
    b.and(trumpsInAll(situation, suit, toOutbid), situation.us.vulnerable ? b.unbalanced : b.not(b.flat)),
    situation.us.vulnerable ? b.noHand : trumpsInAll(situation, suit, fiveLevel),
    b.length(suit, situation.me.suits.includes(suit) ? 6 : 4),
  );
};

/** The hands that may outbid the opponents with a call. */
export const disciplined = ({ situation, partnerActed }: Stance, call: b.Call): b.Constraint => {
  const { ourContract, highBid, balancing, us, them, me, partner, outlook } = situation;
  const [suit, theirs] = [b.suitOf(call), b.suitOf(highBid)];
  if (ourContract) return b.anyHand;
  if (suit === undefined) return isPenalised(situation) ? b.noHand : b.anyHand;
  if (isPenalised(situation)) return toPull(situation, suit, theirs);
  if (b.levelOf(call) >= 5 && theirs !== undefined && us.suits.includes(suit) && !situation.forced)
    return forFiveLevel(situation, suit, theirs);
  if (b.isGame(highBid) && b.levelOf(call) === 4 && partner.suits.includes(suit)) return forFourLevel(situation, suit);
  const isAlone = !partnerActed && me.actions.length === 0;
  if (isAlone && b.levelOf(call) >= 5) return b.length(suit, 7);
  // Between two opponents who are strong or have no fit, five cards are too few to come in alone at the three level.
  const isExposed = them.force === "game" || (!balancing && them.agreedSuit === undefined && them.suits.length > 1);
  if (isAlone && isExposed && b.levelOf(call) >= 3) return b.length(suit, 6);
  if (partner.suits.includes(suit) && !me.suits.includes(suit))
    return b.or(b.length(suit, Math.min(3, outlook().lengthForFit(suit))), b.hcp(MARGINS.raise.doubletonHcp));
  return b.anyHand;
};
