import {
  and,
  anyHand,
  bid,
  Clubs,
  type Constraint,
  cheapest,
  Diamonds,
  Double,
  fairSuit,
  fitIn,
  gameValues,
  goodSuit,
  Hearts,
  hcp,
  isMajor,
  length,
  longest,
  MAJORS,
  MINORS,
  Notrump,
  not,
  type OptionsOf,
  option,
  or,
  Pass,
  points,
  provided,
  type Reading,
  type Rule,
  rhoBid,
  rule,
  type Situation,
  Spades,
  SUITS,
  SUITS_DOWN,
  type Suit,
  semiBalanced,
  setting,
  strainName,
  suitOf,
  unbalanced,
  wasAsked,
} from "@bidbox/core";

export const settings = {
  range: setting(option.range, [9, 14], "HCP for the suit-showing calls; stronger hands double"),
};
export type Options = OptionsOf<typeof settings>;

const WHICH_SUIT = "cappelletti-suit";
const WHICH_MINOR = "cappelletti-minor";

const overcalls = ({ range }: Options): readonly Rule[] => {
  const values = and(hcp(range[0] - 1, range[1] + 2), points(range[0] + 2));
  const forcing = { artificial: true, forces: "round" } as const;
  const twoSuits = (first: Suit, second: Suit): Constraint => and(length(first, 5), length(second, 4));
  return [
    rule("double", Double, hcp(range[1] + 1), "Penalty: at least as good as their notrump", {
      kind: "penalty",
      when: or(semiBalanced, hcp(range[1] + 3)),
    }),
    rule(
      "majors",
      bid(2, Diamonds),
      and(values, or(twoSuits(Hearts, Spades), twoSuits(Spades, Hearts))),
      "Both majors",
      { ...forcing, suits: MAJORS },
    ),
    rule("minors", bid(2, Notrump), and(values, length(Clubs, 5), length(Diamonds, 5)), "Both minors", {
      ...forcing,
      suits: MINORS,
    }),
    ...MAJORS.map((major) =>
      rule(
        "major-and-minor",
        bid(2, major),
        and(values, or(twoSuits(major, Clubs), twoSuits(major, Diamonds))),
        `Five ${strainName(major)} and a minor`,
        { alert: true, when: or(length(major, 5, 5), length(Clubs, 5), length(Diamonds, 5)) },
      ),
    ),
    rule("one-suit", bid(2, Clubs), and(values, or(...SUITS.map((suit) => length(suit, 6)))), "One long suit", {
      ...forcing,
      when: and(
        ...SUITS.map((suit) => length(suit, 0, isMajor(suit) ? 13 : 6)),
        or(...SUITS.map((suit) => and(length(suit, 6), fairSuit(suit))), hcp(12)),
      ),
    }),
    ...SUITS_DOWN.map((suit) =>
      rule(
        "long-suit",
        bid(3, suit),
        and(length(suit, 7), hcp(5, range[1] + 2)),
        `Preemptive: long ${strainName(suit)}`,
        { kind: "preempt", when: goodSuit(suit) },
      ),
    ),
    rule("pass", Pass, anyHand, "Nothing to show"),
  ];
};

const preferences = (situation: Situation, suits: readonly Suit[]): readonly Rule[] =>
  suits.map((suit) =>
    rule("preference", cheapest(situation, suit), longest(suit, suits), `Prefers ${strainName(suit)}`, {
      when: not(and(fitIn(situation, suit), gameValues(situation, suit, -1))),
    }),
  );

const advances = (situation: Situation, overcall: Reading): readonly Rule[] => {
  const major = suitOf(overcall.call);
  if (overcall.rule === "cappelletti/double")
    return SUITS_DOWN.map((suit) =>
      rule(
        "escape",
        bid(2, suit),
        and(length(suit, 5), longest(suit), hcp(0, 4)),
        `Too weak to defend: long ${strainName(suit)}`,
        { signsOff: true, when: unbalanced },
      ),
    );
  if (overcall.rule === "cappelletti/one-suit")
    return [
      ...provided(
        situation.interference === Double,
        rule("pass-for-now", Pass, anyHand, "Leaves partner to name the suit"),
      ),
      rule("own-clubs", Pass, length(Clubs, 6), "Long clubs, to play", { when: goodSuit(Clubs), signsOff: true }),
      rule("relay", bid(2, Diamonds), anyHand, "Asks for the suit: pass or correct", {
        artificial: true,
        asks: { topic: WHICH_SUIT },
      }),
    ];
  if (overcall.rule !== "cappelletti/major-and-minor" || major === undefined)
    return overcall.terms.suits ? preferences(situation, overcall.terms.suits) : [];
  return [
    rule("minor-ask", bid(2, Notrump), length(major, 0, 1), "Asks for the minor", {
      artificial: true,
      forces: "round",
      asks: { topic: WHICH_MINOR },
      when: and(length(Clubs, 3), length(Diamonds, 3)),
    }),
  ];
};

const naming = (situation: Situation, suits: readonly Suit[], least: number): readonly Rule[] =>
  suits.map((suit) =>
    rule(
      "name-suit",
      situation.ourContract && suitOf(situation.highBid) === suit ? Pass : cheapest(situation, suit),
      and(length(suit, least), longest(suit, suits)),
      `The suit is ${strainName(suit)}`,
      { answers: true, signsOff: suit === suitOf(situation.highBid), suits: [suit] },
    ),
  );

export const rules = (situation: Situation, options: Options): readonly Rule[] => {
  const { opening, highBid, role, me, partner, risk } = situation;
  if (opening?.call !== bid(1, Notrump) || role === "opener" || role === "responder") return [];
  if (me.actions.length + partner.actions.length === 0)
    return highBid === opening.call && risk === "" ? overcalls(options) : [];
  if (rhoBid(situation)) return [];
  if (
    wasAsked(situation, WHICH_SUIT) ||
    (me.last?.rule === "cappelletti/one-suit" && situation.forced && highBid === bid(2, Clubs))
  )
    return naming(situation, SUITS_DOWN, 6);
  if (wasAsked(situation, WHICH_MINOR)) return naming(situation, MINORS, 4);
  return partner.last?.convention === "cappelletti" && me.actions.length === 0 ? advances(situation, partner.last) : [];
};
