import * as b from "@bidbox/core";
import { hasObstructed } from "./discipline.ts";
import { MARGINS } from "./margins.ts";
import { natural } from "./meaning.ts";
import { advantage, declaring } from "./stakes.ts";
import { bestFitIn, invitationIn, playable, SHAPELY, type Stance, sideHolds } from "./stance.ts";

/** The points beyond game values with which a hand bids game without asking partner; undefined if game is forced. */
const marginForGame = (stance: Stance, strain: b.Strain): number | undefined => {
  const { situation, gameForced, partnerActed } = stance;
  if (gameForced) return undefined;
  if (!partnerActed) return MARGINS.game.alone;
  if (!b.isMinor(strain) && invitationIn(stance, strain) !== undefined) return b.invitationMargin(situation, strain);
  return situation.contested ? MARGINS.game.contested : 0;
};

const NOT_FLAT = b.not(b.flat);
const THREE_NOTRUMP = b.bid(3, b.Notrump);

const mayBidGame = ({ situation }: Stance, strain: b.Strain): boolean =>
  b.gameIn(strain) > situation.highBid && !hasObstructed(situation);

/** Game on some shape, for hands with a margin of points. What partner is promised is a little less than that. */
const game = (
  stance: Stance,
  strain: b.Strain,
  shape: b.Constraint,
  margin: number | undefined,
  when?: b.Constraint,
): b.Rule => {
  const { situation } = stance;
  if (margin === undefined) return natural(stance, "game", b.gameIn(strain), shape, when);
  const promised = b.and(shape, b.gameValues(situation, strain, margin + MARGINS.game.leeway));
  const values = b.gameValues(situation, strain, margin);
  return natural(stance, "game", b.gameIn(strain), promised, when ? b.and(values, when) : values);
};

/** Hands that expect more from game in a suit than from 3NT. Most of those that are `usually` do. */
const betterThanNotrump = ({ situation, inGame }: Stance, suit: b.Suit, usually: b.Constraint): b.Constraint => {
  const edge =
    (b.isMajor(suit) ? MARGINS.overNotrump.major : MARGINS.overNotrump.minor) +
    (inGame ? MARGINS.overNotrump.onceBid : 0);
  const gain = (hand: b.Hand): number =>
    advantage(situation, declaring(situation, hand, b.gameIn(suit), ""), declaring(situation, hand, THREE_NOTRUMP, ""));
  return b.cardTest("a better game than 3NT", (hand) => gain(hand) > edge, usually, b.unbalanced);
};

/** Game in a major with a fit. */
export const majorGames = (stance: Stance): readonly b.Rule[] => {
  const rules: b.Rule[] = [];
  for (const suit of stance.suits)
    if (b.isMajor(suit) && mayBidGame(stance, suit))
      rules.push(
        game(stance, suit, b.fitIn(stance.situation, suit), marginForGame(stance, suit), bestFitIn(stance, suit)),
      );
  return rules;
};

/** Partner signed off without knowing of a fit in the major. A hand that is now clearly worth game says so. */
export const surpriseGames = (stance: Stance): readonly b.Rule[] => {
  const { situation } = stance;
  const suit = b.suitOf(situation.highBid);
  if (!b.isMajor(suit) || situation.us.agreedSuit === suit || !mayBidGame(stance, suit)) return [];
  return [game(stance, suit, b.fitIn(situation, suit), MARGINS.game.overrule)];
};

const shapelyGame = (stance: Stance, suit: b.Suit): b.Rule => {
  const { situation } = stance;
  const mine = situation.me.suits;
  const isMajor = b.isMajor(suit);
  const enough = playable(situation, suit);
  const trumps = isMajor ? b.or(enough, b.length(suit, 5)) : b.or(b.fitIn(situation, suit), b.length(suit, 7));
  // A fifth card in a second suit is news to partner, who can still return to the first.
  const isTwoSuited = mine.length === 2 && mine[1] === suit && mine.every(b.isMajor);
  const twoSuited = isTwoSuited ? b.and(b.length(b.Hearts, 5), b.length(b.Spades, 5)) : b.noHand;
  const isBetter = b.and(enough, betterThanNotrump(stance, suit, isMajor ? b.length(suit, 7) : b.noHand));
  return game(stance, suit, b.and(b.unbalanced, trumps), undefined, b.or(twoSuited, isBetter));
};

