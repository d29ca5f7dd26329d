import { bid, type Call, Double, isGame, isNotrump, levelOf, Pass, suitOf } from "../bridge/call.ts";
import { bySuit, isMajor, Notrump, Spades, type Suit, suitsExcept } from "../bridge/suit.ts";
import { Priority, provided, type Rule, rule, type Terms } from "../plugin/rule.ts";
import type { Player, Situation } from "../plugin/situation.ts";
import type { Constraint } from "../sets/clause.ts";
import { and, anyHand, noHand, or } from "../sets/constraint.ts";
import { aces, feature, honours, kings } from "../sets/honours.ts";
import { hcp, length } from "../sets/measures.ts";
import { cheapest, hasBidNotrump, rhoBid } from "./auction-queries.ts";
import { slamValues } from "./targets.ts";

/** Whether partner's latest call asked about a topic. */
export const wasAsked = (situation: Situation, topic: string): boolean => situation.us.pendingAsk?.topic === topic;

/** Whether the player's own latest call did, so that partner has just had the chance to answer. */
export const didAsk = (situation: Situation, topic: string): boolean => situation.me.last?.terms.asks?.topic === topic;

/** The call that gives an answer by steps, counting from 0. Over an enemy bid, double and pass are the first two. */
export const step = (situation: Situation, place: number): Call => {
  if (!rhoBid(situation)) return situation.highBid + place + 1;
  return place === 0 ? Double : place === 1 ? Pass : situation.highBid + place - 1;
};

/** The four answers, by steps, to a question about aces or kings. The first stands for none or all. */
export const countingAnswers = (situation: Situation, rank: "ace" | "king"): readonly Rule[] =>
  [`No ${rank}, or all four`, `One ${rank}`, `Two ${rank}s`, `Three ${rank}s`].map((says, count) => {
    const counts = count === 0 ? [0, 4] : [count];
    const call = step(situation, count);
    // The asker may pass an answer that happens to name a contract for the side, and no other.
    const suit = suitOf(call);
    const forces = suit !== undefined && !situation.us.suits.includes(suit) ? "round" : undefined;
    const terms: Terms = { answers: true, artificial: true, priority: Priority.answer, counts, forces };
    return rule(`${rank}s-${count}`, call, (rank === "ace" ? aces : kings)(...counts), says, terms);
  });

/** The numbers that partner's latest call stood for, lowest first; just zero if it was no such answer. */
export const countsShown = ({ partner }: Situation): readonly number[] => partner.last?.terms.counts ?? [0];

/** The call that settles on a contract: Pass if the side has bid it already. */
export const settleIn = (situation: Situation, contract: Call): Call =>
  situation.ourContract && contract === situation.highBid ? Pass : contract;

/** Whether 4NT would ask a question: it would not raise partner's notrump. */
export const isAskFree = ({ us, me, partner, highBid, ourContract }: Situation): boolean => {
  const latest = partner.actions.at(-1);
  if (latest === undefined || highBid >= bid(4, Notrump)) return false;
  // Straight after Stayman or a transfer, it still raises the notrump opening.
  if (us.notrumpBase && us.agreedSuit === undefined && ourContract && latest.terms.answers && me.actions.length === 1)
    return false;
  if (us.suits.length === 0) return ourContract && us.notrumpBase === undefined && !hasBidNotrump(partner);
  return isMajor(us.agreedSuit) || !isNotrump(latest.call) || latest.terms.artificial === true;
};

/** Whether it would, the side has a suit, and the player has not had a last word. */
export const mayAskAboutSlam = (situation: Situation): boolean =>
  isAskFree(situation) &&
  situation.us.suits.length > 0 &&
  !situation.me.actions.some(
    ({ call, terms }) =>
      terms.kind === "preempt" ||
      terms.signsOff ||
      (situation.us.signedOff && (terms.notrumpBase || (call === bid(3, Notrump) && !terms.artificial))),
  );

/** The HCP that the two hands need for a slam that rests on shape: with trumps agreed, and with a fit only inferred. */
const SLAM_HCP = { agreed: 24, inferred: 26 };

/** Hands whose slam in a suit does not rest on partner's having more length, or better trumps, than a bid promises. */
export const soundForSlam = (situation: Situation, trumps: Suit): Constraint => {
  const { us, me, partner } = situation;
  const isAgreed = us.agreedSuit === trumps;
  const highCards = hcp(Math.round(SLAM_HCP[isAgreed ? "agreed" : "inferred"] - partner.shown.expected().hcp));
  const isPreempted = partner.actions.some(({ terms }) => terms.kind === "preempt");
  if (isAgreed || isPreempted || me.suits.includes(trumps)) return highCards;
  // With a forcing raise to be had, poor trumps are shown first.
  const mayRaise = us.force === "game" && !isGame(cheapest(situation, trumps));
  return and(highCards, length(trumps, 2), mayRaise ? honours(trumps, 1, 3) : anyHand);
};

