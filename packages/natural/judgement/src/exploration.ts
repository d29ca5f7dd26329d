import {
  and,
  anyHand,
  bid,
  type Constraint,
  cheapest,
  enemyStopped,
  enemySuits,
  fitIn,
  gameValues,
  hcp,
  isMajor,
  isMinor,
  length,
  levelOf,
  longest,
  Notrump,
  noHand,
  not,
  or,
  provided,
  type Rule,
  rule,
  type Suit,
  semiBalanced,
  slamValues,
  strainName,
  suitOf,
  unbalanced,
  unbidSuits,
} from "@bidbox/core";
import { newSuitForces, type Stance } from "./stance.ts";

/** A major-suit fit is worth a round of bidding to find if it is at least this likely. */
const WORTH_SEEKING = 0.25;
const THREE_NOTRUMP = bid(3, Notrump);

const lengthToSeek = ({ situation }: Stance, suit: Suit): number => {
  let own = 4;
  while (own < 7 && situation.outlook().fit(suit, own).eight < WORTH_SEEKING) own++;
  return own;
};

/** Forcing bids below 3NT, for hands with game values and no clear game. */
export const explorations = (stance: Stance): readonly Rule[] => {
  const { situation, suits, gameForced } = stance;
  const { me, partner, us } = situation;
  if (isMajor(us.agreedSuit)) return [];
  const isLow = (suit: Suit): boolean => cheapest(situation, suit) < THREE_NOTRUMP;
  const values = (suit: Suit): Constraint =>
    gameForced ? anyHand : gameValues(situation, Notrump, levelOf(cheapest(situation, suit)) < 3 ? -1 : 0);
  const myMajors = me.suits.filter(isMajor);
  const unshownLength = (suit: Suit): Constraint =>
    length(suit, Math.max(lengthToSeek(stance, suit), 5, Math.floor(me.shown.expected().lengths[suit] + 0.25) + 1));
  const seeksSupport = or(...myMajors.map(unshownLength));
  const newSuit = (suit: Suit, least: number, when: Constraint): Rule =>
    rule(
      "new-suit",
      cheapest(situation, suit),
      and(length(suit, least), values(suit)),
      `A new suit, ${strainName(suit)}: forcing`,
      { forces: levelOf(cheapest(situation, suit)) < 3 ? "round" : "game", when },
    );
  const fresh = unbidSuits(situation).filter((suit) => isLow(suit) && newSuitForces(stance, suit));
  return [
    ...fresh
      .filter(isMajor)
      .map((suit) =>
        newSuit(suit, 4, and(length(suit, lengthToSeek(stance, suit)), longest(suit, fresh.filter(isMajor)))),
      ),
    ...(gameForced
      ? myMajors
          .filter(isLow)
          .map((suit) =>
            rule(
              "extra-length",
              cheapest(situation, suit),
              unshownLength(suit),
              `More length in ${strainName(suit)}, forcing`,
            ),
          )
      : []),
    ...fresh.map((suit) =>
      newSuit(suit, 4, and(longest(suit, fresh), or(seeksSupport, not(semiBalanced), not(enemyStopped(situation))))),
    ),
    ...fresh.filter(isMinor).map((suit) => newSuit(suit, 3, seeksSupport)),
    ...(gameForced
      ? suits
          .filter(
            (suit) =>
              isMinor(suit) &&
              partner.suits.includes(suit) &&
              us.agreedSuit !== suit &&
              levelOf(cheapest(situation, suit)) <= 4,
          )
          .map((suit) =>
            rule(
              "set-trumps",
              cheapest(situation, suit),
              fitIn(situation, suit),
              `Support for ${strainName(suit)}, forcing`,
              { agrees: suit, when: or(slamValues(situation, suit, -1.5), isLow(suit) ? unbalanced : noHand) },
            ),
          )
      : []),
    ...provided(
      gameForced,
      rule("notrump", bid(2, Notrump), enemyStopped(situation), "Natural, forcing", { when: semiBalanced }),
    ),
  ];
};

/** A cuebid of their suit: game values, and no game to bid. Partner bids notrump with a stopper. */
export const cuebids = ({ situation, gameForced, partnerActed }: Stance): readonly Rule[] =>
  enemySuits(situation)
    .filter(
      (suit) =>
        partnerActed &&
        !situation.partner.actions.some(({ call }) => suitOf(call) === suit) &&
        cheapest(situation, suit) < THREE_NOTRUMP &&
        !isMajor(situation.us.agreedSuit),
    )
    .map((suit) =>
      rule(
        "cuebid",
        cheapest(situation, suit),
        gameForced ? hcp(1) : gameValues(situation, Notrump, 0.5),
        "A cuebid: game values, looking for a stopper or a fit",
        { artificial: true, forces: "game", when: not(enemyStopped(situation)) },
      ),
    );
