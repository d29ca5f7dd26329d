import {
  and,
  bid,
  fitIn,
  grandSlamValues,
  honours,
  length,
  Notrump,
  noHand,
  not,
  or,
  Priority,
  type Rule,
  rule,
  type Situation,
  SUITS,
  type Suit,
  strainName,
  suitOf,
  suitsExcept,
  wasAsked,
} from "@bidbox/core";

const TOPIC = "top-trumps";

/** By trumps: just one top honour, and no loser on the first round of any other suit. */
const NEEDS_ONLY_TRUMPS = SUITS.map((trumps) =>
  and(
    honours(trumps, 1, 3),
    not(honours(trumps, 2, 3)),
    ...suitsExcept(trumps).map((suit) => or(length(suit, 0, 0), honours(suit, 1, 1))),
  ),
);

const ask = (situation: Situation, trumps: Suit): Rule =>
  rule(
    "ask",
    bid(5, Notrump),
    fitIn(situation, trumps),
    `Grand slam force: asks for two of the top three ${strainName(trumps)}`,
    {
      artificial: true,
      agrees: trumps,
      forces: "round",
      asks: { topic: TOPIC, suit: trumps },
      priority: Priority.lastResort + 2,
      when: and(grandSlamValues(situation, trumps), NEEDS_ONLY_TRUMPS[trumps] ?? noHand),
    },
  );

const answers = (trumps: Suit): readonly Rule[] => {
  const terms = { answers: true, signsOff: true, priority: Priority.answer };
  return [
    rule("two-honours", bid(7, trumps), honours(trumps, 2, 3), "Two of the top three trumps", terms),
    rule("fewer", bid(6, trumps), not(honours(trumps, 2, 3)), "Fewer than two of the top three trumps", terms),
  ];
};

export const rules = (situation: Situation): readonly Rule[] => {
  const { us, partner, highBid, ourContract } = situation;
  if (wasAsked(situation, TOPIC) && us.pendingAsk?.suit !== undefined) return answers(us.pendingAsk.suit);
  const latest = partner.actions.at(-1);
  const trumps =
    us.agreedSuit ?? (latest?.terms.artificial || latest?.terms.answers ? undefined : suitOf(latest?.call));
  return trumps !== undefined && ourContract && highBid < bid(4, Notrump) ? [ask(situation, trumps)] : [];
};