/** Partner's 3NT is a suggestion. A hand with a major fit overrules it unless flat, and a shapely one if a suit promises more. */
export const choiceOfGames = (stance: Stance): readonly b.Rule[] => {
  const { situation, suits } = stance;
  return [
    ...suits
      .filter(b.isMajor)
      .map((suit) => game(stance, suit, b.fitIn(situation, suit), undefined, b.and(bestFitIn(stance, suit), NOT_FLAT))),
    ...suits.filter((suit) => situation.us.suits.includes(suit)).map((suit) => shapelyGame(stance, suit)),
  ];
};

/** Hands with a side suit too short for notrump. */
const shortSuited = ({ partner }: b.Situation): b.Constraint => {
  const most = b.hasBidNotrump(partner) ? 0 : 1;
  let short = b.noHand;
  for (const suit of b.SUITS) if (!partner.suits.includes(suit)) short = b.or(short, b.length(suit, 0, most));
  return short;
};

/** A leap to five of a minor gives up 3NT and all exploration, so it needs the high cards as well as the tricks. */
const soundLeap = ({ situation }: Stance): b.Constraint =>
  situation.highBid < b.bid(3, b.Clubs) ? b.and(sideHolds(situation, MARGINS.game.leapHcp), SHAPELY) : b.anyHand;

/** Game in a long major of the player's own. */
export const longMajorGames = (stance: Stance): readonly b.Rule[] => {
  const { situation, suits } = stance;
  const rules: b.Rule[] = [];
  for (const suit of suits)
    if (b.isMajor(suit) && mayBidGame(stance, suit) && situation.me.suits.includes(suit)) {
      const selfSufficient = b.or(b.length(suit, 7), b.and(b.goodSuit(suit), playable(situation, suit), SHAPELY));
      const when = b.or(selfSufficient, betterThanNotrump(stance, suit, b.noHand));
      rules.push(game(stance, suit, b.length(suit, 6), Math.max(0, marginForGame(stance, suit) ?? 0), when));
    }
  return rules;
};

/** 3NT, or with the shape for it five of a minor. */
export const notrumpGames = (stance: Stance): readonly b.Rule[] => {
  const { situation, suits, guarded } = stance;
  const rules: b.Rule[] = [];
  for (const suit of suits)
    if (b.isMinor(suit) && situation.us.suits.includes(suit)) {
      const when = b.and(shortSuited(situation), soundLeap(stance), betterThanNotrump(stance, suit, b.anyHand));
      rules.push(game(stance, suit, b.fitIn(situation, suit), MARGINS.game.shapelyMinor, when));
    }
  rules.push(game(stance, b.Notrump, guarded, marginForGame(stance, b.Notrump)));
  return rules;
};

const lastResortMargin = ({ situation, gameForced, partnerActed }: Stance): number | undefined =>
  gameForced && situation.highBid >= THREE_NOTRUMP ? undefined : partnerActed ? 0 : MARGINS.game.alone;

