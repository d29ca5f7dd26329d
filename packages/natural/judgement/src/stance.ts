import {
  and,
  anyHand,
  type Constraint,
  cheapest,
  enemyStopped,
  enemySuits,
  fitIn,
  isGame,
  isMajor,
  isNotrump,
  length,
  levelOf,
  type Reading,
  type Rule,
  type Situation,
  STRAINS,
  type Strain,
  SUITS_DOWN,
  type Suit,
  shaped,
  sibling,
  strainName,
} from "@bidbox/core";
/**
 * Where the player stands in the partnership: the facts that every part of judgement starts from. Judgement is asked
 * about nearly every new auction, so its parts add to one list in plain loops, and skip the bids that are too low.
 */
export interface Stance {
  readonly situation: Situation;
  /** The rules so far, most preferred first. */
  readonly rules: Rule[];
  /** The suits that we might still choose as trumps, highest first. */
  readonly suits: readonly Suit[];
  /** Hands with which the side guards the opponents' suits. */
  readonly guarded: Constraint;
  /** Whether our side has bid game or slam, to play. */
  readonly inGame: boolean;
  readonly gameForced: boolean;
  readonly partnerActed: boolean;
  /** Whether partner knows the hand's strength within a few points, and so is captain. */
  readonly limited: boolean;
  /** Whether the hand has preempted, and so has said its piece. */
  readonly preempted: boolean;
}

/** A range of about five points, or less. */
const LIMITED_VARIANCE = 2.6;

const isPreempt = ({ terms }: Reading): boolean => terms.kind === "preempt";

const trumpChoices = (situation: Situation): readonly Suit[] => {
  const theirs = enemySuits(situation);
  const suits: Suit[] = [];
  const { agreedSuit } = situation.us;
  for (const suit of SUITS_DOWN)
    if (isMajor(agreedSuit) ? suit === agreedSuit : !theirs.includes(suit)) suits.push(suit);
  return suits;
};

export const stanceIn = (situation: Situation): Stance => {
  const { me, partner, us, ourContract, highBid, forced } = situation;
  return {
    situation,
    rules: [],
    suits: trumpChoices(situation),
    guarded: enemyStopped(situation),
    inGame: ourContract && isGame(highBid) && !forced,
    gameForced: us.force === "game",
    partnerActed: partner.actions.length > 0,
    limited: me.shown.expected().hcpVariance <= LIMITED_VARIANCE,
    preempted: me.actions.some(isPreempt),
  };
};

/** Words that name a strain, put together once for each. */
export const phrase = (words: (name: string, strain: Strain) => string): ((strain: Strain) => string) => {
  const texts = STRAINS.map((strain) => words(strainName(strain), strain));
  return (strain) => texts[strain] ?? "";
};

/** Whether a new suit at the cheapest level would be forcing. */
export const newSuitForces = ({ situation, gameForced, limited, partnerActed }: Stance, suit: Suit): boolean => {
  const { role, me, partner, ourContract, risk } = situation;
  if (gameForced) return true;
  if (limited || !partnerActed || me.passedHand || (ourContract && risk !== "")) return false;
  const level = levelOf(cheapest(situation, suit));
  if (role === "responder" && me.actions.length > 0)
    return level >= 3 || (ourContract && !isNotrump(partner.last?.call));
  return role === "opener" && ourContract && level >= 3;
};

/** The fewest cards with which a suit is playable, on seven trumps if need be. */
export const lengthToPlay = ({ outlook }: Situation, suit: Suit): number => {
  let own = 0;
  while (own < 7 && outlook().fit(suit, own).seven < 0.88) own++;
  return own;
};

/** Hands with a likely fit in a suit, and for a major no better one in the other. */
export const bestFitIn = ({ situation, suits }: Stance, suit: Suit): Constraint => {
  const other = sibling(suit);
  const outlook = situation.outlook();
  const noBetter =
    isMajor(suit) && suits.includes(other)
      ? shaped(
          "no better fit in the other major",
          (shape) => outlook.fit(suit, shape[suit]).cards >= outlook.fit(other, shape[other]).cards - 0.3,
        )
      : anyHand;
  return and(fitIn(situation, suit), noBetter);
};

/** Hands that hold a suit which is playable. */
export const playable = (situation: Situation, suit: Suit): Constraint => length(suit, lengthToPlay(situation, suit));