/** The points beyond slam values with which opener cannot risk a pass from a weak responder. */
const BEYOND_A_RAISE = 1;

/** Opener's hands that are too strong for any raise of partner's response, which might be passed. */
const tooStrongToRaise = (situation: Situation): Constraint => {
  const { partner, us, role } = situation;
  const [trumps] = partner.suits;
  if (role !== "opener" || partner.last?.terms.kind !== "response" || !isMajor(trumps) || us.force === "game")
    return noHand;
  return and(
    length(trumps, 4),
    slamValues(situation, trumps, BEYOND_A_RAISE),
    controlled(...suitsExcept(trumps)),
    aces(2, 3, 4),
  );
};

/** The expected length from which a suit is taken to have five cards. */
const FIVE_CARDS = 4.8;

/** Whether a game bid in another of the side's suits offers to play there, and so shows no control for the trumps. */
export const offersAnotherGame = (situation: Situation, call: Call, trumps = situation.us.agreedSuit): boolean => {
  const { us, me, partner } = situation;
  const suit = suitOf(call);
  if (suit === undefined || trumps === undefined || !isGame(call) || !us.suits.includes(suit)) return false;
  // Partner alone chose the trumps.
  if (me.suits.includes(suit) && !me.suits.includes(trumps) && me.shown.expected().lengths[trumps] < 3) return true;
  if (!isMajor(suit) || levelOf(call) > 4) return false;
  if (suitOf(partner.last?.call) === suit && !partner.last?.terms.artificial) return true;
  const isLong = ({ suits, shown }: Player): boolean =>
    suits.includes(suit) && shown.expected().lengths[suit] >= FIVE_CARDS;
  if (isMajor(trumps)) return suit > trumps && isLong(partner);
  return isLong(me) || isLong(partner) || (me.suits.includes(suit) && partner.suits.includes(suit));
};

const GUARDS = bySuit((suit) => or(length(suit, 0, 1), feature(suit)));

/** Hands that cannot lose the first two tricks in any of some suits, at a trump contract. */
export const controlled = (...suits: readonly Suit[]): Constraint => and(...suits.map((suit) => GUARDS[suit]));

/** How many HCP below partner a hand may be, and still take charge before trumps are set. */
const JUNIOR = 4;

/**
 * Hands that may ask for aces or bid a slam now. While a forcing auction is still low, the others should hear more
 * first: the weaker hand, and one with two quick losers in a suit that the side has not bid.
 */
export const mayTakeCharge = (situation: Situation): Constraint => {
  const { us, me, partner, highBid, interference, ourContract } = situation;
  if (me.actions.length === 0 && partner.last?.terms.kind === "opening" && levelOf(partner.last.call) === 1)
    return interference === undefined ? noHand : hcp(18);
  if (!ourContract || us.force === undefined || highBid >= bid(3, Spades) || isMajor(us.agreedSuit)) return anyHand;
  return and(
    us.agreedSuit === undefined ? hcp(Math.max(0, Math.round(partner.shown.expected().hcp) - JUNIOR)) : anyHand,
    hasBidNotrump(partner) ? anyHand : controlled(...suitsExcept(...us.suits)),
  );
};

/** A question about slam, and the same ahead of the natural raises for a hand that is too strong for them. */
export const aheadOfRaises = (situation: Situation, ask: Rule): readonly Rule[] => {
  const tooStrong = tooStrongToRaise(situation);
  if (tooStrong === noHand) return [ask];
  const when = and(tooStrong, ask.terms.when ?? anyHand);
  return [{ ...ask, terms: { ...ask.terms, when, priority: Priority.secondChoice } }, ask];
};

const ESCAPE = "five-notrump";

/** For an asker who cannot stop in trumps: five of a suit that the side has not bid tells partner to bid 5NT. */
export const notrumpEscapes = ({ us }: Situation, shows: Constraint): readonly Rule[] =>
  suitsExcept(...us.suits).map((suit) =>
    rule("escape", bid(5, suit), shows, "No slam: tells partner to bid 5NT, to play", {
      answers: true,
      artificial: true,
      forces: "round",
      asks: { topic: ESCAPE },
      priority: Priority.answer,
    }),
  );

/** The 5NT that partner has asked for, if partner has. */
export const escapeReplies = (situation: Situation): readonly Rule[] =>
  provided(
    wasAsked(situation, ESCAPE),
    rule("escaped", bid(5, Notrump), anyHand, "As told, to play", {
      answers: true,
      signsOff: true,
      priority: Priority.answer,
    }),
  );
