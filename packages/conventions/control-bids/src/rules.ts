import {
  and,
  bid,
  Clubs,
  type Constraint,
  cheapest,
  feature,
  isMajor,
  length,
  or,
  type Rule,
  rule,
  type Situation,
  type Suit,
  slamValues,
  strainName,
  strainOf,
  suitsExcept,
} from "@bidbox/core";

/** How far short of slam values a hand may be and still look for one. */
const INTEREST = -2;

const control = (suit: Suit): Constraint => or(length(suit, 0, 1), feature(suit));

export const rules = (situation: Situation): readonly Rule[] => {
  const { us, ourContract, highBid, me } = situation;
  const trumps = us.agreedSuit;
  if (!isMajor(trumps) || !ourContract || highBid >= bid(4, trumps)) return [];
  // Lower down, a new suit would be a try for game.
  if (us.force !== "game" && highBid < bid(3, trumps)) return [];
  if (situation.contested && us.force !== "game") return [];
  const named = me.actions.filter(({ convention }) => convention === "control-bids").map(({ call }) => strainOf(call));
  return suitsExcept(trumps, ...named)
    .filter((suit) => cheapest(situation, suit) < bid(4, trumps) && cheapest(situation, suit) >= bid(3, Clubs))
    .toSorted((a, b) => cheapest(situation, a) - cheapest(situation, b))
    .map((suit) =>
      rule(
        "control",
        cheapest(situation, suit),
        and(control(suit), slamValues(situation, trumps, INTEREST)),
        `A control in ${strainName(suit)}, with slam interest`,
        { artificial: true, forces: "game" },
      ),
    );
};
