import * as b from "@bidbox/core";
import { MARGINS } from "./margins.ts";
import { natural } from "./meaning.ts";
import { prospects } from "./reasons.ts";
import { bestFitIn, bitsOf, isRetreat, playable, QUANTITATIVE, type Stance, SUBSETS, sideHolds } from "./stance.ts";

/** The points that a misfit takes from a notrump slam. */
const MISFIT = 2;

/** The HCP beyond those expected with which a limited hand still moves over 3NT. */
const UNSHOWN = 2.5;

/** With these HCP between the hands, 3NT is not passed whatever the shape. */
const HCP_TO_INVITE = 31.5;

const SOME_ACE = b.aces(1, 2, 3, 4);
const TWO_ACES = b.aces(2, 3, 4);
const THREE_ACES = b.aces(3, 4);
const SOME_VOID = b.or(...b.SUITS.map((suit) => b.length(suit, 0, 0)));
const OPENING_VALUES = b.hcp(12);

/** A test of controls that most good hands pass, so that partner reads a lesser call as denying slam values. */
const usually = (controls: b.Constraint): b.Constraint =>
  b.cardTest("the controls for slam", (hand) => controls.test(hand), OPENING_VALUES);

/** By set of suits: the hands that cannot lose the first trick in any of them, and the first two. */
const FIRST_ROUNDS = SUBSETS.map((suits) =>
  b.and(...suits.toReversed().map((suit) => b.or(b.length(suit, 0, 0), b.honours(suit, 1, 1)))),
);
const CONTROLS = SUBSETS.map((suits) => b.controlled(...suits.toReversed()));

/** The hands that guard each side suit, unless it is one that partner has bid. */
const guarding = (guards: readonly b.Constraint[], { partner }: b.Situation, trumps: b.Suit): b.Constraint =>
  guards[15 - (bitsOf(partner.suits) | (1 << trumps))] ?? b.anyHand;

/** A leap to six needs an ace, and values to spare if a side suit may be wide open. */
const mayLeap = (situation: b.Situation, trumps: b.Suit): b.Constraint =>
  b.and(
    situation.contested ? b.or(TWO_ACES, b.and(SOME_ACE, SOME_VOID)) : SOME_ACE,
    b.hasBidNotrump(situation.partner)
      ? b.anyHand
      : b.or(
          guarding(CONTROLS, situation, trumps),
          b.and(TWO_ACES, b.slamValues(situation, trumps, MARGINS.slam.uncontrolled)),
          b.slamValues(situation, trumps, MARGINS.slam.uncontrolled + 2),
        ),
  );

/** Partner has bid six, and a hand with far more than it has shown may bid the seventh. */
export const sevenths = (stance: Stance): readonly b.Rule[] => {
  const { situation } = stance;
  const { highBid, partner, contested } = situation;
  if (b.levelOf(highBid) !== 6 || partner.last?.call !== highBid) return [];
  const partners = situation.previous?.previous;
  if (partners && isRetreat(partners, highBid)) return [];
  const strain = b.strainOf(highBid);
  const when = contested ? b.noHand : b.and(THREE_ACES, b.grandSlamValues(situation, strain, MARGINS.slam.grand + 1));
  return [
    natural(stance, "grand-slam", b.bid(7, strain), b.grandSlamValues(situation, strain, MARGINS.slam.leeway), when),
  ];
};

/** The notrump bidder goes on to slam from the top of the range. */
export const quantitativeAnswers = ({ situation }: Stance): readonly b.Rule[] => {
  const maximum = Math.ceil(situation.me.shown.expected().hcp + MARGINS.shown.maximum);
  return [
    b.rule("accept-slam", b.bid(6, b.Notrump), b.hcp(maximum), "Accepts the slam invitation", {
      signsOff: true,
      answers: true,
    }),
    b.rule("decline-slam", b.Pass, b.anyHand, "Declines the slam invitation"),
  ];
};

