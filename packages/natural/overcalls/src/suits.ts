import {
  and,
  anyHand,
  type Constraint,
  cheapest,
  fairSuit,
  goodSuit,
  hcp,
  honours,
  isMajor,
  isNotrump,
  jump,
  length,
  levelOf,
  longest,
  not,
  or,
  points,
  type Rule,
  rule,
  type Situation,
  SUITS_DOWN,
  type Suit,
  strainName,
  suitsExcept,
  unbalanced,
} from "@bidbox/core";
import type { Options } from "./options.ts";

const strictValues = ({ balancing }: Situation, suit: Suit, level: number): Constraint => {
  const least = (level === 1 ? 8 : level === 2 ? 11 : 13) - (balancing ? 1 : 0);
  return and(
    hcp(least, 16),
    level > 1 ? goodSuit(suit) : balancing ? honours(suit, 1, 5) : fairSuit(suit),
    length(suit, level > 2 ? 6 : 5),
  );
};

const practicalValues = (situation: Situation, suit: Suit, level: number): Constraint => {
  const borrowed = situation.balancing ? 2 : 0;
  const six = length(suit, 6);
  if (level === 1)
    return and(
      hcp(7 - borrowed, 17),
      points(9 - borrowed),
      or(fairSuit(suit), hcp(11 - borrowed), and(unbalanced, hcp(9 - borrowed)), six),
    );
  if (level === 2)
    return and(
      hcp(0, 17),
      or(
        and(six, hcp(10 - borrowed)),
        and(hcp(11 - borrowed), goodSuit(suit), unbalanced),
        and(hcp(13 - borrowed), or(fairSuit(suit), unbalanced)),
      ),
    );
  if (level === 3) return and(hcp(0, 18), or(and(six, hcp(12 - borrowed)), and(hcp(14 - borrowed), goodSuit(suit))));
  return and(six, points(16 - borrowed), hcp(11, 19), isMajor(suit) ? anyHand : goodSuit(suit));
};

/** The hand of a weak two: no void, no bare ace and no four cards in another major. */
const weakTwoShape = (suit: Suit): Constraint =>
  and(
    honours(suit, 2, 3),
    ...suitsExcept(suit).map((other) =>
      and(length(other, 1, isMajor(other) ? 3 : 13), not(and(length(other, 1, 1), honours(other, 1, 1)))),
    ),
  );

const jumps = (situation: Situation, suit: Suit, options: Options): readonly Rule[] => {
  const { us, them } = situation;
  const isExposed = us.vulnerable && !them.vulnerable;
  return [3, 2, 1].flatMap((levels) => {
    const call = jump(situation, suit, levels);
    const level = levelOf(call);
    const quality =
      options.style === "strict"
        ? and(hcp(6, 10), level === 2 ? weakTwoShape(suit) : fairSuit(suit))
        : and(hcp(isExposed ? 7 : 5, 10), us.vulnerable || level > 2 ? goodSuit(suit) : fairSuit(suit));
    return level > 4
      ? []
      : [
          rule(
            "weak-jump",
            call,
            and(length(suit, level + 4, level === 2 ? 6 : 13), quality),
            `Preemptive: long ${strainName(suit)}`,
            { kind: "preempt" },
          ),
        ];
  });
};

/** Overcalls in a suit. Jumps are weak, except in the balancing seat and over a preempt. */
export const suitOvercalls = (situation: Situation, options: Options): readonly Rule[] => {
  const { them, opening, balancing } = situation;
  const suits = SUITS_DOWN.filter((suit) => !them.suits.includes(suit));
  const jumpsAreWeak = !balancing && opening?.terms.kind !== "preempt";
  const values = options.style === "strict" ? strictValues : practicalValues;
  // A notrump opener sits over us with every suit guarded.
  const shapely = (suit: Suit): Constraint =>
    isNotrump(opening?.call)
      ? or(length(suit, 6), and(goodSuit(suit), or(...suitsExcept(suit).map((other) => length(other, 5)))))
      : anyHand;
  return [
    ...(jumpsAreWeak ? suits.flatMap((suit) => jumps(situation, suit, options)) : []),
    // When they have bid two suits, a bid in either is natural.
    ...(them.suits.length === 2 && levelOf(situation.highBid) === 1 ? them.suits : []).map((suit) =>
      rule(
        "their-suit",
        cheapest(situation, suit),
        and(length(suit, 6), goodSuit(suit), hcp(11, 16)),
        `Natural, although they have bid ${strainName(suit)}`,
        { kind: "overcall" },
      ),
    ),
    ...suits.flatMap((suit) => {
      const call = cheapest(situation, suit);
      const shows = and(length(suit, 5), longest(suit, suits), values(situation, suit, levelOf(call)), shapely(suit));
      return levelOf(call) > 4
        ? []
        : [
            rule(balancing ? "balance" : "overcall", call, shows, `An overcall in ${strainName(suit)}`, {
              kind: "overcall",
            }),
          ];
    }),
  ];
};
