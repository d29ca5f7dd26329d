import {
  and,
  anyHand,
  bid,
  type Call,
  type Constraint,
  cheapest,
  fitIn,
  flat,
  gameIn,
  gameValues,
  goodSuit,
  hasBidNotrump,
  invitationMargin,
  isMajor,
  isMinor,
  length,
  levelOf,
  Notrump,
  noHand,
  not,
  or,
  rule,
  type Situation,
  Spades,
  type Strain,
  SUITS,
  type Suit,
  semiBalanced,
  strainOf,
  unbalanced,
} from "@bidbox/core";
import { prospects } from "./reasons.ts";
import { bestFitIn, phrase, playable, type Stance } from "./stance.ts";

const MARGIN = { alone: 1.9, shapelyMinor: 2, minorInvite: -0.8, contested: -0.1 };

/** The bid that would invite game in a strain, if there is room for one that could not be mistaken for competing. */
export const invitationIn = ({ situation, gameForced, partnerActed }: Stance, strain: Strain): Call | undefined => {
  const { us, ourContract, highBid, risk, partner } = situation;
  const call = bid(strain === Notrump ? 2 : 3, strain);
  if (gameForced || !partnerActed || us.invited || call <= highBid || (ourContract && risk !== "")) return undefined;
  if (situation.me.actions.at(-1)?.terms.invites || (partner.last?.terms.signsOff && levelOf(highBid) > 2))
    return undefined;
  if (strain === Notrump || call > cheapest(situation, strain)) return call;
  if (!ourContract) return undefined;
  // At the three level, a raise invites; so does a limited auction's return to a suit when we could have passed.
  return strainOf(highBid) === strain ||
    (situation.forced &&
      situation.partner.last?.terms.kind === "rebid" &&
      levelOf(situation.me.actions[0]?.call ?? highBid) > 1)
    ? call
    : undefined;
};

/** Hands that should be in game without asking partner. */
const enoughForGame = (stance: Stance, strain: Strain): Constraint => {
  const { situation, gameForced, partnerActed } = stance;
  if (gameForced) return anyHand;
  if (!partnerActed) return gameValues(situation, strain, MARGIN.alone);
  const canInvite = !isMinor(strain) && invitationIn(stance, strain) !== undefined;
  return gameValues(
    situation,
    strain,
    canInvite ? invitationMargin(situation, strain) : situation.contested ? MARGIN.contested : 0,
  );
};

const GAME_TO_PLAY = phrase((name) => `Game in ${name}, to play`);
const INVITES_GAME = phrase((name, strain) => `Invites game${isMinor(strain) ? `, with ${name}` : ` in ${name}`}`);
const NOT_FLAT = not(flat);
const SHAPELY = not(semiBalanced);

const mayBidGame = ({ situation }: Stance, strain: Strain): boolean => gameIn(strain) > situation.highBid;

const addGame = ({ situation, rules }: Stance, strain: Strain, shows: Constraint, when?: Constraint): void => {
  const agrees = strain === Notrump ? undefined : strain;
  rules.push(
    rule("game", gameIn(strain), shows, GAME_TO_PLAY(strain), {
      signsOff: true,
      agrees,
      when,
      because: prospects(situation, strain),
    }),
  );
};

/** Game in a major with a fit. Over partner's 3NT it is a choice of games, which a flat hand declines. */
export const addMajorGames = (stance: Stance): void => {
  const { situation, suits, inGame } = stance;
  if (inGame && situation.highBid !== bid(3, Notrump)) return;
  for (const suit of suits)
    if (isMajor(suit) && mayBidGame(stance, suit))
      addGame(
        stance,
        suit,
        and(fitIn(situation, suit), inGame ? anyHand : enoughForGame(stance, suit)),
        and(bestFitIn(stance, suit), inGame ? NOT_FLAT : anyHand),
      );
};

/** Hands with a side suit too short for notrump. */
const shortSuited = ({ partner }: Situation): Constraint => {
  const most = hasBidNotrump(partner) ? 0 : 1;
  let short = noHand;
  for (const suit of SUITS) if (!partner.suits.includes(suit)) short = or(short, length(suit, 0, most));
  return short;
};