/** In competition the alternative is a bid that partner may pass, or a pass, so a hand with the values takes its chance. */
const crowdedGames = (stance: Stance): readonly b.Rule[] => {
  const { situation, suits } = stance;
  const { highBid, ourContract, us, outlook } = situation;
  const rules: b.Rule[] = [];
  for (const suit of suits) {
    if (!mayBidGame(stance, suit)) continue;
    const isOneShort = ourContract && highBid === b.gameIn(suit) - 5 && !us.signedOff;
    if (b.isMinor(suit)) {
      const support = b.or(b.fitIn(situation, suit), b.and(playable(situation, suit), b.length(suit, 3)));
      if (isOneShort) rules.push(game(stance, suit, support, MARGINS.game.minorRaise));
    } else if (!us.suits.includes(suit)) rules.push(game(stance, suit, b.length(suit, 6), 0, b.goodSuit(suit)));
    else if (isOneShort && outlook().lengthForFit(suit) <= 3) {
      const bareHonour = b.exceptionally(b.honours(suit, 1, 3));
      rules.push(game(stance, suit, bareHonour, undefined, sideHolds(situation, MARGINS.game.leapHcp + 1)));
    }
  }
  return rules;
};

/** The games that are left when neither a major fit nor 3NT will do. */
export const otherGames = (stance: Stance): readonly b.Rule[] => {
  const { situation, suits } = stance;
  const margin = lastResortMargin(stance);
  // With too much to stop short, even an awkward leap is better than a pass.
  const mayLeap = b.or(soundLeap(stance), sideHolds(situation, MARGINS.game.leapHcp + 1));
  const rules: b.Rule[] = [];
  for (const suit of suits)
    if (b.isMinor(suit) && mayBidGame(stance, suit))
      rules.push(game(stance, suit, b.fitIn(situation, suit), margin, mayLeap));
  for (const suit of suits)
    if (b.isMajor(suit) && mayBidGame(stance, suit) && situation.us.suits.includes(suit)) {
      const needed = invitationIn(stance, suit) === undefined ? margin : marginForGame(stance, suit);
      rules.push(game(stance, suit, playable(situation, suit), needed));
    }
  return situation.contested && stance.partnerActed ? [...rules, ...crowdedGames(stance)] : rules;
};

/** Whatever the fit, a hand with less than this has nothing to invite on. */
const LEAST_TO_INVITE = 5;

const shapeToInvite = ({ situation, guarded }: Stance, strain: b.Strain): b.Constraint => {
  if (strain === b.Notrump) return b.and(guarded, b.length(b.Hearts, 0, 6), b.length(b.Spades, 0, 6));
  return situation.me.suits.includes(strain)
    ? b.or(b.fitIn(situation, strain), b.length(strain, 6))
    : b.fitIn(situation, strain);
};

const invitation = (stance: Stance, strain: b.Strain, when?: b.Constraint): b.Rule => {
  const { situation } = stance;
  const values = b.isMinor(strain)
    ? b.or(
        b.gameValues(situation, b.Notrump, -b.invitationMargin(situation, b.Notrump)),
        b.gameValues(situation, strain, MARGINS.game.minorInvite),
      )
    : b.gameValues(situation, strain, -b.invitationMargin(situation, strain));
  const shows = b.and(shapeToInvite(stance, strain), values, b.hcp(LEAST_TO_INVITE));
  return natural(stance, "invite", b.bid(strain === b.Notrump ? 2 : 3, strain), shows, when);
};

/** Invitations: a fitting major first, then notrump, then a minor. */
export const invitations = (stance: Stance): readonly b.Rule[] => {
  const { situation, suits, guarded } = stance;
  const { us } = situation;
  const rules: b.Rule[] = [];
  const minors: b.Suit[] = [];
  for (const suit of suits) {
    if (!us.suits.includes(suit) || invitationIn(stance, suit) === undefined) continue;
    if (b.isMajor(suit)) rules.push(invitation(stance, suit));
    else minors.push(suit);
  }
  for (const suit of minors)
    rules.push(invitation(stance, suit, b.and(b.unbalanced, b.not(b.and(b.semiBalanced, guarded)))));
  if ((!b.isMajor(us.agreedSuit) || us.notrumpBase !== undefined) && invitationIn(stance, b.Notrump) !== undefined)
    rules.push(invitation(stance, b.Notrump));
  for (const suit of minors) rules.push(invitation(stance, suit));
  return rules;
};
