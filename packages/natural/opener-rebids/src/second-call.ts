import {
  and,
  anyHand,
  balanced,
  bid,
  type Constraint,
  cheapest,
  enemyStopped,
  enemySuits,
  goodSuit,
  hcp,
  honours,
  isMajor,
  jump,
  length,
  levelOf,
  longerThan,
  longest,
  Notrump,
  not,
  or,
  Pass,
  Priority,
  points,
  provided,
  type Range,
  type Reading,
  type Rule,
  rhoBid,
  rule,
  type Situation,
  type Suit,
  semiBalanced,
  strainName,
  suitOf,
  suitsExcept,
  unbalanced,
} from "@bidbox/core";
import { type Context, onlyWith, upTo } from "./context.ts";
import type { Options } from "./options.ts";
import { majorRaises, minorRaises } from "./raises.ts";

/** Playing a weak notrump, the cheapest notrump rebid shows extras, so a minimum hand must find another bid. */
const showsExtras = ({ notrumpRebid }: Options): boolean => notrumpRebid[0] >= 15;

const strongNotrumps = ({ situation, options, responded, twoOverOne }: Context): readonly Rule[] => {
  const [least, most] = options.jumpNotrumpRebid;
  // Over partner's 1NT there is no cheaper notrump bid, and the top of that range is worth a try for game.
  const range: Range = [responded === undefined && showsExtras(options) ? options.notrumpRebid[1] : least, most];
  const shape = and(balanced, enemyStopped(situation));
  const level = twoOverOne ? 3 : 2;
  return [
    rule("jump-notrump", bid(level, Notrump), and(shape, hcp(...range)), "Balanced and too strong to open 1NT", {
      kind: "rebid",
      notrumpBase: { level, range, conventions: false },
    }),
    rule("3nt", bid(3, Notrump), and(shape, hcp(range[1] + 1)), "Balanced, with enough for game"),
  ];
};

const cheapNotrump = ({ situation, options, twoOverOne, quiet }: Context): readonly Rule[] => {
  const level = twoOverOne ? 2 : 1;
  const range = options.notrumpRebid;
  return [
    rule(
      "notrump",
      bid(level, Notrump),
      and(balanced, hcp(range[0] - 1, range[1]), enemyStopped(situation)),
      showsExtras(options) ? "Balanced and too strong to open 1NT" : "Balanced, with no extras",
      { ...quiet, notrumpBase: { level, range, conventions: false } },
    ),
  ];
};

const ownSuit = ({ situation, opened, twoOverOne, quiet, medium, maximum }: Context): readonly Rule[] => {
  const six = length(opened, 6);
  const name = strainName(opened);
  if (levelOf(cheapest(situation, opened)) > 2) return [];
  if (twoOverOne)
    return [
      rule("jump-rebid", bid(3, opened), and(six, medium), `Six ${name} and extras, forcing to game`, {
        kind: "rebid",
        forces: "game",
      }),
      rule("rebid", bid(2, opened), six, `Long ${name} and no extras`, quiet),
    ];
  return [
    isMajor(opened)
      ? rule(
          "game-rebid",
          bid(4, opened),
          or(and(six, maximum), and(length(opened, 8), hcp(13))),
          `Long ${name} and enough for game`,
          {
            when: or(length(opened, 7), goodSuit(opened)),
          },
        )
      : rule("3nt", bid(3, Notrump), and(six, hcp(18), enemyStopped(situation)), `Long ${name} and enough for game`),
    rule("jump-rebid", bid(3, opened), and(six, medium), `Six ${name}, inviting game`, {
      kind: "rebid",
      invites: true,
    }),
    rule("rebid", bid(2, opened), and(six, not(medium)), `Long ${name} and no extras`, quiet),
  ];
};

const secondSuits = (context: Context): Readonly<Record<"oneLevel" | "strong" | "lower", readonly Rule[]>> => {
  const { situation, options, opened, responded, twoOverOne, quiet, maximum } = context;
  const suits = suitsExcept(opened, responded, ...enemySuits(situation)).toSorted(
    (a, b) => cheapest(situation, a) - cheapest(situation, b),
  );
  const isCheap = (suit: Suit): boolean => cheapest(situation, suit) < bid(2, opened);
  const four = (suit: Suit): Constraint => and(length(suit, 4), longest(suit, suits));
  const reverseValues = twoOverOne
    ? and(hcp(15), points(16))
    : options.count === "hcp"
      ? hcp(17)
      : and(hcp(16), points(17));
  const simple = (suit: Suit): Rule =>
    rule(
      "new-suit",
      cheapest(situation, suit),
      and(length(suit, 4), levelOf(cheapest(situation, suit)) > 1 ? four(suit) : anyHand),
      `A second suit: ${strainName(suit)}`,
      quiet,
    );
  return {
    oneLevel: suits.filter((suit) => levelOf(cheapest(situation, suit)) === 1).map(simple),
    lower: suits.filter((suit) => isCheap(suit) && levelOf(cheapest(situation, suit)) === 2).map(simple),
    strong: upTo(
      bid(3, Notrump),
      suits.map((suit) =>
        isCheap(suit)
          ? rule(
              "jump-shift",
              jump(situation, suit),
              and(four(suit), maximum),
              `A jump shift in ${strainName(suit)}, forcing to game`,
              { kind: "rebid", forces: "game" },
            )
          : rule(
              "reverse",
              cheapest(situation, suit),
              and(
                four(suit),
                suit > opened ? or(longerThan(opened, suit), not(semiBalanced)) : unbalanced,
                reverseValues,
              ),
              `A reverse into ${strainName(suit)}: extra values, forcing`,
              { kind: "rebid", forces: twoOverOne ? "game" : "round" },
            ),
      ),
    ),
  };
};