/** 3NT, or with the shape for it five of a minor. */
export const addUsualGames = (stance: Stance): void => {
  const { situation, suits, guarded } = stance;
  // A long major with a singleton opposite still plays better than notrump.
  for (const suit of suits)
    if (isMajor(suit) && mayBidGame(stance, suit) && situation.me.suits.includes(suit))
      addGame(
        stance,
        suit,
        and(length(suit, 6), enoughForGame(stance, suit), gameValues(situation, suit)),
        or(length(suit, 7), and(goodSuit(suit), playable(situation, suit), SHAPELY)),
      );
  let short: Constraint | undefined;
  for (const suit of suits)
    if (isMinor(suit) && mayBidGame(stance, suit))
      addGame(
        stance,
        suit,
        and(fitIn(situation, suit), gameValues(situation, suit, MARGIN.shapelyMinor)),
        (short ??= shortSuited(situation)),
      );
  if (mayBidGame(stance, Notrump)) addGame(stance, Notrump, and(enoughForGame(stance, Notrump), guarded));
};

const lastResortValues = ({ situation, gameForced, partnerActed }: Stance, suit: Suit): Constraint =>
  gameForced && situation.highBid >= bid(3, Notrump)
    ? anyHand
    : gameValues(situation, suit, partnerActed ? 0 : MARGIN.alone);

/** The games that are left when neither a major fit nor 3NT will do. */
export const addOtherGames = (stance: Stance): void => {
  const { situation, suits } = stance;
  for (const suit of suits)
    if (isMinor(suit) && mayBidGame(stance, suit))
      addGame(stance, suit, and(fitIn(situation, suit), lastResortValues(stance, suit)));
  for (const suit of suits)
    if (isMajor(suit) && mayBidGame(stance, suit) && situation.us.suits.includes(suit))
      addGame(
        stance,
        suit,
        and(playable(situation, suit), lastResortValues(stance, suit)),
        invitationIn(stance, suit) === undefined ? undefined : enoughForGame(stance, suit),
      );
};

const shapeToInvite = ({ situation, guarded }: Stance, strain: Strain): Constraint => {
  if (strain === Notrump) return guarded;
  return situation.me.suits.includes(strain)
    ? or(fitIn(situation, strain), length(strain, 6))
    : fitIn(situation, strain);
};

const addInvitation = (stance: Stance, strain: Strain, when?: Constraint): void => {
  const { situation, rules } = stance;
  const call = strain === Notrump || situation.us.suits.includes(strain) ? invitationIn(stance, strain) : undefined;
  if (call === undefined) return;
  const values = isMinor(strain)
    ? or(
        gameValues(situation, Notrump, -invitationMargin(situation, Notrump)),
        gameValues(situation, strain, MARGIN.minorInvite),
      )
    : gameValues(situation, strain, -invitationMargin(situation, strain));
  rules.push(
    rule("invite", call, and(shapeToInvite(stance, strain), values), INVITES_GAME(strain), {
      invites: true,
      agrees: strain !== Notrump && situation.partner.suits.includes(strain) ? strain : undefined,
      when,
      because: prospects(situation, strain),
    }),
  );
};

/** Invitations: a fitting major first, then notrump, then a minor. */
export const addInvitations = (stance: Stance): void => {
  const { situation, suits, guarded, partnerActed } = stance;
  if (!partnerActed || situation.highBid >= bid(3, Spades)) return;
  const unsuitedToNotrump = and(unbalanced, not(and(semiBalanced, guarded)));
  for (const suit of suits) if (isMajor(suit)) addInvitation(stance, suit);
  for (const suit of suits) if (isMinor(suit)) addInvitation(stance, suit, unsuitedToNotrump);
  if (!isMajor(situation.us.agreedSuit) || situation.us.notrumpBase !== undefined) addInvitation(stance, Notrump);
  for (const suit of suits) if (isMinor(suit)) addInvitation(stance, suit);
};
