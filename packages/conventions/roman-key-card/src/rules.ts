import * as b from "@bidbox/core";
import type { Options } from "./answers.ts";
import { askedBy, KEY_CARDS, keyCards, QUEEN } from "./key-cards.ts";
import { afterKings, SIDE_KINGS, THAT_KING } from "./kings.ts";
import { MARGINS } from "./margins.ts";
import { afterKeyCards, afterPlacing } from "./placing.ts";

const NO_VOID = b.and(...b.SUITS.map((suit) => b.length(suit, 1)));

/** By trumps. The two-card answers go past five of a minor, so the asker must then hold two as well. */
const CAN_STOP = b.SUITS.map((trumps) => keyCards({ trumps }, b.isMajor(trumps) ? [1, 2, 3, 4, 5] : [2, 3, 4, 5]));

/** Both partners must know whose king counts: the agreed suit, or failing that the one that partner showed last. */
const trumpsFor = ({ us, partner, me }: b.Situation): b.Suit | undefined =>
  us.agreedSuit ?? partner.suits.at(-1) ?? me.suits.at(-1);

const ask = (situation: b.Situation, trumps: b.Suit): b.Rule => {
  const { us } = situation;
  const fit = trumps === us.agreedSuit && b.isMajor(trumps) ? b.anyHand : b.fitIn(situation, trumps);
  const betterMajor = us.suits
    .filter((suit) => b.isMajor(suit) && b.isMinor(trumps))
    .map((suit) => b.fitIn(situation, suit));
  // A player who has had a last word does not ask, but partner would answer.
  const mayAsk = b.mayAskAboutSlam(situation);
  return b.rule(
    "ask",
    b.bid(4, b.Notrump),
    mayAsk ? b.and(fit, b.slamValues(situation, trumps, MARGINS.six.promised)) : b.anyHand,
    `Asks for key cards, with ${b.strainName(trumps)} as trumps`,
    {
      artificial: true,
      agrees: trumps,
      forces: "round",
      asks: { topic: KEY_CARDS, suit: trumps },
      priority: b.Priority.lastResort,
      yields: true,
      overrides: ["blackwood"],
      when: b.and(
        mayAsk ? NO_VOID : b.noHand,
        b.soundForSlam(situation, trumps),
        CAN_STOP[trumps] ?? b.noHand,
        b.not(b.or(...betterMajor)),
        b.mayTakeCharge(situation),
        b.slamValues(situation, trumps),
      ),
    },
  );
};

export const rules = (situation: b.Situation, { kings }: Options): readonly b.Rule[] => {
  const { me, partner, ourContract, risk } = situation;
  const [mine, partners] = [askedBy(me), askedBy(partner)];
  if (partners) {
    const isPlaced =
      ![KEY_CARDS, QUEEN, SIDE_KINGS, THAT_KING].some((topic) => b.wasAsked(situation, topic)) &&
      (ourContract || risk !== "");
    return isPlaced ? [...b.escapeReplies(situation), ...afterPlacing(situation, partners)] : [];
  }
  if (mine && b.didAsk(situation, KEY_CARDS)) return afterKeyCards(situation, mine, kings);
  if (mine && b.didAsk(situation, SIDE_KINGS)) return afterKings(situation, mine.trumps, kings);
  if (mine) return b.provided(ourContract, b.rule("respect", b.Pass, b.anyHand, "The contract is placed"));
  const trumps = trumpsFor(situation);
  return trumps !== undefined && b.isAskFree(situation) ? b.aheadOfRaises(situation, ask(situation, trumps)) : [];
};
