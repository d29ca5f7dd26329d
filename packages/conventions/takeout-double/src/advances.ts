import {
  and,
  anyHand,
  balanced,
  bid,
  type Call,
  type Constraint,
  cheapest,
  dummyPoints,
  enemyStopped,
  enemySuits,
  gameValues,
  hcp,
  honours,
  isMajor,
  isMinor,
  jump,
  length,
  levelOf,
  longest,
  Notrump,
  noHand,
  not,
  or,
  Pass,
  points,
  provided,
  Redouble,
  type Rule,
  rhoBid,
  rule,
  type Situation,
  type Strain,
  SUITS,
  SUITS_DOWN,
  type Suit,
  semiBalanced,
  shortOfGame,
  strainName,
  suitOf,
  unbalanced,
  unbidSuits,
} from "@bidbox/core";

export const TAKEOUT = "takeout";

/** Majors with four cards come first; then the longest suit; and with nothing, the cheapest three-card suit. */
const inOrder = (situation: Situation, make: (suit: Suit, shape: Constraint) => readonly Rule[]): readonly Rule[] => {
  const suits = SUITS_DOWN.filter((suit) => !enemySuits(situation).includes(suit));
  const majors = suits.filter(isMajor);
  return [
    ...majors.flatMap((suit) =>
      make(
        suit,
        and(length(suit, 4), longest(suit, majors), ...suits.filter(isMinor).map((minor) => length(minor, 0, 5))),
      ),
    ),
    ...suits.flatMap((suit) => make(suit, and(length(suit, 4), longest(suit, suits)))),
  ];
};

const penaltyPass = ({ highBid }: Situation): readonly Rule[] => {
  const trumps = suitOf(highBid);
  const level = levelOf(highBid);
  const shows =
    trumps === undefined
      ? hcp(9)
      : level === 1
        ? and(length(trumps, 5), honours(trumps, 3, 5))
        : level === 2
          ? or(and(length(trumps, 5), honours(trumps, 2, 5)), and(length(trumps, 4), honours(trumps, 3, 5), hcp(7)))
          : or(
              length(trumps, 5),
              and(length(trumps, 4), honours(trumps, 1, 4)),
              level > 3 ? and(balanced, length(trumps, 2)) : noHand,
            );
  return [rule("penalty-pass", Pass, shows, "Converts the double to penalties", { kind: "penalty" })];
};

/** Answers to the double of a one-level opening, where the ranges are agreed. */
const overOneBid = (situation: Situation, borrowed: number): readonly Rule[] => {
  const [invite, force] = [9 + borrowed, 12 + borrowed];
  const guarded = and(
    enemyStopped(situation),
    semiBalanced,
    ...unbidSuits(situation)
      .filter(isMajor)
      .map((major) => length(major, 0, 3)),
  );
  return [
    ...unbidSuits(situation)
      .filter(isMajor)
      .map((major) =>
        rule(
          "game",
          bid(4, major),
          and(length(major, 5), points(force + 1), hcp(0, 15)),
          "Five trumps and enough for game",
          { signsOff: true, agrees: major },
        ),
      ),
    rule("3nt", bid(3, Notrump), and(guarded, hcp(force + 1, 17)), "A stopper and enough for game"),
    rule("2nt", bid(2, Notrump), and(guarded, hcp(force - 1, force)), "A stopper, inviting game", { invites: true }),
    ...enemySuits(situation)
      .slice(0, 1)
      .map((suit) =>
        rule("cuebid", cheapest(situation, suit), hcp(force), "A cuebid, forcing to game", {
          artificial: true,
          forces: "game",
        }),
      ),
    rule("1nt", bid(1, Notrump), and(guarded, hcp(6 + borrowed, force - 2)), "A stopper and some values"),
    ...inOrder(situation, (suit, shape) =>
      provided(
        levelOf(jump(situation, suit)) <= 3,
        rule(
          "jump",
          jump(situation, suit),
          and(shape, hcp(invite, force - 1)),
          `Natural: ${strainName(suit)}, inviting game`,
          { invites: true },
        ),
      ),
    ),
  ];
};

