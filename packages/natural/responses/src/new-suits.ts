import {
  and,
  anyHand,
  type Constraint,
  cheapest,
  enemySuits,
  hcp,
  isMajor,
  length,
  levelOf,
  longerThan,
  longest,
  noHand,
  or,
  points,
  type Rule,
  rhoBid,
  rule,
  type Situation,
  type Suit,
  strainName,
  suitsExcept,
} from "@bidbox/core";
import type { Options } from "./options.ts";

/** The longest suit comes first; of two long ones the higher, and of two four-card suits the cheaper. */
const inOrder = (
  situation: Situation,
  suits: readonly Suit[],
  make: (suit: Suit, shape: Constraint) => Rule,
): readonly Rule[] => [
  ...suits.toReversed().map((suit) => make(suit, and(length(suit, 5), longest(suit, suits)))),
  ...suits
    .toSorted((a, b) => cheapest(situation, a) - cheapest(situation, b))
    .map((suit) => make(suit, length(suit, 4, 4))),
];

/** New suits without a jump. They force an unpassed hand's partner to bid again. */
export const newSuits = (situation: Situation, opened: Suit, options: Options): readonly Rule[] => {
  const suits = suitsExcept(opened, ...enemySuits(situation));
  const levelFor = (suit: Suit): number => levelOf(cheapest(situation, suit));
  // Length makes up the six points for a hand that cannot stand partner's suit.
  const misfit = situation.interference === undefined ? length(opened, 0, 2) : noHand;
  const respond = (suit: Suit, shape: Constraint): Rule => {
    const level = levelFor(suit);
    const isLong = level > 1 && (isMajor(suit) || rhoBid(situation)) ? length(suit, 5) : anyHand;
    const values =
      level === 1
        ? or(hcp(6), and(hcp(4), length(suit, 5), points(6), options.majorsFirst ? misfit : or(hcp(5), misfit)))
        : level === 2
          ? and(hcp(10), points(options.majorsFirst ? 10 : 11))
          : and(hcp(11), points(13));
    return rule(
      level === 1 ? "one-over-one" : "two-over-one",
      cheapest(situation, suit),
      and(shape, isLong, values),
      `Natural: ${strainName(suit)}${situation.me.passedHand ? "" : ", forcing"}`,
      {
        kind: "response",
        forces: situation.me.passedHand ? undefined : level > 2 ? "game" : "round",
      },
    );
  };
  const cheap = suits.filter((suit) => levelFor(suit) === 1);
  const dear = suits.filter((suit) => levelFor(suit) === 2 || levelFor(suit) === 3);
  const strongFirst = dear
    .toReversed()
    .map((suit) =>
      respond(
        suit,
        and(hcp(13), length(suit, 5), longest(suit, suits), ...cheap.map((other) => longerThan(suit, other))),
      ),
    );
  return [
    ...(options.majorsFirst ? inOrder(situation, cheap.filter(isMajor), respond) : cheap.length > 0 ? strongFirst : []),
    ...inOrder(situation, cheap, respond),
    ...inOrder(situation, dear, respond),
  ];
};
