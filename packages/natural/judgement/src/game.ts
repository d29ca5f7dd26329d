import {
  and,
  anyHand,
  bid,
  type Call,
  type Constraint,
  cheapest,
  enemyStopped,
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
  not,
  or,
  provided,
  type Rule,
  rule,
  type Strain,
  type Suit,
  semiBalanced,
  strainName,
  strainOf,
  suitsExcept,
  unbalanced,
} from "@bidbox/core";
import { prospects } from "./reasons.ts";
import { bestFitIn, playable, type Stance } from "./stance.ts";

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
export const enoughForGame = (stance: Stance, strain: Strain): Constraint => {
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

const gameRule = (stance: Stance, strain: Strain, shows: Constraint, when?: Constraint): Rule =>
  rule("game", gameIn(strain), shows, `Game in ${strainName(strain)}, to play`, {
    signsOff: true,
    agrees: strain === Notrump ? undefined : strain,
    when,
    because: prospects(stance.situation, strain),
  });

/** Game in a major with a fit. Over partner's 3NT it is a choice of games, which a flat hand declines. */
export const majorGames = (stance: Stance): readonly Rule[] => {
  const { situation, suits, inGame } = stance;
  if (inGame && situation.highBid !== bid(3, Notrump)) return [];
  return suits
    .filter(isMajor)
    .map((suit) =>
      gameRule(
        stance,
        suit,
        and(fitIn(situation, suit), inGame ? anyHand : enoughForGame(stance, suit)),
        and(bestFitIn(stance, suit), inGame ? not(flat) : anyHand),
      ),
    );
};

/** 3NT, or with the shape for it five of a minor. */
export const usualGames = (stance: Stance): readonly Rule[] => {
  const { situation, suits } = stance;
  const minorFirst = (suit: Suit): Rule =>
    gameRule(
      stance,
      suit,
      and(fitIn(situation, suit), gameValues(situation, suit, MARGIN.shapelyMinor)),
      or(
        ...suitsExcept(...situation.partner.suits).map((short) =>
          length(short, 0, hasBidNotrump(situation.partner) ? 0 : 1),
        ),
      ),
    );
  // A long major with a singleton opposite still plays better than notrump.
  const longMajor = (suit: Suit): Rule =>
    gameRule(
      stance,
      suit,
      and(length(suit, 6), enoughForGame(stance, suit), gameValues(situation, suit)),
      or(length(suit, 7), and(goodSuit(suit), playable(situation, suit), not(semiBalanced))),
    );
  return [
    ...suits.filter((suit) => isMajor(suit) && situation.me.suits.includes(suit)).map(longMajor),
    ...suits.filter(isMinor).map(minorFirst),
    gameRule(stance, Notrump, and(enoughForGame(stance, Notrump), enemyStopped(situation))),
  ];
};

/** The games that are left when neither a major fit nor 3NT will do. */
export const otherGames = (stance: Stance): readonly Rule[] => {
  const { situation, suits, gameForced } = stance;
  const isLastChance = gameForced && situation.highBid >= bid(3, Notrump);
  const values = (suit: Suit): Constraint =>
    isLastChance ? anyHand : gameValues(situation, suit, stance.partnerActed ? 0 : MARGIN.alone);
  return [
    ...suits.filter(isMinor).map((suit) => gameRule(stance, suit, and(fitIn(situation, suit), values(suit)))),
    ...suits
      .filter((suit) => isMajor(suit) && situation.us.suits.includes(suit))
      .map((suit) =>
        gameRule(
          stance,
          suit,
          and(playable(situation, suit), values(suit)),
          invitationIn(stance, suit) === undefined ? undefined : enoughForGame(stance, suit),
        ),
      ),
  ];
};

/** Invitations: a fitting major first, then notrump, then a minor. */
export const invitations = (stance: Stance): readonly Rule[] => {
  const { situation, suits } = stance;
  const invite = (strain: Strain, shape: Constraint, when?: Constraint): readonly Rule[] => {
    const call = invitationIn(stance, strain);
    if (call === undefined) return [];
    const values = isMinor(strain)
      ? or(
          gameValues(situation, Notrump, -invitationMargin(situation, Notrump)),
          gameValues(situation, strain, MARGIN.minorInvite),
        )
      : gameValues(situation, strain, -invitationMargin(situation, strain));
    return [
      rule(
        "invite",
        call,
        and(shape, values),
        `Invites game${isMinor(strain) ? `, with ${strainName(strain)}` : ` in ${strainName(strain)}`}`,
        {
          invites: true,
          agrees: strain !== Notrump && situation.partner.suits.includes(strain) ? strain : undefined,
          when,
          because: prospects(situation, strain),
        },
      ),
    ];
  };
  const ours = suits.filter((suit) => situation.us.suits.includes(suit));
  const ownSix = (suit: Suit): Constraint =>
    situation.me.suits.includes(suit) ? or(fitIn(situation, suit), length(suit, 6)) : fitIn(situation, suit);
  return [
    ...ours.filter(isMajor).flatMap((suit) => invite(suit, ownSix(suit))),
    ...ours
      .filter(isMinor)
      .flatMap((suit) => invite(suit, ownSix(suit), and(unbalanced, not(and(semiBalanced, enemyStopped(situation)))))),
    ...provided(
      !isMajor(situation.us.agreedSuit) || situation.us.notrumpBase !== undefined,
      ...invite(Notrump, enemyStopped(situation)),
    ),
    ...ours.filter(isMinor).flatMap((suit) => invite(suit, ownSix(suit))),
  ];
};