/** For the awkward hands that must still bid something. */
const makeshifts = ({ options, opened, responded, twoOverOne, quiet, medium }: Context): readonly Rule[] => {
  const terms = { ...quiet, priority: Priority.fallback };
  return [
    ...provided(
      isMajor(responded) && !twoOverOne,
      rule(
        "three-card-raise",
        bid(2, responded ?? opened),
        and(length(responded ?? opened, 3), not(medium), unbalanced),
        "Support and a minimum",
        { kind: "raise", agrees: responded, priority: Priority.fallback },
      ),
    ),
    rule(
      "five-card-rebid",
      bid(2, opened),
      and(length(opened, 5), twoOverOne ? anyHand : hcp(0, 16)),
      `Long ${strainName(opened)} and no extras`,
      {
        ...terms,
        when:
          twoOverOne || responded === undefined || showsExtras(options)
            ? undefined
            : or(goodSuit(opened), length(responded, 0, 0), hcp(15)),
      },
    ),
    rule(
      "off-shape-notrump",
      bid(twoOverOne ? 2 : 1, Notrump),
      showsExtras(options) ? hcp(...options.notrumpRebid) : hcp(0, options.notrumpRebid[1] + 2),
      "No suit to show, and not enough to jump",
      terms,
    ),
  ];
};

/** Opener's rebid once partner has shown a new suit or bid 1NT. */
export const secondCall = (
  situation: Situation,
  opened: Suit,
  response: Reading,
  options: Options,
): readonly Rule[] => {
  const responded = suitOf(response.call);
  const twoOverOne = levelOf(response.call) === 2;
  const promisesRebid = twoOverOne && !situation.partner.passedHand && !situation.contested;
  const context: Context = {
    situation,
    options,
    opened,
    responded,
    twoOverOne,
    quiet: { kind: "rebid", forces: promisesRebid ? "round" : undefined },
    medium:
      options.count === "hcp"
        ? hcp(16)
        : or(
            and(hcp(16), points(17)),
            and(hcp(14), points(17), length(opened, 6)),
            and(hcp(12), length(opened, 7), honours(opened, 3, 4)),
          ),
    maximum: options.count === "hcp" ? hcp(19) : or(hcp(19), and(hcp(17), points(20))),
  };
  const { oneLevel, strong, lower } = secondSuits(context);
  const own = ownSuit(context);

  // A minimum six-four hand repeats its long suit, unless the second is a major or may be shown cheaply with extras.
  const noRival = and(
    not(context.medium),
    ...suitsExcept(opened).map((suit) => length(suit, 0, isMajor(suit) && suit < opened ? 3 : 4)),
  );
  const sixFour = own.filter(({ name }) => name === "rebid").map(onlyWith(noRival));
  return [
    ...(isMajor(responded) ? majorRaises(context, responded) : []),
    ...strongNotrumps(context),
    ...strong.filter(({ name }) => name === "jump-shift"),
    ...oneLevel,
    ...strong.filter(({ name }) => name === "reverse"),
    ...provided(
      responded === undefined,
      rule("pass", Pass, and(balanced, hcp(0, 15)), "Balanced, with no game in view"),
    ),
    ...(responded === undefined
      ? []
      : cheapNotrump(context).map(
          onlyWith(situation.interference === undefined ? anyHand : hcp(options.notrumpRebid[1])),
        )),
    ...sixFour,
    ...own.filter(({ name }) => twoOverOne && isMajor(opened) && name === "jump-rebid"),
    ...lower.map(onlyWith(and(unbalanced, rhoBid(situation) ? points(14) : anyHand))),
    ...own.filter(({ name }) => !(twoOverOne && isMajor(opened) && name === "jump-rebid")),
    ...(responded === undefined || isMajor(responded) ? [] : minorRaises(context, responded)),
    ...(situation.forced
      ? makeshifts(context)
      : situation.interference === undefined && responded !== undefined
        ? makeshifts(context).map(onlyWith(length(responded, 0, 2)))
        : []),
  ];
};
