import {
  and,
  anyHand,
  bid,
  cheapest,
  Double,
  enemyStopped,
  enemySuits,
  flat,
  gameValues,
  goodSuit,
  hcp,
  honours,
  isMajor,
  length,
  levelOf,
  longest,
  MAJORS,
  MINORS,
  Notrump,
  type NotrumpBase,
  not,
  notrumpZones,
  or,
  Pass,
  Priority,
  points,
  provided,
  Redouble,
  type Rule,
  rule,
  type Situation,
  SUITS_DOWN,
  semiBalanced,
  slamValues,
  strainName,
} from "@bidbox/core";
import type { Options } from "./options.ts";

const raises = (base: NotrumpBase, options: Options): readonly Rule[] => {
  const { invite, game, slamTry, slam } = notrumpZones(base);
  // A long minor runs for tricks, unless it has a strong bid of its own.
  const longMinor =
    options.threeMinorOverNotrump === "invitational"
      ? MINORS.map((minor) => or(and(length(minor, 6), hcp(game - 1)), and(length(minor, 7), honours(minor, 2, 2))))
      : [];
  return [
    rule("grand-slam", bid(7, Notrump), hcp(slam + 4), "Enough for all thirteen tricks", { signsOff: true }),
    rule("slam", bid(6, Notrump), and(hcp(slam), semiBalanced), "Enough for slam facing a minimum", { signsOff: true }),
    rule("quantitative", bid(4, Notrump), and(hcp(slamTry, slam - 1), semiBalanced), "Invites 6NT", {
      invites: true,
      asks: { topic: "quantitative" },
    }),
    rule("3nt", bid(3, Notrump), and(or(hcp(game), ...longMinor), hcp(0, slamTry - 1)), "Enough for game", {
      signsOff: true,
    }),
    rule("invite", bid(2, Notrump), hcp(invite, game - 1), "Invites 3NT", {
      invites: true,
      when: options.downgradeFlat ? or(not(flat), hcp(invite + 1)) : undefined,
    }),
  ];
};

const threeLevel = (situation: Situation, base: NotrumpBase, options: Options): readonly Rule[] => {
  const { invite, game, slamTry } = notrumpZones(base);
  return [
    ...MAJORS.map((major) =>
      options.threeMajorOverNotrump === "slam-try"
        ? rule(
            "slam-try",
            bid(3, major),
            and(length(major, 6), points(slamTry)),
            `Six ${strainName(major)} and slam interest`,
            { forces: "game", agrees: major, priority: Priority.convention + 5 },
          )
        : rule("long-major", bid(3, major), and(length(major, 6), hcp(game)), `Six ${strainName(major)}, forcing`, {
            forces: "game",
          }),
    ),
    ...MINORS.map((minor) =>
      options.threeMinorOverNotrump === "forcing"
        ? rule("long-minor", bid(3, minor), and(length(minor, 6), hcp(game)), `Six ${strainName(minor)}, forcing`, {
            forces: "game",
          })
        : rule(
            "minor-invite",
            bid(3, minor),
            and(length(minor, 6), hcp(invite - 2, game - 2)),
            `Six ${strainName(minor)}, inviting 3NT`,
            {
              invites: true,
              when: and(
                or(goodSuit(minor), hcp(invite - 1)),
                not(and(length(minor, 7), honours(minor, 2, 2))),
                not(slamValues(situation, minor)),
              ),
            },
          ),
    ),
  ];
};

const twoLevel = (base: NotrumpBase, options: Options): readonly Rule[] => {
  const { invite, game } = notrumpZones(base);
  return SUITS_DOWN.map((suit) =>
    options.twoOverNotrump === "invitational"
      ? rule(
          "suit-invite",
          bid(2, suit),
          and(length(suit, 5), longest(suit), hcp(invite, game - 1)),
          `Five ${strainName(suit)}, invitational`,
          { invites: true },
        )
      : rule(
          "sign-off",
          bid(2, suit),
          and(length(suit, isMajor(suit) ? 5 : 6), longest(suit), hcp(0, invite - 1)),
          "To play",
          { signsOff: true },
        ),
  );
};

/** Responses when the next player passed or doubled. */
export const toNotrump = (situation: Situation, base: NotrumpBase, options: Options): readonly Rule[] => {
  const { invite, game } = notrumpZones(base);
  return [
    ...provided(
      situation.interference === Double,
      rule("redouble", Redouble, hcp(invite), "We hold the balance of power: to play", { kind: "penalty" }),
    ),
    ...(base.level === 1 ? threeLevel(situation, base, options) : []),
    ...MAJORS.map((major) =>
      rule(
        "major-game",
        bid(4, major),
        and(length(major, 6), points(game), hcp(0, notrumpZones(base).slamTry - 2)),
        "To play",
        { signsOff: true },
      ),
    ),
    ...MAJORS.map((major) =>
      rule("choice-of-games", bid(3, major), and(length(major, 5), hcp(game)), `Five ${strainName(major)}, forcing`, {
        forces: "game",
      }),
    ).filter(() => base.level === 2),
    ...(base.level === 1 ? twoLevel(base, options) : []),
    ...raises(base, options),
    rule(
      "pass",
      Pass,
      base.level === 3 ? hcp(0, notrumpZones(base).slamTry - 1) : hcp(0, base.level === 1 ? invite : game - 1),
      "No game in view",
    ),
  ];
};

/** Responses when the next player bid: all natural. Doubles are for penalties and are left to judgement. */
export const toOvercalledNotrump = (situation: Situation, base: NotrumpBase): readonly Rule[] => {
  const { invite, game, slamTry } = notrumpZones(base);
  const suits = SUITS_DOWN.filter((suit) => !enemySuits(situation).includes(suit));
  const at = (level: number): typeof suits => suits.filter((suit) => levelOf(cheapest(situation, suit)) === level);
  return [
    ...suits.filter(isMajor).map((major) =>
      rule("major-game", bid(4, major), length(major, 6), "To play", {
        signsOff: true,
        when: and(gameValues(situation, major), not(slamValues(situation, major))),
      }),
    ),
    ...suits.map((suit) =>
      rule(
        "forcing-suit",
        bid(3, suit),
        and(length(suit, 5), longest(suit), points(game)),
        `Five ${strainName(suit)}, forcing`,
        { forces: "game", when: isMajor(suit) ? anyHand : not(semiBalanced) },
      ),
    ),
    rule("3nt", bid(3, Notrump), hcp(game, slamTry), "Enough for game", {
      signsOff: true,
      when: or(enemyStopped(situation), hcp(game + 1)),
    }),
    ...at(2).map((suit) =>
      rule(
        "compete",
        bid(2, suit),
        and(length(suit, 5), longest(suit), points(invite - 3), hcp(0, game - 1)),
        "Natural, not forcing",
        { signsOff: true },
      ),
    ),
    rule("invite", bid(2, Notrump), and(hcp(invite, game - 1), enemyStopped(situation)), "Invites 3NT", {
      invites: true,
    }),
  ];
};
