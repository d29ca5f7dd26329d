import {
  and,
  anyHand,
  balanced,
  bid,
  cheapest,
  dummyPoints,
  enemyStopped,
  enemySuits,
  fairSuit,
  fitIn,
  gameValues,
  goodSuit,
  hcp,
  isMajor,
  jump,
  length,
  levelOf,
  longest,
  Notrump,
  not,
  or,
  Pass,
  provided,
  type Reading,
  type Rule,
  rule,
  type Situation,
  type Suit,
  slamValues,
  strainName,
  suitOf,
  support,
  unbalanced,
  unbidSuits,
} from "@bidbox/core";
import type { Options } from "./options.ts";

export const OVERCALL_QUALITY = "overcall-quality";

const cuebids = (situation: Situation, trumps: Suit, options: Options, borrowed: number): readonly Rule[] => {
  const forces = options.cuebid;
  if (forces === "unused") return [];
  const shows =
    options.cuebid === "game"
      ? or(
          and(length(trumps, 3), or(hcp(12), support(trumps, 13))),
          and(hcp(12), not(and(balanced, enemyStopped(situation)))),
        )
      : or(
          and(length(trumps, 3), dummyPoints(trumps, 11 + borrowed), hcp(8)),
          and(hcp(15 + borrowed), not(enemyStopped(situation))),
        );
  return enemySuits(situation)
    .filter((suit) => cheapest(situation, suit) < bid(3, trumps))
    .map((suit) =>
      rule(
        "cuebid",
        cheapest(situation, suit),
        shows,
        `A cuebid: a good hand, usually with support, forcing ${options.cuebid === "game" ? "to game" : "for one round"}`,
        {
          artificial: true,
          forces,
          asks: options.cuebid === "round" ? { topic: OVERCALL_QUALITY, suit: trumps } : undefined,
        },
      ),
    );
};

const raises = (situation: Situation, trumps: Suit, options: Options, borrowed: number): readonly Rule[] => {
  const terms = { kind: "raise", agrees: trumps } as const;
  const level = levelOf(cheapest(situation, trumps));
  const { us, them } = situation;
  if (level > 3) return [];
  if (options.raises === "constructive")
    return [
      ...provided(
        level === 2,
        !us.vulnerable && them.vulnerable
          ? rule(
              "preemptive-raise",
              bid(3, trumps),
              and(length(trumps, 4), support(trumps, 5, 8)),
              "Preemptive: four trumps",
              { ...terms, signsOff: true },
            )
          : rule(
              "jump-raise",
              bid(3, trumps),
              and(length(trumps, 3), support(trumps, 11, 12)),
              "Support, inviting game",
              { ...terms, invites: true },
            ),
      ),
      rule(
        "raise",
        cheapest(situation, trumps),
        and(length(trumps, 3), support(trumps, 8, 12)),
        "A constructive raise",
        terms,
      ),
    ];
  return [
    ...provided(
      isMajor(trumps),
      rule("preemptive-game", bid(4, trumps), and(length(trumps, 5), hcp(0, 9)), "Preemptive: five trumps", {
        ...terms,
        signsOff: true,
        when: us.vulnerable ? and(unbalanced, hcp(4)) : or(unbalanced, hcp(5)),
      }),
    ),
    ...provided(
      level === 2 && borrowed === 0,
      rule("preemptive-raise", jump(situation, trumps), and(length(trumps, 4), hcp(3, 7)), "Preemptive: four trumps", {
        ...terms,
        signsOff: true,
        when: dummyPoints(trumps, us.vulnerable ? 6 : 4),
      }),
    ),
    rule(
      "raise",
      cheapest(situation, trumps),
      and(length(trumps, 3), dummyPoints(trumps, (level === 2 ? 6 : 8) + borrowed / 2), hcp(0, 12 + borrowed)),
      "A competitive raise",
      { ...terms, when: not(gameValues(situation, trumps, 0.5)) },
    ),
  ];
};

