import {
  and,
  anyHand,
  balanced,
  bid,
  type Constraint,
  cheapest,
  Double,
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
  Notrump,
  noHand,
  not,
  type OptionsOf,
  option,
  or,
  Pass,
  provided,
  type Rule,
  rule,
  type Situation,
  Spades,
  type Strain,
  SUITS,
  type Suit,
  setting,
  strainName,
  suitOf,
  suitsExcept,
  unbidSuits,
  wasAsked,
} from "@bidbox/core";

export const settings = {
  through: setting(option.oneOf("2S", "3S", "4S"), "2S", "The highest overcall over which a double is negative"),
  oneLevel: setting(option.count, 6, "Least HCP over a one-level overcall"),
  twoLevel: setting(option.count, 8, "Least HCP over a two-level overcall"),
  threeLevel: setting(option.count, 8, "Least HCP over a three-level overcall"),
  fourLevel: setting(option.count, 12, "Least HCP over a four-level overcall"),
};
export type Options = OptionsOf<typeof settings>;

const TOPIC = "negative";

const double = (situation: Situation, opened: Suit, options: Options): Rule => {
  const unbid = unbidSuits(situation);
  const majors = unbid.filter(isMajor);
  const level = levelOf(situation.highBid);
  // A five-card major is bid when there is room and strength for it.
  const held = (major: Suit): Constraint => {
    const at = levelOf(cheapest(situation, major));
    return or(
      length(major, 4, 4),
      at === 1
        ? noHand
        : and(length(major, 5), or(hcp(0, at === 2 ? 9 : 11), level > 3 ? length(major, 5, 5) : noHand)),
    );
  };
  const promisesAll = majors.length < 2 || level === 1;
  const shape =
    majors.length === 0
      ? and(
          ...unbid.map((minor) => length(minor, 4)),
          or(hcp(0, 10), and(...unbid.map((minor) => length(minor, 4, 4)))),
        )
      : promisesAll
        ? and(
            ...majors.map((major) => (majors.length === 2 ? length(major, 4) : held(major))),
            majors.length === 2 ? or(hcp(0, 9), and(...majors.map(held))) : anyHand,
          )
        : and(or(...majors.map(held)), or(hcp(0, 9), and(...majors.map((major) => length(major, 0, 4)))));
  const least = [options.oneLevel, options.twoLevel, options.threeLevel][level - 1] ?? options.fourLevel;
  const promised = majors.length === 0 ? unbid : promisesAll ? majors : [];
  return rule(
    "double",
    Double,
    and(shape, hcp(least), isMajor(opened) ? length(opened, 0, 2) : anyHand),
    `Negative: ${promised.length === 0 ? "at least one major" : promised.map(strainName).join(" and ")}`,
    {
      kind: "negative",
      forces: "round",
      asks: { topic: TOPIC },
      suits: promised,
    },
  );
};

/** Opener's answers on hands short of game; stronger ones are left to judgement. */
const answers = (situation: Situation, opened: Suit): readonly Rule[] => {
  const { forced, partner, highBid } = situation;
  const open = suitsExcept(opened, ...enemySuits(situation));
  const trumps = suitOf(highBid);

  const noGame = (strain: Strain): Constraint => not(gameValues(situation, strain, 0.5));
  const inSuit = (suit: Suit): readonly Rule[] => [
    ...provided(
      levelOf(jump(situation, suit)) <= 3 && partner.suits.includes(suit),
      rule(
        "jump",
        jump(situation, suit),
        and(length(suit, 4), dummyPoints(suit, 16)),
        `Four ${strainName(suit)}, inviting game`,
        { invites: true, agrees: suit, when: and(hcp(15), not(gameValues(situation, suit, 1.5))) },
      ),
    ),
    rule("suit", cheapest(situation, suit), length(suit, 4), `Four ${strainName(suit)}`, {
      agrees: partner.suits.includes(suit) ? suit : undefined,
      when: or(and(hcp(0, 14), levelOf(cheapest(situation, suit)) <= 2 ? anyHand : noHand), noGame(suit)),
    }),
  ];
  const majors = open
    .filter(isMajor)
    .filter((suit) => forced || levelOf(cheapest(situation, suit)) <= 2)
    .flatMap(inSuit);
  if (!forced) return majors;
  const noMajor = and(
    ...open.filter((suit) => isMajor(suit) && partner.suits.includes(suit)).map((major) => length(major, 0, 3)),
  );
  const minimum = and(hcp(0, 15), noMajor);
  return [
    ...majors,
    ...(trumps === undefined
      ? []
      : [
          rule(
            "penalty-pass",
            Pass,
            levelOf(highBid) > 3
              ? and(length(trumps, 2), ...SUITS.map((suit) => length(suit, 0, 6)))
              : and(length(trumps, levelOf(highBid) === 1 ? 5 : 4), honours(trumps, levelOf(highBid) === 3 ? 1 : 3, 5)),
            "Converts the double to penalties",
            { kind: "penalty" },
          ),
        ]),
    rule(
      "rebid",
      cheapest(situation, opened),
      and(length(opened, 6), minimum),
      `Long ${strainName(opened)} and no extras`,
    ),
    rule("1nt", bid(1, Notrump), and(balanced, hcp(0, 14)), "Balanced, with no extras", {
      when: or(enemyStopped(situation), length(opened, 0, 4)),
    }),
    ...open
      .filter(
        (suit) =>
          isMinor(suit) && (cheapest(situation, suit) < cheapest(situation, opened) || partner.suits.includes(suit)),
      )
      .flatMap(inSuit)
      .map((each) => ({ ...each, shows: and(each.shows, noMajor) })),
    rule(
      "2nt",
      bid(2, Notrump),
      and(balanced, enemyStopped(situation), levelOf(highBid) === 1 ? hcp(18) : hcp(0, 14)),
      "Balanced, with a stopper",
      { when: noGame(Notrump) },
    ),
    rule(
      "five-card-rebid",
      cheapest(situation, opened),
      and(length(opened, 5), minimum),
      `Long ${strainName(opened)} and no extras`,
    ),
    ...open
      .filter((suit) => isMajor(suit) && levelOf(cheapest(situation, suit)) <= 2)
      .map((suit) =>
        rule(
          "three-card-suit",
          cheapest(situation, suit),
          and(length(suit, 3), hcp(0, 14)),
          `Three ${strainName(suit)} and nothing better`,
        ),
      ),
  ];
};

export const rules = (situation: Situation, options: Options): readonly Rule[] => {
  const { opening, partner, rho, highBid } = situation;
  const opened = suitOf(opening?.call);
  if (opening?.terms.kind !== "opening" || opened === undefined) return [];
  if (wasAsked(situation, TOPIC)) return answers(situation, opened);
  const isOvercalled = partner.last === opening && suitOf(rho.last?.call) !== undefined && !rho.last?.terms.artificial;
  return isOvercalled && highBid <= bid(Number(options.through.charAt(0)), Spades)
    ? [double(situation, opened, options)]
    : [];
};
