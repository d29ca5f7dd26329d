import {
  and,
  anyHand,
  bid,
  type Constraint,
  cheapest,
  fitIn,
  isGame,
  isMajor,
  length,
  longest,
  Notrump,
  rule,
  type Strain,
  type Suit,
  semiBalanced,
  suitOf,
  unbidSuits,
} from "@bidbox/core";
import { invitationIn } from "./game.ts";
import { newSuitForces, phrase, playable, type Stance } from "./stance.ts";

const THREE_NOTRUMP = bid(3, Notrump);
const SUPPORT = phrase((name) => `Support for ${name}`);
const LENGTH = phrase((name) => `Length in ${name}`);
const NATURAL = phrase((name) => `Natural: ${name}`);
const PREFERENCE = phrase((name) => `Preference for ${name}`);
const LONGEST = phrase((name) => `The longest suit: ${name}`);

const isLow = ({ situation }: Stance, strain: Strain): boolean => cheapest(situation, strain) <= THREE_NOTRUMP;

/** Those of some suits that might be trumps, cheapest to bid first. */
const byEconomy = ({ situation, suits }: Stance, some: readonly Suit[]): readonly Suit[] => {
  const ordered: Suit[] = [];
  for (let call = situation.highBid + 1, end = call + 5; call < end; call++) {
    const suit = suitOf(call);
    if (suit !== undefined && some.includes(suit) && suits.includes(suit)) ordered.push(suit);
  }
  return ordered;
};

const add = (stance: Stance, name: string, strain: Strain, shows: Constraint, says: string): void => {
  const call = cheapest(stance.situation, strain);
  stance.rules.push(
    rule(name, call, shows, says, { signsOff: isGame(call), invites: call === invitationIn(stance, strain) }),
  );
};

const addSupport = (stance: Stance, suit: Suit): void =>
  add(
    stance,
    "support",
    suit,
    fitIn(stance.situation, suit),
    (stance.situation.partner.suits.includes(suit) ? SUPPORT : LENGTH)(suit),
  );

const addRebid = (stance: Stance, suit: Suit, least: number): void =>
  add(stance, "rebid", suit, length(suit, least), LENGTH(suit));

/** Whatever the hand: the suits in which the side is probably longest, and then notrump. */
const addRemainders = (stance: Stance, ours: readonly Suit[]): void => {
  const { me, outlook } = stance.situation;
  const cards = (suit: Suit): number => outlook().fit(suit, Math.round(me.shown.expected().lengths[suit])).cards;
  const says = "Forced to bid, with no more telling call";
  for (const suit of ours.length > 1 ? ours.toSorted((a, b) => cards(b) - cards(a)) : ours)
    add(stance, "remainder", suit, anyHand, says);
  add(stance, "remainder", Notrump, anyHand, says);
};

/** The least misleading bid, for a hand that may not pass and fits nothing else. */
export const addObligations = (stance: Stance): void => {
  const { situation, suits, guarded, gameForced } = stance;
  const { us } = situation;
  const ours = byEconomy(stance, us.suits);
  const mine = byEconomy(stance, situation.me.suits);
  const unbid = byEconomy(stance, unbidSuits(situation));
  if (situation.highBid === bid(5, Notrump)) add(stance, "slam", Notrump, semiBalanced, "Chooses notrump");
  if (isMajor(us.agreedSuit)) add(stance, "return", us.agreedSuit, anyHand, "Returns to the agreed suit");
  for (const suit of ours) if (isMajor(suit) || isLow(stance, suit)) addSupport(stance, suit);
  for (const suit of mine) if (isLow(stance, suit)) addRebid(stance, suit, 6);
  // A rescue from an artificial bid heads for a suit.
  if (us.force === undefined) for (const suit of mine) addRebid(stance, suit, 5);
  if (isLow(stance, Notrump)) add(stance, "notrump", Notrump, guarded, "Natural, with nothing else to show");
  for (const suit of unbid)
    if (isLow(stance, suit) && (gameForced || !newSuitForces(stance, suit)))
      add(stance, "new-suit", suit, and(length(suit, 4), longest(suit, unbidSuits(situation))), NATURAL(suit));
  for (const suit of ours) addSupport(stance, suit);
  for (const suit of ours) add(stance, "preference", suit, playable(situation, suit), PREFERENCE(suit));
  for (const suit of mine) addRebid(stance, suit, 5);
  if (ours.length === 0) for (const suit of unbid) add(stance, "longest", suit, longest(suit, suits), LONGEST(suit));
  addRemainders(stance, ours);
};
