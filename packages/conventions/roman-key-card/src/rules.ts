import {
  and,
  anyHand,
  bid,
  didAsk,
  fitIn,
  hcp,
  isMajor,
  isMinor,
  length,
  mayAskAboutSlam,
  Notrump,
  noHand,
  not,
  or,
  Pass,
  type Player,
  Priority,
  provided,
  type Rule,
  rule,
  type Situation,
  SUITS,
  type Suit,
  slamValues,
  strainName,
  wasAsked,
} from "@bidbox/core";
import { KEY_CARDS, keyCardAnswers, type Options, QUEEN, queenAnswers } from "./answers.ts";
import { keyCards } from "./key-cards.ts";
import { afterKeyCards, afterPlacing, afterQueen } from "./placing.ts";

const NO_VOID = and(...SUITS.map((suit) => length(suit, 1)));

/** By trumps. The two-card answers go past five of a minor, so the asker must then hold two as well. */
const CAN_STOP = SUITS.map((trumps) => keyCards(trumps, isMajor(trumps) ? [1, 2, 3, 4, 5] : [2, 3, 4, 5]));

/** Both partners must know whose king counts: the agreed suit, or failing that the one that partner showed last. */
const trumpsFor = ({ us, partner, me }: Situation): Suit | undefined =>
  us.agreedSuit ?? partner.suits.at(-1) ?? me.suits.at(-1);

const ask = (situation: Situation, trumps: Suit): Rule => {
  const { us, me, partner } = situation;
  const fit = trumps === us.agreedSuit && isMajor(trumps) ? anyHand : fitIn(situation, trumps);
  const betterMajor = us.suits.filter((suit) => isMajor(suit) && isMinor(trumps)).map((suit) => fitIn(situation, suit));
  return rule(
    "ask",
    bid(4, Notrump),
    and(fit, slamValues(situation, trumps)),
    `Asks for key cards, with ${strainName(trumps)} as trumps`,
    {
      artificial: true,
      agrees: trumps,
      forces: "round",
      asks: { topic: KEY_CARDS, suit: trumps },
      priority: Priority.lastResort,
      yields: true,
      overrides: ["blackwood"],
      when: and(
        NO_VOID,
        CAN_STOP[trumps] ?? noHand,
        not(or(...betterMajor)),
        me.actions.length === 0 && partner.last?.terms.kind === "opening" ? hcp(18) : anyHand,
      ),
    },
  );
};

const trumpsAskedBy = ({ actions }: Player): Suit | undefined =>
  actions.find(({ terms }) => terms.asks?.topic === KEY_CARDS)?.terms.asks?.suit;

export const rules = (situation: Situation, options: Options): readonly Rule[] => {
  const { me, partner, ourContract } = situation;
  const [mine, partners] = [trumpsAskedBy(me), trumpsAskedBy(partner)];
  if (partners !== undefined) {
    if (wasAsked(situation, KEY_CARDS)) return keyCardAnswers(situation, partners, options);
    if (wasAsked(situation, QUEEN)) return queenAnswers(situation, partners);
    return ourContract || situation.risk !== "" ? afterPlacing(situation, partners) : [];
  }
  if (mine !== undefined)
    return didAsk(situation, KEY_CARDS)
      ? afterKeyCards(situation, mine)
      : [
          ...(didAsk(situation, QUEEN) ? afterQueen(situation, mine) : []),
          ...provided(ourContract, rule("respect", Pass, anyHand, "The contract is placed")),
        ];
  const trumps = trumpsFor(situation);
  return trumps !== undefined && mayAskAboutSlam(situation) ? [ask(situation, trumps)] : [];
};
