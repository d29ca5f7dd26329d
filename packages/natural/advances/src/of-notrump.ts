import {
  and,
  bid,
  hcp,
  isMajor,
  length,
  longest,
  Notrump,
  type NotrumpBase,
  notrumpZones,
  points,
  provided,
  type Rule,
  rule,
  type Situation,
  semiBalanced,
  strainName,
  unbidSuits,
} from "@bidbox/core";

/** Advancer's first call over a notrump overcall. Their suit is guarded, so it is a matter of counting. */
export const ofNotrump = (situation: Situation, base: NotrumpBase): readonly Rule[] => {
  const { invite, game, slamTry, slam } = notrumpZones(base);
  const suits = unbidSuits(situation).toReversed();
  const majors = suits.filter(isMajor);
  return [
    rule("slam", bid(6, Notrump), and(hcp(slam), semiBalanced), "Enough for slam facing a minimum", { signsOff: true }),
    ...majors.map((major) =>
      rule("major-game", bid(4, major), and(length(major, 6), points(game), hcp(0, slamTry)), "To play", {
        signsOff: true,
      }),
    ),
    ...majors.map((major) =>
      rule("choice-of-games", bid(3, major), and(length(major, 5), hcp(game)), `Five ${strainName(major)}, forcing`, {
        forces: "game",
      }),
    ),
    rule("3nt", bid(3, Notrump), hcp(game, slam - 1), "Enough for game", { signsOff: true }),
    rule("invite", bid(2, Notrump), hcp(invite, game - 1), "Invites 3NT", { invites: true }),
    ...suits.flatMap((suit) =>
      provided(
        base.level === 1,
        rule(
          "sign-off",
          bid(2, suit),
          and(length(suit, isMajor(suit) ? 5 : 6), longest(suit), hcp(0, invite - 1)),
          "To play",
          { signsOff: true },
        ),
      ),
    ),
  ];
};
