import {
  Ace,
  and,
  anyHand,
  bid,
  Clubs,
  type Constraint,
  cardTest,
  fairSuit,
  type Hand,
  hcp,
  honours,
  isMinor,
  King,
  length,
  MAJORS,
  noHand,
  not,
  type OptionsOf,
  option,
  or,
  type Rule,
  rhoBid,
  rule,
  ruleOf,
  type Situation,
  SUITS,
  SUITS_DOWN,
  type Suit,
  semiBalanced,
  setting,
  strainName,
  suitOf,
  suitsExcept,
  topCards,
} from "@bidbox/core";
import { FEATURE, featureAnswers, overNewSuit, responses } from "./responses.ts";

export const settings = {
  weakTwoRange: setting(option.range, [5, 11], "HCP for a weak two"),
  featureAsk: setting(option.flag, true, "2NT over a weak two asks for a side ace or king"),
  style: setting(
    option.oneOf("by-vulnerability", "by-table"),
    "by-vulnerability",
    "Judge a preempt by its playing tricks and the vulnerability; or by fixed lengths, honours and 6–10 HCP",
  ),
};
export type Options = OptionsOf<typeof settings>;

const noSideMajor = (suit: Suit): Constraint =>
  and(...MAJORS.filter((major) => major !== suit).map((major) => length(major, 0, 3)));

const byTable = (suit: Suit, level: number, { weakTwoRange }: Options): Constraint => {
  if (level > 2) return and(length(suit, level + 4, level === 4 ? 13 : 7), hcp(6, 10), honours(suit, 2, 5));
  const noVoidOrBareAce = suitsExcept(suit).map((other) =>
    and(length(other, 1), not(and(length(other, 1, 1), honours(other, 1, 1)))),
  );
  return and(length(suit, 6, 6), hcp(...weakTwoRange), honours(suit, 2, 3), noSideMajor(suit), ...noVoidOrBareAce);
};

/** Length in the long suit less its likely losers, and a trick for each side ace, guarded king pair or fourth card. */
const playingTricks = (hand: Hand, trumps: Suit): number =>
  SUITS.reduce<number>((tricks, suit) => {
    const holding = hand.holdings[suit];
    if (suit === trumps)
      return tricks + hand.lengths[suit] - 2.5 + 0.5 * topCards(holding, 3) + 0.25 * topCards(holding, 5);
    return (
      tricks +
      (holding & Ace ? 1 : 0) +
      (holding & King && hand.lengths[suit] > 1 ? 0.5 : 0) +
      Math.max(0, hand.lengths[suit] - 3) / 2
    );
  }, 0);

const OPENING_HAND = and(hcp(10), ruleOf(20));

const byVulnerability = ({ us, them }: Situation, suit: Suit, level: number, { weakTwoRange }: Options): Constraint => {
  if (level === 2)
    return and(length(suit, 6, 7), hcp(...weakTwoRange), not(OPENING_HAND), fairSuit(suit), noSideMajor(suit));
  const allowance = 3 + Number(them.vulnerable) - Number(us.vulnerable);
  const needed = level + 6 - allowance;
  const within = cardTest(
    `within ${allowance} tricks of the bid`,
    (hand) => playingTricks(hand, suit) >= needed - 0.25,
    and(length(suit, level + 4), hcp(7)),
  );
  // There is no weak two in clubs, so a very good six-card suit may stretch.
  const sixClubs =
    suit === Clubs && level === 3 && !us.vulnerable
      ? and(length(suit, 6), honours(suit, 3, 4), noSideMajor(suit), not(semiBalanced))
      : noHand;
  return and(
    or(length(suit, level === 4 ? 8 : 7), sixClubs),
    hcp(3, 10),
    or(length(suit, 8), not(OPENING_HAND)),
    within,
    level === 4 && isMinor(suit) ? not(honours(suit, 3, 3)) : anyHand,
  );
};

const openings = (situation: Situation, options: Options): readonly Rule[] =>
  [4, 3, 2].flatMap((level) =>
    SUITS_DOWN.filter((suit) => level > 2 || suit !== Clubs).map((suit) =>
      rule(
        level === 2 ? "weak-two" : "preempt",
        bid(level, suit),
        options.style === "by-table" ? byTable(suit, level, options) : byVulnerability(situation, suit, level, options),
        `${level === 2 ? "A weak two" : "A preempt"}: long ${strainName(suit)} and little else`,
        { kind: "preempt" },
      ),
    ),
  );

export const rules = (situation: Situation, options: Options): readonly Rule[] => {
  const { opening, position, me, partner, us } = situation;
  // In fourth seat there is nobody left to obstruct.
  if (!opening) return position === 4 ? [] : openings(situation, options);
  const theirLong =
    partner.last?.terms.kind === "preempt" && me.actions.length === 0 ? suitOf(partner.last.call) : undefined;
  if (theirLong !== undefined)
    return responses(situation, theirLong).filter(({ terms }) => options.featureAsk || !terms.asks);
  const myLong = me.last?.terms.kind === "preempt" ? suitOf(me.last.call) : undefined;
  if (myLong === undefined || rhoBid(situation)) return [];
  if (us.pendingAsk?.topic === FEATURE) return featureAnswers(situation, myLong);
  const newSuit = partner.last?.rule === "preempts/new-suit" ? suitOf(partner.last.call) : undefined;
  return newSuit === undefined ? [] : overNewSuit(situation, myLong, newSuit);
};
