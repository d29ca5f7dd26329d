import * as b from "@bidbox/core";
import { MARGINS } from "./margins.ts";

/**
 * What is left for the player to decide: whether to accept an invitation to 6NT, whether to raise partner's slam, only
 * which game to play, only whether to outbid them, or everything.
 */
type Scope = "quantitative" | "seventh" | "strain" | "contest" | "everything" | "nothing";

/** Where the player stands in the partnership: the facts that every part of judgement starts from. */
export interface Stance {
  readonly situation: b.Situation;
  readonly scope: Scope;
  /** The most HCP that the side may hold: unbounded under a force, and 0 unless the scope is everything. */
  readonly hcpAtBest: number;
  /** The suits that we might still choose as trumps, highest first. */
  readonly suits: readonly b.Suit[];
  /** Hands with which the side guards the opponents' suits. */
  readonly guarded: b.Constraint;
  /** Whether our side has bid game or slam, to play. */
  readonly inGame: boolean;
  readonly gameForced: boolean;
  readonly partnerActed: boolean;
  /** Whether partner knows the hand's strength within a few points, and so is captain. */
  readonly limited: boolean;
  /** Whether the hand has preempted, and so has said its piece. */
  readonly preempted: boolean;
}

export const QUANTITATIVE = "quantitative";

export const SHAPELY = b.not(b.semiBalanced);

export const bitsOf = (suits: readonly b.Suit[]): number => {
  let bits = 0;
  for (let place = 0; place < suits.length; place++) bits |= 1 << (suits[place] as b.Suit);
  return bits;
};

const isPreempt = ({ terms }: b.Reading): boolean => terms.kind === "preempt";

/** Every set of suits, highest first, by its bits. */
export const SUBSETS = Array.from({ length: 16 }, (_, bits) => b.SUITS_DOWN.filter((suit) => bits & (1 << suit)));

const trumpChoices = (situation: b.Situation): readonly b.Suit[] => {
  const { agreedSuit } = situation.us;
  const bits = b.isMajor(agreedSuit) ? 1 << agreedSuit : 15 - bitsOf(b.enemySuits(situation));
  return SUBSETS[bits] ?? [];
};

const scopeOf = (situation: b.Situation, inGame: boolean, limited: boolean, preempted: boolean): Scope => {
  const { us, partner, ourContract, risk, highBid, forced } = situation;
  if (ourContract && b.wasAsked(situation, QUANTITATIVE)) return "quantitative";
  if (forced) return "everything";
  if (ourContract && b.levelOf(highBid) >= 6) return "seventh";
  // Partner asked, and will have another turn.
  if (ourContract && risk !== "" && limited && us.pendingAsk) return "nothing";
  // A hand that has told its story leaves the decision to partner, except to choose between games.
  if (ourContract && risk === "" && !us.invited && (preempted || (limited && us.signedOff)))
    return preempted ? "nothing" : "strain";
  const isPenalised = !ourContract && risk !== "" && partner.last?.terms.kind === "penalty";
  return !inGame && ((preempted && !us.invited) || isPenalised) ? "contest" : "everything";
};

const hcpAtBest = ({ me, us, forced, outlook }: b.Situation): number => {
  if (forced || us.force === "game") return Infinity;
  const { hcp, hcpVariance } = me.shown.expected();
  return outlook().combinedHcp(hcp + MARGINS.inView.deviations * Math.sqrt(hcpVariance));
};

export const stanceIn = (situation: b.Situation): Stance => {
  const { me, partner, us, ourContract, highBid, forced } = situation;
  const inGame = ourContract && b.isGame(highBid) && !forced;
  const limited = me.shown.expected().hcpVariance <= MARGINS.shown.limitedVariance;
  const preempted = me.actions.some(isPreempt);
  const scope = scopeOf(situation, inGame, limited, preempted);
  return {
    situation,
    scope,
    hcpAtBest: scope === "everything" ? hcpAtBest(situation) : 0,
    suits: trumpChoices(situation),
    guarded: b.enemyStopped(situation),
    inGame,
    gameForced: us.force === "game",
    partnerActed: partner.actions.length > 0,
    limited,
    preempted,
  };
};