/** Advancer's first call over partner's overcall in a suit. */
export const ofSuit = (situation: Situation, overcall: Reading, trumps: Suit, options: Options): readonly Rule[] => {
  // A balancing partner has already bid some of our points.
  const borrowed =
    situation.history[overcall.turn - 1]?.call === Pass && situation.history[overcall.turn - 2]?.call === Pass ? 2 : 0;
  const strict = options.raises === "constructive";
  const shift = borrowed + (strict ? 0 : levelOf(overcall.call) === 1 ? 2 : 0);
  const guarded = and(enemyStopped(situation), strict ? balanced : anyHand);
  const notrumps = [
    rule("3nt", bid(3, Notrump), and(guarded, hcp(13 + shift, 19)), "A stopper and enough for game", {
      when: strict ? undefined : not(and(fitIn(situation, trumps), slamValues(situation, trumps))),
    }),
    rule("2nt", bid(2, Notrump), and(guarded, hcp(11 + shift, 12 + shift)), "A stopper, inviting game", {
      invites: true,
    }),
    rule("1nt", bid(1, Notrump), and(guarded, hcp(8 + borrowed / 2, 10 + shift)), "A stopper and fair values"),
  ];
  const newSuits = unbidSuits(situation)
    .toReversed()
    .flatMap((suit) => {
      const level = levelOf(cheapest(situation, suit));
      const values =
        strict || level === 1
          ? hcp(8, 16)
          : and(
              hcp(level === 2 ? 9 : 11, 16),
              or(length(suit, 6), and(fairSuit(suit), hcp(isMajor(suit) ? 10 : 11), length(suit, level === 2 ? 5 : 6))),
            );
      return provided(
        level <= 3,
        rule(
          "new-suit",
          cheapest(situation, suit),
          and(length(suit, 5), longest(suit), values),
          `Natural: ${strainName(suit)}, not forcing`,
          {
            when: strict
              ? level > 1
                ? or(length(suit, 6), length(trumps, 0, 1), goodSuit(suit))
                : undefined
              : not(gameValues(situation, suit, 1)),
          },
        ),
      );
    });
  const supporting = [
    ...cuebids(situation, trumps, options, borrowed),
    ...raises(situation, trumps, options, borrowed),
  ];
  if (isMajor(trumps)) return [...supporting, ...newSuits, ...notrumps];
  return [...newSuits.filter(({ call }) => isMajor(suitOf(call))), ...notrumps, ...supporting, ...newSuits];
};

/** The overcaller's answer to the cuebid: anything but a return to the suit shows extra strength. */
export const overcallQuality = (situation: Situation, trumps: Suit): readonly Rule[] => {
  const extras = levelOf(situation.me.actions[0]?.call ?? Pass) === 1 ? 12 : 14;
  const terms = { answers: true, forces: "round" } as const;
  return [
    ...provided(
      isMajor(trumps),
      rule("game", bid(4, trumps), hcp(extras - 2), "Enough for game", {
        agrees: trumps,
        when: gameValues(situation, trumps, 0.5),
      }),
    ),
    rule(
      "notrump",
      cheapest(situation, Notrump),
      and(hcp(extras), enemyStopped(situation)),
      "A sound overcall with a stopper",
      terms,
    ),
    ...unbidSuits(situation)
      .filter((suit) => cheapest(situation, suit) < bid(3, trumps))
      .map((suit) =>
        rule(
          "second-suit",
          cheapest(situation, suit),
          and(hcp(extras), length(suit, 4)),
          `A sound overcall with ${strainName(suit)} too`,
          terms,
        ),
      ),
    ...provided(
      levelOf(cheapest(situation, trumps)) === 2,
      rule("sound-overcall", jump(situation, trumps), hcp(extras), "A sound overcall", { invites: true }),
    ),
    rule("minimum", cheapest(situation, trumps), anyHand, "Nothing extra to show"),
  ];
};
