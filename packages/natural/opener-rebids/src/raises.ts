import {
  and,
  bid,
  type Constraint,
  cheapest,
  dummyPoints,
  hcp,
  jump,
  length,
  levelOf,
  not,
  provided,
  type Rule,
  rule,
  type Suit,
} from "@bidbox/core";
import { type Context, upTo } from "./context.ts";

export const majorRaises = ({ situation, options, twoOverOne }: Context, trumps: Suit): readonly Rule[] => {
  const fit = length(trumps, situation.outlook().lengthForFit(trumps) <= 3 ? 3 : 4);
  const worth = (min: number, max?: number): Constraint =>
    options.count === "hcp" ? hcp(min, max) : dummyPoints(trumps, min + 1, max && max + 1);
  const terms = { kind: "raise", agrees: trumps } as const;
  if (twoOverOne)
    return [
      rule("game-raise", bid(4, trumps), and(fit, worth(14, 17)), "Support and enough for game", terms),
      rule("raise", bid(3, trumps), and(fit, worth(0, 13)), "Support and a minimum", terms),
    ];
  return [
    rule("game-raise", bid(4, trumps), and(fit, worth(19)), "Support and enough for game", terms),
    ...provided(
      levelOf(cheapest(situation, trumps)) === 2,
      rule("jump-raise", bid(3, trumps), and(fit, worth(16, 18)), "Support, inviting game", {
        ...terms,
        invites: true,
      }),
      rule("raise", bid(2, trumps), and(fit, worth(0, 15)), "Support and a minimum", terms),
    ),
  ];
};

export const minorRaises = (
  { situation, twoOverOne, quiet, medium, maximum }: Context,
  trumps: Suit,
): readonly Rule[] => {
  const terms = { kind: "raise", agrees: trumps } as const;
  if (twoOverOne)
    return upTo(bid(3, trumps), [
      rule("raise", cheapest(situation, trumps), length(trumps, 4), "Support", {
        ...terms,
        forces: quiet.forces,
        when: quiet.forces ? undefined : not(medium),
      }),
    ]);
  return upTo(bid(3, trumps), [
    rule(
      "jump-raise",
      jump(situation, trumps),
      and(length(trumps, 4), medium, not(maximum)),
      "Support, inviting game",
      { ...terms, invites: true },
    ),
    rule("raise", cheapest(situation, trumps), and(length(trumps, 4), not(medium)), "Support and a minimum", terms),
  ]);
};