export const advances = (situation: Situation): readonly Rule[] => {
  const { forced, highBid, partner, history, interference } = situation;
  const doubledAt = partner.last?.turn ?? 0;
  const borrowed = history[doubledAt - 1]?.call === Pass ? 2 : 0;
  const isAgreed = levelOf(highBid) === 1 && partner.actions.length === 1 && interference !== Redouble;
  const belowGame = isAgreed
    ? hcp(0, 11 + borrowed)
    : and(shortOfGame(situation, 0.3), not(gameValues(situation, Notrump, 1.5)));
  if (!forced)
    return [
      ...(isAgreed ? overOneBid(situation, borrowed) : []),
      ...inOrder(situation, (suit, shape) => {
        const level = levelOf(cheapest(situation, suit));
        const values =
          interference === Redouble
            ? anyHand
            : level === 1
              ? points(5)
              : level === 2
                ? points(6)
                : and(points(9), length(suit, isMajor(suit) ? 4 : 5));
        return provided(
          level <= 3,
          rule("free-bid", cheapest(situation, suit), and(shape, values), `Natural: ${strainName(suit)}`, {
            when: belowGame,
          }),
        );
      }),
    ];
  const minimum = (suit: Suit, shape: Constraint): readonly Rule[] => [
    rule("minimum", cheapest(situation, suit), shape, `The best suit, ${strainName(suit)}: it may be very weak`, {
      when: belowGame,
    }),
  ];
  const byEconomy = SUITS.filter((suit) => !enemySuits(situation).includes(suit)).toSorted(
    (a, b) => cheapest(situation, a) - cheapest(situation, b),
  );
  const jumps = isAgreed
    ? overOneBid(situation, borrowed)
    : unbidSuits(situation)
        .filter((suit) => isMajor(suit) && jump(situation, suit) === bid(3, suit))
        .map((suit) =>
          rule("jump", bid(3, suit), and(length(suit, 4), hcp(7)), `Natural: ${strainName(suit)}, inviting game`, {
            invites: true,
            when: and(gameValues(situation, suit, -1.2), belowGame),
          }),
        );
  return [
    ...penaltyPass(situation),
    ...jumps,
    ...partner.suits.filter(isMajor).flatMap((suit) => minimum(suit, length(suit, 3))),
    ...inOrder(situation, minimum),
    ...partner.suits.flatMap((suit) => minimum(suit, length(suit, isMajor(suit) ? 2 : 3))),
    ...byEconomy.flatMap((suit) => minimum(suit, length(suit, 3))),
  ];
};

/** The doubler's next call over a minimum answer. Game-going hands are left to judgement. */
export const doublersRebids = (situation: Situation): readonly Rule[] => {
  const theirs = suitOf(situation.partner.last?.call);
  if (theirs === undefined) return [];
  const borrowed = situation.history[(situation.me.last?.turn ?? 0) - 1]?.call === Pass ? 2 : 0;
  const isLow = (call: Call): boolean => levelOf(call) <= 3;
  const noGame = (strain: Strain): Constraint => not(gameValues(situation, strain, 2.5));
  const raise = (name: string, call: Call, least: number): Rule =>
    rule(name, call, and(length(theirs, 4), dummyPoints(theirs, least)), "Four trumps and extra values", {
      agrees: theirs,
      invites: true,
      when: or(hcp(0, 20), noGame(theirs)),
    });
  const isCheap = levelOf(cheapest(situation, theirs)) === 2;
  const raises = [
    ...provided(isCheap, raise("jump-raise", bid(3, theirs), 20)),
    raise("raise", cheapest(situation, theirs), isCheap ? 17 : 19),
  ];
  const notrumpLevel = levelOf(cheapest(situation, Notrump));
  return [
    ...(isMajor(theirs) ? raises : []),
    ...unbidSuits(situation)
      .toReversed()
      .flatMap((suit) => [
        rule(
          "strong-jump",
          jump(situation, suit),
          and(length(suit, 6), hcp(20)),
          `A huge hand with ${strainName(suit)}, inviting game`,
          { invites: true, when: noGame(suit) },
        ),
        rule(
          "strong-suit",
          cheapest(situation, suit),
          and(length(suit, 5), longest(suit), hcp(16 - borrowed / 2)),
          `Too strong to overcall in ${strainName(suit)}`,
          {
            when: and(
              or(hcp(0, 20), noGame(suit)),
              isMajor(theirs) ? length(theirs, 0, 3) : anyHand,
              or(unbalanced, length(suit, isMajor(suit) ? 5 : 6)),
            ),
          },
        ),
      ]),
    ...provided(
      notrumpLevel === 1,
      rule("stronger-notrump", bid(2, Notrump), and(hcp(21), enemyStopped(situation)), "Balanced and very strong", {
        invites: true,
        when: and(semiBalanced, noGame(Notrump)),
      }),
    ),
    ...provided(
      notrumpLevel <= 2,
      rule(
        "strong-notrump",
        cheapest(situation, Notrump),
        and(hcp(17 + notrumpLevel - borrowed), notrumpLevel === 1 ? anyHand : enemyStopped(situation)),
        "Too strong to overcall in notrump",
        { when: and(semiBalanced, noGame(Notrump)) },
      ),
    ),
    ...(isMajor(theirs) ? [] : raises),
    // A strong hand that doubled off shape may not leave partner in its short suit.
    ...provided(
      !rhoBid(situation),
      rule(
        "strong-notrump",
        cheapest(situation, Notrump),
        and(hcp(17 - borrowed), length(theirs, 0, 2)),
        "Too strong to overcall in notrump",
        { when: noGame(Notrump) },
      ),
    ),
  ].filter(({ call }) => isLow(call));
};
