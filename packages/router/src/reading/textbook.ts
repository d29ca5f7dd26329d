// What any player would have for a natural bid, whatever the system. It is the reading to fall back on when the
// system has no hand for the bid, or only freaks.
import {
  and,
  anyHand,
  type Call,
  type Constraint,
  Double,
  type Expectation,
  hasBidNotrump,
  hcp,
  isGame,
  length,
  levelOf,
  levelsJumped,
  type Reading,
  type Situation,
  type Suit,
  suitOf,
} from "@bidbox/core";
import { fewestHcp, PACK_HCP } from "@bidbox/core/internal";

/** The hands for a natural bid. */
export interface Textbook {
  /** What nobody would make the bid without. */
  readonly least: Constraint;
  /** What a player would expect, and then less and less, for a hand whose earlier calls rule that out. */
  readonly expected: readonly Constraint[];
  /** The most high-card points that the other three hands leave. */
  readonly room: number;
}

/** The fewest HCP that a side holds for a bid, and the most with which it stops there. */
const SIDE_HCP = {
  notrump: { invitation: 22, game: 24, slam: 30, grand: 34 },
  suit: { invitation: 21, game: 22, slam: 26, grand: 30 },
  /** In a contest, shape stands in for this many. */
  contested: 4,
  most: { partscore: 24, invitation: 26, game: 31, slamInvitation: 33 },
};
const PREEMPT = { hcp: [5, 15], cards: 7 } as const;
/** The fewest HCP of a hand with more than a minimum opening. */
const EXTRAS = 14;
/** A range is never narrower than this. */
const LEAST_WIDTH = 3;

/** A leap to game in a suit over their opening, facing a silent partner. Nobody preempts against a preempt. */
export const isPreemptiveLeap = ({ opening, me, partner }: Situation, call: Call, jumped: number): boolean =>
  opening !== undefined &&
  opening.terms.kind !== "preempt" &&
  me.actions.length + partner.actions.length === 0 &&
  suitOf(call) !== undefined &&
  isGame(call) &&
  levelOf(call) < 6 &&
  jumped > 0;

const usualLength = ({ lengths }: Expectation, suit: Suit): number => Math.floor(lengths[suit] + 0.25);

/** A return from partner's game or slam to a suit that the side has bid. It chooses the strain, and shows no more strength. */
const isRetreat = ({ us, ourContract, highBid }: Situation, reading: Reading): boolean => {
  const suit = suitOf(reading.call);
  const isReturn = suit !== undefined && us.suits.includes(suit) && suit !== suitOf(highBid);
  return ourContract && isReturn && isGame(highBid) && levelsJumped(reading) === 0;
};

/** The length that is expected of a bid in a suit, and the least that it can be. */
const lengthsFor = (situation: Situation, reading: Reading, suit: Suit): readonly [number, number] => {
  const { me, partner, forced } = situation;
  const isJump = levelsJumped(reading) > 0;
  const isFree = isJump || !(forced || isRetreat(situation, reading));
  if (partner.suits.includes(suit)) {
    const forFit = (isFree ? 8 : 7) - usualLength(partner.shown.expected(), suit);
    return [Math.max(1, Math.min(4, forFit)), forFit > 2 ? 2 : 0];
  }
  if (me.suits.includes(suit)) return [isFree || usualLength(me.shown.expected(), suit) >= 5 ? 6 : 5, 4];
  const isBalanced = me.suits.length === 0 && hasBidNotrump(me);
  // A balanced hand has no suit to insist on at such a level: it is answering what it took partner's call to ask.
  if (isBalanced && levelOf(reading.call) >= 4) return [2, 2];
  if (!isFree) return [4, 3];
  if (isBalanced || me.suits.length > 0) return [isJump && isGame(reading.call) ? 5 : 4, 4];
  return [isJump && !partner.actions.some(({ call }) => call === Double) ? 6 : 5, 4];
};

