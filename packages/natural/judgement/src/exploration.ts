import {
  and,
  anyHand,
  bid,
  type Constraint,
  cheapest,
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
  rule,
  type Suit,
  semiBalanced,
  slamValues,
  suitOf,
  unbalanced,
  unbidSuits,
} from "@bidbox/core";
import { newSuitForces, phrase, type Stance } from "./stance.ts";

/** A major-suit fit is worth a round of bidding to find if it is at least this likely. */
const WORTH_SEEKING = 0.25;
const THREE_NOTRUMP = bid(3, Notrump);

const lengthToSeek = ({ situation }: Stance, suit: Suit): number => {
  let own = 4;
  while (own < 7 && situation.outlook().fit(suit, own).eight < WORTH_SEEKING) own++;
  return own;
};

const NEW_SUIT = phrase((name) => `A new suit, ${name}: forcing`);
const MORE_LENGTH = phrase((name) => `More length in ${name}, forcing`);
const SUPPORT = phrase((name) => `Support for ${name}, forcing`);

const isLow = ({ situation }: Stance, suit: Suit): boolean => cheapest(situation, suit) < THREE_NOTRUMP;

/** Hands with more cards in one of their suits than partner expects, and enough to seek support. */
const unshownLength = (stance: Stance, suit: Suit): Constraint =>
  length(
    suit,
    Math.max(lengthToSeek(stance, suit), 5, Math.floor(stance.situation.me.shown.expected().lengths[suit] + 0.25) + 1),
  );

const addNewSuit = ({ situation, rules, gameForced }: Stance, suit: Suit, least: number, when: Constraint): void => {
  const call = cheapest(situation, suit);
  const values = gameForced ? anyHand : gameValues(situation, Notrump, levelOf(call) < 3 ? -1 : 0);
  rules.push(
    rule("new-suit", call, and(length(suit, least), values), NEW_SUIT(suit), {
      forces: levelOf(call) < 3 ? "round" : "game",
      when,
    }),
  );
};

/** In a game force, a minor is agreed or notrump is bid at leisure. */
const addWaitingBids = (stance: Stance): void => {
  const { situation, rules, suits, guarded } = stance;
  for (const suit of suits) {
    const call = cheapest(situation, suit);
    if (
      isMinor(suit) &&
      situation.partner.suits.includes(suit) &&
      situation.us.agreedSuit !== suit &&
      levelOf(call) <= 4
    )
      rules.push(
        rule("set-trumps", call, fitIn(situation, suit), SUPPORT(suit), {
          agrees: suit,
          when: or(slamValues(situation, suit, -1.5), isLow(stance, suit) ? unbalanced : noHand),
        }),
      );
  }
  rules.push(rule("notrump", bid(2, Notrump), guarded, "Natural, forcing", { when: semiBalanced }));
};

/** Forcing bids below 3NT, for hands with game values and no clear game. */
export const addExplorations = (stance: Stance): void => {
  const { situation, rules, guarded, gameForced } = stance;
  if (isMajor(situation.us.agreedSuit)) return;
  const fresh: Suit[] = [];
  for (const suit of unbidSuits(situation)) if (isLow(stance, suit) && newSuitForces(stance, suit)) fresh.push(suit);
  if (fresh.length === 0 && !gameForced) return;
  for (const suit of fresh)
    if (isMajor(suit))
      addNewSuit(stance, suit, 4, and(length(suit, lengthToSeek(stance, suit)), longest(suit, fresh.filter(isMajor))));
  let seeksSupport = noHand;
  for (const suit of situation.me.suits) {
    if (!isMajor(suit)) continue;
    const longer = unshownLength(stance, suit);
    seeksSupport = or(seeksSupport, longer);
    if (gameForced && isLow(stance, suit))
      rules.push(rule("extra-length", cheapest(situation, suit), longer, MORE_LENGTH(suit)));
  }
  const doubtsNotrump = or(seeksSupport, not(semiBalanced), not(guarded));
  for (const suit of fresh) addNewSuit(stance, suit, 4, and(longest(suit, fresh), doubtsNotrump));
  for (const suit of fresh) if (isMinor(suit)) addNewSuit(stance, suit, 3, seeksSupport);
  if (gameForced) addWaitingBids(stance);
};

/** A cuebid of their suit: game values, and no game to bid. Partner bids notrump with a stopper. */
export const addCuebids = (stance: Stance): void => {
  const { situation, rules, guarded, gameForced, partnerActed } = stance;
  if (!partnerActed || isMajor(situation.us.agreedSuit)) return;
  for (const suit of enemySuits(situation))
    if (isLow(stance, suit) && !situation.partner.actions.some(({ call }) => suitOf(call) === suit))
      rules.push(
        rule(
          "cuebid",
          cheapest(situation, suit),
          gameForced ? hcp(1) : gameValues(situation, Notrump, 0.5),
          "A cuebid: game values, looking for a stopper or a fit",
          { artificial: true, forces: "game", when: not(guarded) },
        ),
      );
};
