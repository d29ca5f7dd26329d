import {
  and,
  anyHand,
  bid,
  Clubs,
  type Constraint,
  Diamonds,
  Double,
  hcp,
  honours,
  length,
  MAJORS,
  MINORS,
  Notrump,
  not,
  type OptionsOf,
  option,
  or,
  Pass,
  Priority,
  type Rule,
  rhoBid,
  rule,
  type Situation,
  type Suit,
  setting,
  stopped,
} from "@bidbox/core";

export const settings = { range: setting(option.range, [10, 16], "HCP for the gamble") };
export type Options = OptionsOf<typeof settings>;

const solid = (minor: Suit): Constraint => and(length(minor, 7), honours(minor, 3, 3));

/** A top honour in each minor rules out a solid suit opposite, so partner has the big balanced hand. */
const FACING_STRENGTH = and(...MINORS.map((minor) => honours(minor, 1, 3)));

const responses = (situation: Situation): readonly Rule[] => [
  rule("slam", bid(6, Notrump), or(and(FACING_STRENGTH, hcp(8, 15)), hcp(21)), "Enough for slam", { signsOff: true }),
  rule("run", bid(4, Clubs), hcp(0, 11), "Too weak for the gamble: pass or correct", {
    artificial: true,
    when: and(
      not(FACING_STRENGTH),
      situation.interference === Double
        ? not(stopped(...MAJORS))
        : and(hcp(0, 7), not(or(...MAJORS.map((major) => stopped(major))))),
    ),
  }),
  rule("pass", Pass, anyHand, "Content to play here"),
];

const ESCAPES: readonly Rule[] = [
  rule("clubs", Pass, length(Clubs, 7), "Clubs are the suit", { answers: true, signsOff: true, suits: [Clubs] }),
  rule("diamonds", bid(4, Diamonds), length(Diamonds, 7), "Diamonds are the suit", { answers: true, signsOff: true }),
  rule("strong", bid(4, Notrump), anyHand, "The strong balanced hand, to play", { answers: true, signsOff: true }),
];

export const rules = (situation: Situation, { range }: Options): readonly Rule[] => {
  const { opening, partner } = situation;
  if (!opening)
    return [
      rule(
        "open",
        bid(3, Notrump),
        and(or(...MINORS.map(solid)), hcp(...range)),
        "Gambling: a solid seven-card minor",
        { alert: true, twoWay: true, priority: Priority.convention + 15 },
      ),
    ];
  if (opening.convention !== "gambling-3nt" || rhoBid(situation)) return [];
  if (partner.last === opening) return responses(situation);
  return partner.last?.rule === "gambling-3nt/run" ? ESCAPES : [];
};
