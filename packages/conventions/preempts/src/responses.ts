import {
  and,
  anyHand,
  bid,
  cheapest,
  enemySuits,
  feature,
  gameIn,
  gameValues,
  goodSuit,
  hcp,
  isMajor,
  length,
  levelOf,
  longest,
  Notrump,
  not,
  or,
  Pass,
  Priority,
  provided,
  type Rule,
  rule,
  type Situation,
  type Suit,
  slamValues,
  strainName,
  suitsExcept,
  unbidSuits,
} from "@bidbox/core";

export const FEATURE = "feature";

const MAXIMUM = hcp(9);

/** Responses to partner's preempt, whether it opened the bidding or was a jump overcall. */
export const responses = (situation: Situation, trumps: Suit): readonly Rule[] => {
  const level = levelOf(situation.partner.last?.call ?? Pass);
  const raise = { kind: "raise", agrees: trumps, signsOff: true } as const;
  const best = isMajor(trumps) ? trumps : Notrump;
  const fresh = unbidSuits(situation).filter((suit) => cheapest(situation, suit) < bid(3, Notrump));
  const noSlam = not(slamValues(situation, trumps));
  const toTen = 10 - Math.max(6, situation.partner.shown.promised().lengths[trumps][0]);
  return [
    ...provided(
      isMajor(trumps),
      rule(
        "game-raise",
        bid(4, trumps),
        or(length(trumps, toTen), and(length(trumps, 1), gameValues(situation, trumps, level === 2 ? 1.2 : 0))),
        "To play: for game or to obstruct",
        {
          ...raise,
          when: and(
            noSlam,
            situation.us.vulnerable ? or(gameValues(situation, trumps, -4), length(trumps, toTen + 1)) : anyHand,
          ),
        },
      ),
    ),
    ...(situation.me.passedHand ? [] : fresh.toReversed()).map((suit) =>
      rule(
        "new-suit",
        cheapest(situation, suit),
        and(length(suit, 5), longest(suit), hcp(14)),
        `Natural: ${strainName(suit)}, forcing`,
        {
          forces: "round",
          when: and(
            or(hcp(16), and(length(suit, 6), goodSuit(suit))),
            isMajor(trumps) ? length(trumps, 0, 1) : anyHand,
          ),
        },
      ),
    ),
    ...provided(
      level === 2 && !situation.me.passedHand,
      rule("feature-ask", bid(2, Notrump), hcp(13), "Interested in game: asks for a feature", {
        artificial: true,
        forces: "round",
        asks: { topic: FEATURE, suit: trumps },
        when: and(length(trumps, 2), gameValues(situation, best, -1.2)),
      }),
    ),
    ...provided(
      cheapest(situation, trumps) < gameIn(trumps) && levelOf(cheapest(situation, trumps)) === level + 1,
      rule("raise", cheapest(situation, trumps), length(trumps, 3), "Extends the preempt: not an invitation", {
        ...raise,
        when: and(not(gameValues(situation, best, -1)), not(gameValues(situation, trumps)), hcp(4)),
      }),
    ),
  ];
};

export const featureAnswers = (situation: Situation, trumps: Suit): readonly Rule[] => {
  const terms = { answers: true, priority: Priority.answer };
  return [
    ...suitsExcept(trumps, ...enemySuits(situation))
      .toReversed()
      .map((suit) =>
        rule(
          "feature",
          bid(3, suit),
          and(MAXIMUM, feature(suit)),
          `A maximum with the ace or king of ${strainName(suit)}`,
          { ...terms, artificial: true, forces: "round" },
        ),
      ),
    rule("maximum", bid(3, Notrump), MAXIMUM, "A maximum with no side ace or king to show", terms),
    rule("minimum", bid(3, trumps), anyHand, "A minimum", terms),
  ];
};

export const overNewSuit = (situation: Situation, mine: Suit, theirs: Suit): readonly Rule[] => [
  ...provided(
    isMajor(theirs),
    rule("support", cheapest(situation, theirs), length(theirs, 3), "Three-card support", { agrees: theirs }),
  ),
  ...unbidSuits(situation)
    .filter((suit) => cheapest(situation, suit) < bid(3, mine))
    .map((suit) =>
      rule(
        "side-suit",
        cheapest(situation, suit),
        and(MAXIMUM, length(suit, 4)),
        `No fit: a maximum with ${strainName(suit)}`,
      ),
    ),
  ...provided(
    cheapest(situation, Notrump) <= bid(3, Notrump),
    rule("notrump", cheapest(situation, Notrump), MAXIMUM, "No fit, but a maximum"),
  ),
  rule("rebid", cheapest(situation, mine), anyHand, "No fit, and nothing extra"),
];
