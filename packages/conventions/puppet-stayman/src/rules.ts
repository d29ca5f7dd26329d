import {
  and,
  anyHand,
  bid,
  Clubs,
  type Constraint,
  conventionalNotrump,
  Diamonds,
  didAsk,
  flat,
  Hearts,
  hcp,
  length,
  MAJORS,
  Notrump,
  type NotrumpBase,
  not,
  notrumpZones,
  or,
  Priority,
  type Rule,
  rhoBid,
  rule,
  type Situation,
  Spades,
  settleIn,
  sibling,
  strainName,
  suitOf,
  wasAsked,
} from "@bidbox/core";

const ASK = "longest-major";
const WHICH = "which-major";
const ANSWER = { answers: true, priority: Priority.answer } as const;

const ask = (base: NotrumpBase): Rule =>
  rule(
    "ask",
    bid(3, Clubs),
    and(
      hcp(notrumpZones(base).game),
      or(...MAJORS.map((major) => or(length(major, 4, 4), and(length(major, 3, 3), not(flat))))),
      ...MAJORS.map((major) => length(major, 0, 4)),
    ),
    "Puppet Stayman: asks for a five-card or four-card major",
    {
      artificial: true,
      forces: "round",
      asks: { topic: ASK },
      overrides: ["stayman"],
      priority: Priority.convention + 2,
      when: or(hcp(0, notrumpZones(base).slamTry - 1), ...MAJORS.map((major) => length(major, 4))),
    },
  );

const ANSWERS = [
  ...MAJORS.map((major) =>
    rule("five", bid(3, major), length(major, 5), `Five ${strainName(major)}`, { ...ANSWER, forces: "game" }),
  ),
  rule("four", bid(3, Diamonds), or(length(Hearts, 4), length(Spades, 4)), "A four-card major, and none of five", {
    ...ANSWER,
    artificial: true,
    forces: "game",
  }),
  rule("denial", bid(3, Notrump), anyHand, "No four-card major", ANSWER),
];

/** With no fit, the count decides how many notrump. */
const notrumps = (situation: Situation, base: NotrumpBase, noFit: Constraint): readonly Rule[] => {
  const { slamTry, slam } = notrumpZones(base);
  return [
    rule("no-fit-game", settleIn(situation, bid(3, Notrump)), and(noFit, hcp(0, slamTry - 1)), "No fit: to play", {
      signsOff: true,
    }),
    rule("quantitative", bid(4, Notrump), and(noFit, hcp(slamTry, slam - 1)), "No fit, inviting 6NT", {
      invites: true,
      asks: { topic: "quantitative" },
    }),
    rule("slam", bid(6, Notrump), and(noFit, hcp(slam)), "No fit, and enough for slam", { signsOff: true }),
  ];
};

const overDiamonds = (situation: Situation, base: NotrumpBase): readonly Rule[] => {
  const terms = { artificial: true, forces: "round", asks: { topic: WHICH } } as const;
  return [
    rule("both-majors", bid(4, Diamonds), and(length(Hearts, 4), length(Spades, 4)), "Both majors: asks for yours", {
      ...terms,
      suits: MAJORS,
    }),
    ...MAJORS.map((major) =>
      rule("other-major", bid(3, sibling(major)), length(major, 4), `Four ${strainName(major)}`, {
        ...terms,
        suits: [major],
      }),
    ),
    ...notrumps(situation, base, anyHand),
  ];
};

const choices = ({ partner }: Situation): readonly Rule[] => {
  const offered = partner.last?.terms.suits ?? [];
  return [
    ...offered.map((major) =>
      rule("fit", bid(4, major), length(major, 4), `Four ${strainName(major)}`, { ...ANSWER, agrees: major }),
    ),
    rule("no-fit", bid(3, Notrump), anyHand, "Four cards in the other major", ANSWER),
  ];
};

export const rules = (situation: Situation): readonly Rule[] => {
  const facing = conventionalNotrump(situation);
  if (facing) return facing.level === 2 ? [ask(facing)] : [];
  const base = situation.us.notrumpBase;
  if (!base || rhoBid(situation)) return [];
  if (wasAsked(situation, ASK)) return ANSWERS;
  if (wasAsked(situation, WHICH)) return choices(situation);
  const answer = situation.partner.last;
  if (!didAsk(situation, ASK) || !answer?.terms.answers) return [];
  if (answer.terms.artificial) return overDiamonds(situation, base);
  const major = suitOf(answer.call);
  return notrumps(situation, base, major === undefined ? anyHand : length(major, 0, 2));
};
