import {
  and,
  anyHand,
  balanced,
  bid,
  Clubs,
  type Constraint,
  cardTest,
  cheapest,
  Diamonds,
  enemyStopped,
  enemySuits,
  fairSuit,
  goodSuit,
  Hearts,
  hcp,
  isMajor,
  length,
  levelOf,
  longest,
  losers,
  MAJORS,
  MINORS,
  Notrump,
  not,
  type OptionsOf,
  option,
  or,
  Priority,
  points,
  provided,
  type Range,
  type Rule,
  rule,
  type Situation,
  Spades,
  SUITS_DOWN,
  type Suit,
  semiBalanced,
  setting,
  strainName,
  strainOf,
  suitOf,
  unbalanced,
} from "@bidbox/core";

export const settings = {
  strength: setting(
    option.oneOf("hcp-or-tricks", "total-points"),
    "hcp-or-tricks",
    "Open with 22 HCP or a hand within a trick of game; or with 22 total points",
  ),
  forcing: setting(
    option.oneOf("below-game", "game"),
    "below-game",
    "Whether the bidding may stop in 2NT, three of opener's major or four of a minor",
  ),
};
export type Options = OptionsOf<typeof settings>;

const fewLosers = (most: number): Constraint => cardTest(`at most ${most} losers`, (hand) => losers(hand) <= most);
const STRONG = {
  "total-points": or(hcp(22), and(unbalanced, points(22))),
  "hcp-or-tricks": or(
    hcp(22),
    and(hcp(19), unbalanced, or(length(Hearts, 6), length(Spades, 6), hcp(20)), fewLosers(3)),
  ),
};
const POSITIVE = 8;

const responses = (situation: Situation): readonly Rule[] => {
  const isFree = situation.interference !== undefined;
  const suits = SUITS_DOWN.filter(
    (suit) => !enemySuits(situation).includes(suit) && levelOf(cheapest(situation, suit)) <= 3,
  );
  const terms = { forces: "game" } as const;
  return [
    rule(
      "positive-notrump",
      bid(2, Notrump),
      and(hcp(POSITIVE), balanced, enemyStopped(situation)),
      "A balanced positive, forcing to game",
      { ...terms, when: and(...MAJORS.map((major) => not(and(length(major, 5), goodSuit(major))))) },
    ),
    ...suits.map((suit) =>
      rule(
        "positive-suit",
        suit === Diamonds && !isFree ? bid(3, suit) : cheapest(situation, suit),
        and(hcp(POSITIVE), length(suit, 5), longest(suit)),
        `A positive in ${strainName(suit)}, forcing to game`,
        { ...terms, when: isFree ? undefined : fairSuit(suit) },
      ),
    ),
    ...provided(
      !isFree,
      rule("waiting", bid(2, Diamonds), anyHand, "Waiting: says nothing about diamonds", {
        artificial: true,
        forces: "round",
      }),
    ),
  ];
};

const rebids = (situation: Situation): readonly Rule[] => {
  const theirs = suitOf(situation.partner.last?.terms.artificial ? undefined : situation.partner.last?.call);
  const wasPositive = situation.partner.last?.terms.forces === "game";
  const notrump = (level: number, range: Range): Rule =>
    rule(
      `${level}nt`,
      bid(level, Notrump),
      and(
        or(
          balanced,
          and(
            semiBalanced,
            ...MAJORS.map((major) => length(major, 0, 4)),
            ...MINORS.map((minor) => length(minor, 0, 5)),
          ),
        ),
        hcp(range[0], level === 3 ? 37 : range[1]),
        enemyStopped(situation),
      ),
      "Balanced",
      { notrumpBase: { level, range, conventions: !wasPositive } },
    );
  const suits = SUITS_DOWN.filter(
    (suit) => suit !== theirs && !enemySuits(situation).includes(suit) && levelOf(cheapest(situation, suit)) <= 4,
  );
  const natural =
    (least: number) =>
    (suit: Suit): Rule =>
      rule(
        "suit",
        cheapest(situation, suit),
        and(length(suit, least), longest(suit, suits)),
        `Natural: ${strainName(suit)}, forcing`,
        { forces: { until: bid(isMajor(suit) ? 3 : 4, suit) } },
      );
  return [
    ...provided(
      isMajor(theirs),
      rule("support", cheapest(situation, theirs ?? Notrump), length(theirs ?? Clubs, 3), "Support, forcing", {
        agrees: theirs,
      }),
    ),
    ...(wasPositive ? [] : [notrump(2, [22, 24]), notrump(3, [25, 27])]),
    ...suits
      .map(natural(5))
      .map((each) =>
        wasPositive
          ? rule(
              each.name,
              each.call,
              and(each.shows, isMajor(strainOf(each.call)) ? anyHand : unbalanced),
              each.says,
              each.terms,
            )
          : each,
      ),
    ...(situation.forced && !wasPositive ? suits.toReversed().map(natural(4)) : []),
  ];
};

export const rules = (situation: Situation, options: Options): readonly Rule[] => {
  const { opening, me, partner } = situation;
  if (!opening)
    return [
      rule("open", bid(2, Clubs), STRONG[options.strength], "Strong, artificial and forcing", {
        artificial: true,
        forces: options.forcing === "game" ? "game" : "round",
        priority: Priority.convention + 5,
      }),
    ];
  if (opening.rule !== "strong-two-clubs/open") return [];
  if (partner.last === opening) return responses(situation);
  return me.last === opening ? rebids(situation) : [];
};
