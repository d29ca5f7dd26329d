import {
  and,
  balanced,
  bid,
  cheapest,
  gameValues,
  invitationMargin,
  length,
  Notrump,
  not,
  type Rule,
  rule,
  type Situation,
  type Suit,
  strainName,
  suitsExcept,
} from "@bidbox/core";

/** Tries for game after a simple raise of a major. A hand with no side suit to name raises again, which is left to judgement. */
export const gameTries = (situation: Situation, trumps: Suit): readonly Rule[] => {
  const margin = invitationMargin(situation, trumps);
  const borderline = and(gameValues(situation, trumps, -margin), not(gameValues(situation, trumps, margin)));
  return [
    ...suitsExcept(trumps)
      .toSorted((a, b) => cheapest(situation, a) - cheapest(situation, b))
      .map((suit) =>
        rule(
          "game-try",
          cheapest(situation, suit),
          and(length(suit, 4), borderline),
          `A game try, with length in ${strainName(suit)}`,
          { forces: "round", invites: true },
        ),
      ),
    rule("notrump-try", bid(2, Notrump), and(balanced, borderline), "A balanced game try", {
      forces: "round",
      invites: true,
    }),
  ];
};
