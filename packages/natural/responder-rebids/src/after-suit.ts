import {
  and,
  asLongAs,
  bid,
  cheapest,
  dummyPoints,
  enemyStopped,
  fitIn,
  gameValues,
  hcp,
  isMajor,
  length,
  levelOf,
  longest,
  Notrump,
  not,
  or,
  Pass,
  provided,
  type Rule,
  rule,
  type Situation,
  type Suit,
  semiBalanced,
  slamValues,
  stopped,
  strainName,
  unbidSuits,
} from "@bidbox/core";

/** Responder's second call after opener has shown a second suit without a jump or reverse. Stronger hands are left to judgement. */
export const afterSecondSuit = (
  situation: Situation,
  opened: Suit,
  second: Suit,
  mine: Suit | undefined,
): readonly Rule[] => {
  const weak = hcp(0, 10);
  const noFit = isMajor(second) ? length(second, 0, 3) : length(second, 0, 4);
  const minimum = and(not(and(gameValues(situation, Notrump, -1.3), stopped(...unbidSuits(situation)))), noFit);
  const atTwo = (suit: Suit): boolean => levelOf(cheapest(situation, suit)) === 2;
  const longSuits = mine === undefined ? unbidSuits(situation) : [mine];
  return [
    ...provided(
      atTwo(second),
      rule("jump-raise", bid(3, second), and(length(second, 4), hcp(9, 12)), "Support, inviting game", {
        kind: "raise",
        agrees: second,
        invites: true,
        when: and(gameValues(situation, second, -0.5), not(gameValues(situation, second, 1.5))),
      }),
      rule("raise", bid(2, second), and(length(second, 4), weak), "Support and a minimum", {
        kind: "raise",
        agrees: second,
        when: and(hcp(7), not(gameValues(situation, second, -0.5))),
      }),
    ),
    ...longSuits.filter(atTwo).map((suit) =>
      rule("sign-off", bid(2, suit), and(length(suit, 6), longest(suit), weak), `Long ${strainName(suit)}, to play`, {
        signsOff: true,
        when: and(minimum, not(gameValues(situation, suit, -1)), length(second, 0, 3)),
      }),
    ),
    rule("1nt", bid(1, Notrump), and(hcp(6, 10), enemyStopped(situation)), "A minimum with no fit", {
      when: and(noFit, not(fitIn(situation, opened)), or(length(opened, 0, 3), stopped(...unbidSuits(situation)))),
    }),
    ...provided(
      atTwo(opened),
      rule("preference", bid(2, opened), and(length(opened, 2), weak), "Preference, with a minimum", {
        signsOff: true,
        // With a fair hand, a false preference gives a strong partner another turn.
        when: and(
          minimum,
          not(and(fitIn(situation, opened), gameValues(situation, opened, -1))),
          or(asLongAs(opened, second), and(hcp(8), length(second, 0, 3))),
        ),
      }),
    ),
    ...provided(
      levelOf(cheapest(situation, second)) === 3,
      rule("raise", bid(3, second), and(length(second, 4), hcp(7, 12)), "Support, inviting game", {
        kind: "raise",
        agrees: second,
        invites: true,
        when: and(or(hcp(9), not(semiBalanced)), not(gameValues(situation, isMajor(second) ? second : Notrump, 1.3))),
      }),
    ),
    rule("pass", Pass, and(length(second, 3), hcp(0, 7)), "Content to play here"),
  ];
};

/** After a two-level response and opener's second suit: a jump in opener's major forces to game, and a simple return does not. */
export const afterTwoOverOne = (situation: Situation, opened: Suit): readonly Rule[] => [
  ...provided(
    isMajor(opened) && levelOf(cheapest(situation, opened)) === 2,
    rule("forcing-raise", bid(3, opened), and(length(opened, 3), hcp(10)), "Support, forcing to game", {
      forces: "game",
      agrees: opened,
    }),
    rule(
      "preference",
      bid(2, opened),
      and(length(opened, 2, 2), hcp(0, 12)),
      "Preference on a doubleton, not forcing",
      {
        when: and(
          not(gameValues(situation, Notrump)),
          ...situation.partner.suits.slice(1).map((suit) => length(suit, 0, 3)),
          not(stopped(...unbidSuits(situation))),
        ),
      },
    ),
  ),
];

/** After a reverse, a weak hand repeats a five-card suit, returns to opener's, or bids 2NT. Game-going hands are left to judgement. */
export const afterReverse = (
  situation: Situation,
  opened: Suit,
  second: Suit,
  mine: Suit | undefined,
): readonly Rule[] => {
  const weak = hcp(0, 7);
  return [
    rule("weak-raise", bid(3, second), and(length(second, 4), weak), "Support and a minimum", {
      agrees: second,
      when: not(gameValues(situation, second)),
    }),
    ...(mine === undefined
      ? []
      : [
          rule("own-suit", bid(2, mine), length(mine, 5), `Five or more ${strainName(mine)}, forcing`, {
            forces: "round",
            when: length(second, 0, isMajor(second) ? 3 : 13),
          }),
        ]),
    rule("weak-notrump", bid(2, Notrump), weak, "A minimum with nothing to show", {
      when: and(length(second, 0, 3), or(length(opened, 0, 2), stopped(...unbidSuits(situation)))),
    }),
    rule("weak-preference", bid(3, opened), and(length(opened, 3), weak), "Preference, with a minimum", {
      when: length(second, 0, 3),
    }),
  ];
};

/** Three trumps that did not make a limit raise were always going to game. */
export const delayedGameRaise = (situation: Situation, opened: Suit): readonly Rule[] =>
  provided(
    isMajor(opened),
    rule("game-raise", bid(4, opened), and(length(opened, 3), dummyPoints(opened, 13)), "Support and enough for game", {
      agrees: opened,
      signsOff: true,
      when: not(slamValues(situation, opened, -1)),
    }),
  );
