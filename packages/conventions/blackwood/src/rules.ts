import {
  aces,
  and,
  anyHand,
  bid,
  Clubs,
  type Constraint,
  countingAnswers,
  didAsk,
  fitIn,
  hcp,
  isMajor,
  length,
  mayAskAboutSlam,
  Notrump,
  noHand,
  type OptionsOf,
  option,
  or,
  Pass,
  Priority,
  points,
  provided,
  type Rule,
  rule,
  type Situation,
  SUITS,
  type Suit,
  setting,
  slamValues,
  wasAsked,
} from "@bidbox/core";
import { afterAces, afterKings } from "./placing.ts";
import { ACES, KINGS } from "./topics.ts";

export const settings = {
  strength: setting(
    option.oneOf("slam-values", "18-and-30"),
    "slam-values",
    "Ask when the two hands are judged worth slam; or with 18 HCP and 30 points between them",
  ),
};
export type Options = OptionsOf<typeof settings>;

const NO_VOID = and(...SUITS.map((suit) => length(suit, 1)));

const [AN_ACE, TWO_ACES] = [aces(1, 2, 3, 4), aces(2, 3, 4)];
/** With clubs as trumps, only a hand with two aces can stand the one-ace answer. */
const canStop = (suit: Suit): Constraint => (suit === Clubs ? TWO_ACES : AN_ACE);

const ask = (situation: Situation, { strength }: Options): Rule => {
  const { us, partner } = situation;
  const counted = (): Constraint => and(hcp(18), points(30 - Math.round(partner.shown.expected().hcp)));
  const trumps = isMajor(us.agreedSuit) ? [us.agreedSuit] : us.suits;
  const values = (suit: Suit): Constraint =>
    strength === "slam-values"
      ? slamValues(situation, suit)
      : and(counted(), us.agreedSuit === suit && isMajor(suit) ? anyHand : slamValues(situation, suit));
  const hasFit = (suit: Suit): Constraint =>
    suit === us.agreedSuit && isMajor(suit) ? anyHand : fitIn(situation, suit);
  let shows = noHand;
  let safe = noHand;
  for (const suit of trumps) {
    const slam = and(hasFit(suit), values(suit));
    shows = or(shows, slam);
    safe = or(safe, and(slam, canStop(suit)));
  }
  return rule("ask", bid(4, Notrump), shows, "Blackwood: asks for aces", {
    artificial: true,
    forces: "round",
    asks: { topic: ACES },
    priority: Priority.lastResort,
    yields: true,
    // Facing a hand that may still be anything, it is better to hear more first.
    when: and(
      NO_VOID,
      situation.me.actions.length === 0 && partner.last?.terms.kind === "opening" ? hcp(18) : anyHand,
      safe,
    ),
  });
};

export const rules = (situation: Situation, options: Options): readonly Rule[] => {
  if (wasAsked(situation, ACES)) return countingAnswers(situation, "ace");
  if (wasAsked(situation, KINGS)) return countingAnswers(situation, "king");
  if (didAsk(situation, ACES)) return afterAces(situation);
  if (didAsk(situation, KINGS)) return afterKings(situation);
  const { partner, me, ourContract, risk } = situation;
  if (partner.actions.some(({ terms }) => terms.asks?.topic === ACES))
    return provided(ourContract || risk !== "", rule("respect", Pass, anyHand, "The asker has placed the contract"));
  if (me.actions.some(({ terms }) => terms.asks?.topic === ACES))
    return provided(ourContract, rule("respect", Pass, anyHand, "The contract is placed"));
  return mayAskAboutSlam(situation) ? [ask(situation, options)] : [];
};
