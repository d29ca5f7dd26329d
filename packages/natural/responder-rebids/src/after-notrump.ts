import {
  and,
  bid,
  enemySuits,
  fitIn,
  gameValues,
  hcp,
  isMajor,
  length,
  longerThan,
  Notrump,
  not,
  notrumpZones,
  or,
  Pass,
  provided,
  type Rule,
  rule,
  type Situation,
  type Suit,
  semiBalanced,
  slamValues,
  strainName,
  suitsExcept,
  unbalanced,
} from "@bidbox/core";
import type { Options } from "./options.ts";

/** Responder's second call after a one-level response and opener's 1NT. */
export const afterOneNotrump = (situation: Situation, opened: Suit, mine: Suit, options: Options): readonly Rule[] => {
  const others = suitsExcept(opened, mine, ...enemySuits(situation));
  const base = situation.us.notrumpBase;
  const { game: enough, invite } = base ? notrumpZones(base) : { game: 13, invite: 11 };
  const game = or(hcp(enough), gameValues(situation, Notrump, 0.5));
  const weak = and(hcp(0, invite - 1), not(gameValues(situation, mine, -1.5)));
  const twoSuited = (suit: Suit) => and(length(mine, 5), length(suit, 4));
  const lower = others.filter((suit) => suit < mine);
  const jumps = suitsExcept(mine, ...enemySuits(situation)).filter(
    (suit) => suit < mine && (suit !== opened || options.afterOneNotrump === "invitational"),
  );
  return [
    ...others
      .filter((suit) => suit > mine)
      .map((suit) =>
        rule(
          "reverse",
          bid(2, suit),
          and(length(suit, 4), longerThan(mine, suit), hcp(invite)),
          `A reverse into ${strainName(suit)}, forcing to game`,
          { forces: "game", when: game },
        ),
      ),
    ...(options.afterOneNotrump === "invitational"
      ? [
          ...jumps.map((suit) =>
            rule(
              "jump-invite",
              bid(3, suit),
              and(length(suit, 5), hcp(invite - 1, enough - 1)),
              `Long ${strainName(suit)}, inviting game`,
              { invites: true, when: length(suit, 6) },
            ),
          ),
          ...lower.map((suit) =>
            rule(
              "suit-invite",
              bid(2, suit),
              and(twoSuited(suit), hcp(invite - 1, invite)),
              `A second suit, ${strainName(suit)}, inviting game`,
              { invites: true },
            ),
          ),
        ]
      : [
          ...jumps.map((suit) =>
            rule(
              "jump-shift",
              bid(3, suit),
              and(twoSuited(suit), hcp(invite)),
              `A jump shift in ${strainName(suit)}, forcing to game`,
              {
                forces: "game",
                when: and(
                  game,
                  or(length(mine, 5, 5), isMajor(suit) ? length(suit, 5) : slamValues(situation, mine, -2)),
                ),
              },
            ),
          ),
          ...lower.map((suit) =>
            rule(
              "second-suit",
              bid(2, suit),
              and(twoSuited(suit), hcp(0, invite)),
              `A second suit, ${strainName(suit)}: not forcing`,
              { when: and(not(gameValues(situation, Notrump, -0.5)), or(length(mine, 5, 5), length(suit, 5))) },
            ),
          ),
        ]),
    rule("sign-off", bid(2, mine), and(length(mine, 5), hcp(0, invite - 1)), "To play", {
      signsOff: true,
      when: and(weak, or(length(mine, 6), unbalanced)),
    }),
    rule("preference", bid(2, opened), and(length(opened, isMajor(opened) ? 3 : 4), hcp(0, invite - 1)), "To play", {
      signsOff: true,
      when: and(weak, fitIn(situation, opened), unbalanced),
    }),
    ...provided(
      options.afterOneNotrump === "invitational",
      rule(
        "3nt",
        bid(3, Notrump),
        and(hcp(enough, enough + 4), semiBalanced, length(mine, 0, 5), length(opened, 0, isMajor(opened) ? 2 : 13)),
        "Enough for game",
        { signsOff: true },
      ),
      rule(
        "invite",
        bid(2, Notrump),
        and(hcp(invite, enough - 1), length(mine, 0, 5), length(opened, 0, isMajor(opened) ? 2 : 13)),
        "Invites 3NT",
        { invites: true },
      ),
    ),
  ];
};

/** Responder's second call after opener's jump to 2NT. */
export const afterTwoNotrump = (
  situation: Situation,
  opened: Suit,
  mine: Suit | undefined,
  options: Options,
): readonly Rule[] => {
  if (mine === undefined) return [];
  const suits = suitsExcept(opened, mine, ...enemySuits(situation));
  if (options.afterTwoNotrump === "invitational")
    return [
      rule("suit-invite", bid(3, mine), and(length(mine, 6), hcp(0, 6)), `Long ${strainName(mine)}, not forcing`, {
        invites: true,
      }),
      rule(
        "preference",
        bid(3, opened),
        and(length(opened, isMajor(opened) ? 3 : 5), hcp(0, 6)),
        "Preference, not forcing",
        { invites: true },
      ),
    ];
  const terms = { forces: "game" } as const;
  return [
    rule("pass", Pass, and(hcp(0, 5), length(mine, 0, 5)), "No game even so"),
    ...suits.filter(isMajor).map((suit) =>
      rule("second-suit", bid(3, suit), length(suit, 4), `A second suit, ${strainName(suit)}: forcing`, {
        ...terms,
        when: length(mine, 0, 5),
      }),
    ),
    ...provided(
      isMajor(mine),
      rule("own-suit", bid(3, mine), length(mine, 5), `Five or more ${strainName(mine)}, forcing`, {
        ...terms,
        when: or(length(mine, 5, 5), slamValues(situation, mine, -2)),
      }),
    ),
    rule("preference", bid(3, opened), length(opened, 3), "Support, forcing", {
      ...terms,
      agrees: opened,
      when: and(fitIn(situation, opened), slamValues(situation, opened, -1.5)),
    }),
  ];
};
