import {
  and,
  anyHand,
  bid,
  dummyPoints,
  flat,
  goodSuit,
  Hearts,
  hcp,
  isMajor,
  length,
  Notrump,
  or,
  Priority,
  points,
  type Rule,
  rhoBid,
  rule,
  type Situation,
  type Suit,
  strainName,
  suitOf,
  suitsExcept,
  wasAsked,
} from "@bidbox/core";

const TOPIC = "shortness";

const raise = (trumps: Suit): Rule =>
  rule(
    "raise",
    bid(2, Notrump),
    and(or(length(trumps, 4), and(length(trumps, 3), flat, length(Hearts, 4))), dummyPoints(trumps, 13), hcp(10)),
    `Jacoby 2NT: a game-forcing raise in ${strainName(trumps)}`,
    {
      artificial: true,
      agrees: trumps,
      forces: "game",
      asks: { topic: TOPIC, suit: trumps },
    },
  );

const answers = (trumps: Suit): readonly Rule[] => {
  const terms = { answers: true, priority: Priority.answer };
  const sides = suitsExcept(trumps);
  return [
    ...sides
      .filter((suit) => suit < trumps)
      .map((suit) =>
        rule(
          "second-suit",
          bid(4, suit),
          and(length(suit, 5), goodSuit(suit)),
          `A good second suit: ${strainName(suit)}`,
          { ...terms, artificial: true },
        ),
      ),
    ...sides.map((suit) =>
      rule("shortness", bid(3, suit), length(suit, 0, 1), `A singleton or void in ${strainName(suit)}`, {
        ...terms,
        artificial: true,
      }),
    ),
    rule("maximum", bid(3, trumps), points(18), "No short suit: a maximum", terms),
    rule("medium", bid(3, Notrump), hcp(15), "No short suit: a medium hand", { ...terms, artificial: true }),
    rule("minimum", bid(4, trumps), anyHand, "No short suit: a minimum", terms),
  ];
};

export const rules = (situation: Situation): readonly Rule[] => {
  const { opening, partner, me, us, interference } = situation;
  if (wasAsked(situation, TOPIC) && us.agreedSuit !== undefined) return rhoBid(situation) ? [] : answers(us.agreedSuit);
  const opened = suitOf(opening?.call);
  const isResponse =
    opening?.terms.kind === "opening" && partner.last === opening && interference === undefined && !me.passedHand;
  return isResponse && isMajor(opened) ? [raise(opened)] : [];
};
