import * as b from "@bidbox/core";
import { ACES, KINGS } from "./answers.ts";
import { MARGINS } from "./margins.ts";
import { afterAces, afterKings, afterPlacing } from "./placing.ts";

export const settings = {
  strength: b.setting(
    b.option.oneOf("slam-values", "18-and-30"),
    "slam-values",
    "Ask when the two hands are judged worth slam; or with 18 HCP and 30 points between them",
    {
      "slam-values": "4NT needs two hands that are judged worth slam",
      "18-and-30": "4NT needs 18 HCP, and 30 points between the hands",
    },
  ),
  ropi: b.setting(b.option.flag, false, "ROPI: over a double, redouble and pass are the first two steps"),
  depo: b.setting(b.option.flag, false, "DEPO: over a bid past five of trumps, double is even and pass is odd"),
};
export type Options = b.OptionsOf<typeof settings>;

const NO_VOID = b.and(...b.SUITS.map((suit) => b.length(suit, 1)));

const [AN_ACE, TWO_ACES] = [b.aces(1, 2, 3, 4), b.aces(2, 3, 4)];
/** With clubs as trumps, only a hand with two aces can stand the one-ace answer. */
const canStop = (suit: b.Suit): b.Constraint => (suit === b.Clubs ? TWO_ACES : AN_ACE);

const ask = (situation: b.Situation, { strength }: Options): b.Rule => {
  const { us, partner } = situation;
  const counted = (): b.Constraint => b.and(b.hcp(18), b.points(30 - Math.round(partner.shown.expected().hcp)));
  const trumps = b.isMajor(us.agreedSuit) ? [us.agreedSuit] : us.suits;
  const values = (suit: b.Suit, extra: number): b.Constraint =>
    strength === "slam-values"
      ? b.slamValues(situation, suit, extra)
      : b.and(counted(), us.agreedSuit === suit && b.isMajor(suit) ? b.anyHand : b.slamValues(situation, suit, extra));
  const hasFit = (suit: b.Suit): b.Constraint =>
    suit === us.agreedSuit && b.isMajor(suit) ? b.anyHand : b.fitIn(situation, suit);
  let shows = b.noHand;
  let safe = b.noHand;
  for (const suit of trumps) {
    shows = b.or(shows, b.and(hasFit(suit), values(suit, MARGINS.ask)));
    safe = b.or(safe, b.and(hasFit(suit), values(suit, 0), canStop(suit), b.soundForSlam(situation, suit)));
  }
  // A player who has had a last word does not ask, but partner would answer.
  const mayAsk = b.mayAskAboutSlam(situation);
  return b.rule("ask", b.bid(4, b.Notrump), mayAsk ? shows : b.anyHand, "Blackwood: asks for aces", {
    artificial: true,
    forces: "round",
    asks: { topic: ACES },
    priority: b.Priority.lastResort,
    yields: true,
    when: mayAsk ? b.and(NO_VOID, b.mayTakeCharge(situation), safe) : b.noHand,
  });
};

export const rules = (situation: b.Situation, options: Options): readonly b.Rule[] => {
  if (b.wasAsked(situation, ACES) || b.wasAsked(situation, KINGS)) return [];
  if (b.didAsk(situation, ACES)) return afterAces(situation);
  if (b.didAsk(situation, KINGS)) return afterKings(situation);
  const { partner, me, ourContract } = situation;
  if (partner.actions.some(({ terms }) => terms.asks?.topic === ACES))
    return [...b.escapeReplies(situation), ...afterPlacing(situation)];
  if (me.actions.some(({ terms }) => terms.asks?.topic === ACES))
    return b.provided(ourContract, b.rule("respect", b.Pass, b.anyHand, "The contract is placed"));
  return b.isAskFree(situation) ? b.aheadOfRaises(situation, ask(situation, options)) : [];
};
