import {
  and,
  bid,
  type Constraint,
  enemySuits,
  gameValues,
  hcp,
  isMajor,
  isMinor,
  length,
  levelOf,
  longest,
  Notrump,
  type OptionsOf,
  option,
  or,
  Priority,
  type Rule,
  rhoBid,
  rule,
  type Situation,
  type Suit,
  setting,
  stopped,
  strainName,
  suitOf,
  suitsExcept,
  wasAsked,
} from "@bidbox/core";

export const settings = {
  over: setting(option.oneOf("any-suit", "majors"), "any-suit", "The openings over which 2NT is unusual"),
  weakRange: setting(option.range, [8, 16], "HCP for the ordinary hand"),
  strongFrom: setting(option.count, 17, "HCP from which the strong hand bids it too"),
};
export type Options = OptionsOf<typeof settings>;

const TOPIC = "unusual-notrump";

const overcall = (theirs: Suit, options: Options): Rule => {
  const suits = suitsExcept(theirs).slice(0, 2);
  return rule(
    "overcall",
    bid(2, Notrump),
    and(...suits.map((suit) => length(suit, 5)), or(hcp(...options.weakRange), hcp(options.strongFrom))),
    `Unusual: five-five in ${suits.map(strainName).join(" and ")}`,
    {
      artificial: true,
      suits,
      forces: "round",
      asks: { topic: TOPIC },
      priority: Priority.convention + 10,
    },
  );
};

const advances = (situation: Situation): readonly Rule[] => {
  const suits = situation.partner.suits;
  const better = (suit: Suit): Constraint => longest(suit, suits);
  return [
    ...suits.filter(isMajor).map((major) =>
      rule("game", bid(4, major), length(major, 3), "To play", {
        agrees: major,
        signsOff: true,
        when: gameValues(situation, major, -0.5),
      }),
    ),
    ...enemySuits(situation).map((suit) =>
      rule(
        "cuebid",
        bid(3, suit),
        and(hcp(16), or(...suits.map((each) => length(each, 3)))),
        "A cuebid, forcing to game",
        { artificial: true, forces: "game" },
      ),
    ),
    rule("3nt", bid(3, Notrump), and(hcp(15), stopped(...suitsExcept(...suits))), "Stoppers and enough for game", {
      signsOff: true,
    }),
    ...suits.filter(isMinor).map((minor) =>
      rule("jump", bid(4, minor), and(length(minor, 4), better(minor), hcp(10)), "A good fit, inviting game", {
        agrees: minor,
        invites: true,
      }),
    ),
    ...suits.filter(isMajor).map((major) =>
      rule("preference", bid(3, major), and(length(major, 3), better(major)), `Prefers ${strainName(major)}`, {
        signsOff: true,
      }),
    ),
    ...suits.map((suit) =>
      rule("preference", bid(3, suit), better(suit), `Prefers ${strainName(suit)}`, { signsOff: true }),
    ),
  ];
};

export const rules = (situation: Situation, options: Options): readonly Rule[] => {
  if (wasAsked(situation, TOPIC)) return rhoBid(situation) ? [] : advances(situation);
  const { opening, rho, highBid } = situation;
  const theirs = suitOf(highBid);
  const isDirect = opening !== undefined && rho.last === opening && levelOf(highBid) === 1;
  return isDirect && theirs !== undefined && (options.over === "any-suit" || isMajor(theirs))
    ? [overcall(theirs, options)]
    : [];
};