const slam = (
  stance: Stance,
  level: 6 | 7,
  strain: b.Strain,
  shape: b.Constraint,
  extra: number,
  when = b.anyHand,
): b.Rule => {
  const { situation } = stance;
  const values = level === 7 ? b.grandSlamValues : b.slamValues;
  return natural(
    stance,
    level === 7 ? "grand-slam" : "slam",
    b.bid(level, strain),
    b.and(shape, values(situation, strain, MARGINS.slam.leeway)),
    b.and(values(situation, strain, extra), when),
  );
};

/** While there is room to hear more, a hand that is short in partner's suit leaps to 6NT only with values to spare. */
const fitsOrHasSpare = (situation: b.Situation): b.Constraint =>
  situation.forced && situation.highBid < b.bid(3, b.Notrump)
    ? b.or(
        b.and(...situation.partner.suits.map((suit) => b.length(suit, 2))),
        b.slamValues(situation, b.Notrump, MARGINS.slam.notrump + MISFIT),
      )
    : b.anyHand;

/** Slams bid on strength, when nobody has a better way to look for one. */
export const slams = (stance: Stance): readonly b.Rule[] => {
  const { situation, suits, guarded } = stance;
  const { grand, grandInSuit, direct, notrump } = MARGINS.slam;
  const ready = situation.interference === undefined ? b.mayTakeCharge(situation) : b.anyHand;
  const fits = suits.map((suit) => ({ suit, shape: playable(situation, suit), best: bestFitIn(stance, suit) }));
  const rules = [slam(stance, 7, b.Notrump, guarded, grand)];
  for (const { suit, shape, best } of fits)
    rules.push(
      slam(
        stance,
        7,
        suit,
        shape,
        grandInSuit,
        b.and(best, ready, guarding(FIRST_ROUNDS, situation, suit), b.honours(suit, 1, 2)),
      ),
    );
  for (const { suit, shape, best } of fits)
    rules.push(
      slam(
        stance,
        6,
        suit,
        shape,
        direct,
        b.and(best, usually(b.and(ready, mayLeap(situation, suit), b.soundForSlam(situation, suit)))),
      ),
    );
  rules.push(slam(stance, 6, b.Notrump, guarded, notrump, fitsOrHasSpare(situation)));
  return rules;
};

/** A raise of partner's natural notrump to four. */
export const quantitativeRaises = ({ situation, suits, scope }: Stance): readonly b.Rule[] => {
  const { partner, forced, highBid } = situation;
  if (!b.isNotrump(partner.last?.call) || partner.last?.terms.artificial || (forced && highBid >= b.bid(3, b.Notrump)))
    return [];
  const noFits = suits.filter(b.isMajor).map((suit) => b.not(b.fitIn(situation, suit)));
  const values = b.slamValues(situation, b.Notrump, MARGINS.slam.leeway);
  const isOverGame = highBid >= b.bid(3, b.Notrump);
  const unshown = scope === "strain" ? b.hcp(Math.ceil(situation.me.shown.expected().hcp + UNSHOWN)) : b.anyHand;
  return [
    b.rule("quantitative", b.bid(4, b.Notrump), values, "Quantitative: asks for 6NT with a maximum", {
      invites: true,
      asks: { topic: QUANTITATIVE },
      when: b.and(
        isOverGame ? b.not(SOME_VOID) : b.semiBalanced,
        b.or(
          isOverGame ? sideHolds(situation, HCP_TO_INVITE) : b.noHand,
          b.and(unshown, b.slamValues(situation, b.Notrump, MARGINS.slam.notrumpTry)),
        ),
        ...noFits,
      ),
      because: prospects(situation, b.Notrump),
    }),
  ];
};

/** In a game-forcing auction, a good hand sets trumps below game to leave room. */
export const slamApproaches = (stance: Stance): readonly b.Rule[] => {
  const { situation, suits } = stance;
  const { us, highBid } = situation;
  return suits
    .filter(
      (suit) => b.isMajor(suit) && us.agreedSuit !== suit && highBid >= b.bid(1, suit) && highBid < b.bid(3, suit),
    )
    .map((suit) => {
      const when = b.and(bestFitIn(stance, suit), b.slamValues(situation, suit, MARGINS.slam.interest));
      return natural(stance, "set-trumps", b.cheapest(situation, suit), b.fitIn(situation, suit), when);
    });
};