/** The bid that would invite game in a strain, if there is room for one that could not be mistaken for competing. */
export const invitationIn = ({ situation, gameForced, partnerActed }: Stance, strain: b.Strain): b.Call | undefined => {
  const { us, ourContract, highBid, risk, partner } = situation;
  const call = b.bid(strain === b.Notrump ? 2 : 3, strain);
  if (gameForced || !partnerActed || us.invited || call <= highBid || (ourContract && risk !== "")) return undefined;
  if (situation.me.actions.at(-1)?.terms.invites || (partner.last?.terms.signsOff && b.levelOf(highBid) > 2))
    return undefined;
  if (strain === b.Notrump || call > b.cheapest(situation, strain)) return call;
  if (!ourContract) return undefined;
  // At the three level, a raise invites; so does a limited auction's return to a suit when we could have passed.
  return b.strainOf(highBid) === strain ||
    (situation.forced &&
      situation.partner.last?.terms.kind === "rebid" &&
      b.levelOf(situation.me.actions[0]?.call ?? highBid) > 1)
    ? call
    : undefined;
};

/** Whether a bid only takes the side out of a contract that partner's bid, or a force, has left it in. */
export const isRetreat = (situation: b.Situation, call: b.Call): boolean => {
  const { ourContract, forced, highBid } = situation;
  const isCheapest = call === b.cheapest(situation, b.strainOf(call));
  return (
    ourContract &&
    isCheapest &&
    (b.levelOf(highBid) >= 6 ? b.strainOf(call) !== b.strainOf(highBid) : forced && !b.isNotrump(highBid))
  );
};

/** Whether a suit can still be bid below 3NT. */
export const isLow = ({ situation }: Stance, suit: b.Suit): boolean =>
  b.cheapest(situation, suit) < b.bid(3, b.Notrump);

/** Whether a new suit at the cheapest level would be forcing. */
export const newSuitForces = ({ situation, gameForced, limited, partnerActed }: Stance, suit: b.Suit): boolean => {
  const { role, me, partner, ourContract, risk } = situation;
  if (gameForced) return true;
  if (limited || !partnerActed || me.passedHand || (ourContract && risk !== "")) return false;
  const level = b.levelOf(b.cheapest(situation, suit));
  if (role === "responder" && me.actions.length > 0)
    return level >= 3 || (ourContract && !b.isNotrump(partner.last?.call));
  return ourContract && (b.isMinor(situation.us.agreedSuit) || (role === "opener" && level >= 3));
};

/** The fewest cards with which a suit is playable, on seven trumps if need be. */
export const lengthToPlay = ({ outlook }: b.Situation, suit: b.Suit): number => {
  let own = 0;
  while (own < 7 && outlook().fit(suit, own).seven < MARGINS.fitChance.playable) own++;
  return own;
};

/** Hands with a likely fit in a suit, and for a major no better one in the other. */
export const bestFitIn = ({ situation, suits }: Stance, suit: b.Suit): b.Constraint => {
  const other = b.sibling(suit);
  const fit = b.fitIn(situation, suit);
  if (!b.isMajor(suit) || !suits.includes(other)) return fit;
  const outlook = situation.outlook();
  const isNoWorse = (shape: b.Shape): boolean =>
    outlook.fit(suit, shape[suit]).cards >= outlook.fit(other, shape[other]).cards - MARGINS.trumps.betterMajor;
  return b.and(fit, b.shaped("no better fit in the other major", isNoWorse));
};

/** Hands that hold a suit which is playable. */
export const playable = (situation: b.Situation, suit: b.Suit): b.Constraint =>
  b.length(suit, lengthToPlay(situation, suit));

/** Whether partner's pass was forcing, so that the choice is between doubling and bidding on. */
export const mustPunishOrBid = ({ forced, ourContract, risk }: b.Situation): boolean =>
  forced && !ourContract && risk === "";

/** The hands with which the two partners hold at least so many high-card points. */
export const sideHolds = ({ outlook }: b.Situation, total: number): b.Constraint => {
  const facing = outlook().combinedHcp(0);
  return b.hcp((total - facing) / (outlook().combinedHcp(1) - facing));
};
