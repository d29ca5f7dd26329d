import {
  and,
  anyHand,
  bid,
  cheapest,
  Double,
  gameValues,
  hcp,
  isMajor,
  length,
  levelOf,
  longest,
  MAJORS,
  MINORS,
  not,
  Priority,
  type Rule,
  rule,
  type Situation,
  Spades,
  type Suit,
  shortOfGame,
  sibling,
  strainName,
  suitOf,
  wasAsked,
} from "@bidbox/core";

const TOPIC = "responsive";

/** Over a major the double offers the minors, and over a minor the majors. */
const offered = (raised: Suit): readonly Suit[] => (isMajor(raised) ? MINORS : MAJORS);

const double = (situation: Situation, raised: Suit): Rule => {
  const suits = offered(raised);
  const noClearSuit = and(
    ...suits.map((suit) => length(suit, 4, 5)),
    isMajor(raised) ? length(sibling(raised), 0, 3) : anyHand,
  );
  return rule(
    "double",
    Double,
    and(noClearSuit, hcp(levelOf(situation.highBid) === 2 ? 6 : 9)),
    `Responsive: values, with ${suits.map(strainName).join(" and ")}`,
    {
      forces: "round",
      asks: { topic: TOPIC, suit: raised },
      suits,
      priority: Priority.convention + 5,
    },
  );
};

const choices = (situation: Situation, raised: Suit): readonly Rule[] => {
  const suits = offered(raised);
  return suits.map((suit) =>
    rule(
      "choice",
      cheapest(situation, suit),
      and(length(suit, 3), longest(suit, suits)),
      `Chooses ${strainName(suit)}`,
      {
        agrees: suit,
        when: and(shortOfGame(situation, 0.3), not(gameValues(situation, suit))),
      },
    ),
  );
};

export const rules = (situation: Situation): readonly Rule[] => {
  const { us, me, partner, lho, highBid, forced } = situation;
  if (wasAsked(situation, TOPIC))
    return forced && us.pendingAsk?.suit !== undefined ? choices(situation, us.pendingAsk.suit) : [];
  const raised = suitOf(situation.interference);
  const followsTakeout =
    partner.last?.terms.kind === "takeout" && partner.actions.length === 1 && me.actions.length === 0;
  return followsTakeout && raised !== undefined && lho.suits.includes(raised) && highBid <= bid(3, Spades)
    ? [double(situation, raised)]
    : [];
};