const invitesSlam = ({ call, terms }: Reading): boolean =>
  terms.invites === true && suitOf(call) === undefined && levelOf(call) >= 4;

const leastForSide = (situation: Situation, reading: Reading): number => {
  const { call, terms } = reading;
  const suit = suitOf(call);
  const isObliged = situation.forced && levelsJumped(reading) === 0 && !situation.us.invited;
  if (isObliged || isRetreat(situation, reading)) return 0;
  const { invitation, game, slam, grand } = suit === undefined ? SIDE_HCP.notrump : SIDE_HCP.suit;
  const forShape = suit !== undefined && !situation.ourContract ? SIDE_HCP.contested : 0;
  if (invitesSlam(reading)) return slam + 1;
  if (levelOf(call) >= 6) return (levelOf(call) === 6 ? slam : grand) - forShape;
  if (isGame(call) || terms.forces === "game") return game - forShape;
  return terms.invites || terms.forces ? invitation - forShape : 0;
};

/** Whether a partscore bid shows extras: a jump over a preempt, or opener's jump or unforced new suit at the three level. */
const showsExtras = ({ opening, opener, role, us, forced }: Situation, reading: Reading): boolean => {
  const suit = suitOf(reading.call);
  const isJump = levelsJumped(reading) > 0;
  if (opening?.terms.kind === "preempt") return isJump && role === "overcaller";
  const isHighNewSuit = suit !== undefined && !us.suits.includes(suit) && levelOf(reading.call) >= 3 && !forced;
  return opener === "me" && !isGame(reading.call) && (isJump || isHighNewSuit);
};

const mostForSide = ({ us }: Situation, reading: Reading): number => {
  const { call, terms } = reading;
  if (invitesSlam(reading)) return SIDE_HCP.most.slamInvitation;
  if (isGame(call)) return levelOf(call) < 6 ? SIDE_HCP.most.game : PACK_HCP;
  if (terms.forces || us.force === "game") return PACK_HCP;
  if (levelOf(call) === 4) return SIDE_HCP.most.game;
  return terms.invites || levelsJumped(reading) > 0 ? SIDE_HCP.most.invitation : SIDE_HCP.most.partscore;
};

const strengthFor = (situation: Situation, reading: Reading, room: number): Constraint => {
  const own = situation.me.shown.expected();
  const facing = situation.partner.shown.expected().hcp;
  const top = Math.min(room, own.hcp + 2 * Math.sqrt(own.hcpVariance) + 1);
  const hasExtras = showsExtras(situation, reading);
  const needed = Math.max(leastForSide(situation, reading) - facing, hasExtras ? EXTRAS : 0);
  const low = Math.max(0, Math.min(needed, top - LEAST_WIDTH));
  // An invitation is limited by partner's hand, whatever the player might have had until now.
  const most = Math.max(mostForSide(situation, reading) - facing, reading.terms.invites ? 0 : own.hcp);
  const high = hasExtras ? room : Math.max(most, low + LEAST_WIDTH);
  return hcp(Math.round(low), Math.round(Math.min(high, Math.max(room, low + LEAST_WIDTH))));
};

export const textbookFor = (situation: Situation, reading: Reading): Textbook => {
  const { lho, partner, rho } = situation;
  const room = [lho, partner, rho].reduce((left, { shown }) => left - fewestHcp(shown.expected()), PACK_HCP);
  const suit = suitOf(reading.call);
  const strength = strengthFor(situation, reading, room);
  if (suit === undefined) return { least: anyHand, expected: [strength, anyHand], room };
  const [usual, fewest] = lengthsFor(situation, reading, suit);
  const [shape, least] = [length(suit, usual), length(suit, fewest)];
  const best = isPreemptiveLeap(situation, reading.call, levelsJumped(reading))
    ? and(length(suit, PREEMPT.cards), hcp(...PREEMPT.hcp))
    : and(shape, strength);
  return { least, expected: [best, shape, length(suit, Math.max(fewest, usual - 1)), least], room };
};
