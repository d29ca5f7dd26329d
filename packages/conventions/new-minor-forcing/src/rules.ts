import {
  and,
  anyHand,
  bid,
  Clubs,
  Diamonds,
  facingNotrump,
  flat,
  gameValues,
  Hearts,
  hcp,
  isMajor,
  length,
  Notrump,
  type NotrumpBase,
  not,
  notrumpZones,
  or,
  Priority,
  points,
  provided,
  type Rule,
  rhoBid,
  rule,
  type Situation,
  Spades,
  type Suit,
  strainName,
  suitOf,
  wasAsked,
} from "@bidbox/core";

const TOPIC = "checkback";
const ANSWER = { answers: true, priority: Priority.answer } as const;

const ask = (situation: Situation, base: NotrumpBase, major: Suit): Rule => {
  const minor = situation.us.suits.includes(Clubs) ? Diamonds : Clubs;
  return rule(
    "ask",
    bid(2, minor),
    and(length(major, 5), hcp(notrumpZones(base).invite - 1)),
    `New minor forcing: asks for three ${strainName(major)}`,
    {
      artificial: true,
      forces: "round",
      asks: { topic: TOPIC, suit: major },
      // Six cards are a fit already, and a hand that fits opener's major has no need of another.
      when: and(
        length(major, 5, 5),
        or(hcp(notrumpZones(base).invite), gameValues(situation, Notrump, -1)),
        ...situation.partner.suits.filter(isMajor).map((suit) => length(suit, 0, 2)),
      ),
    },
  );
};

const answers = (situation: Situation, { range }: NotrumpBase, major: Suit): readonly Rule[] => {
  const maximum = or(hcp(range[1]), and(hcp(range[1] - 1), points(range[1])));
  const support = length(major, 3);
  const name = strainName(major);
  return [
    rule(
      "support-maximum",
      bid(3, major),
      and(support, or(maximum, and(hcp(range[1] - 1), not(flat)))),
      `Three ${name} and a maximum`,
      {
        ...ANSWER,
        agrees: major,
        forces: "game",
      },
    ),
    rule("support", bid(2, major), support, `Three ${name} and a minimum`, { ...ANSWER, agrees: major }),
    ...provided(
      major === Spades && !situation.us.suits.includes(Hearts),
      rule("hearts", bid(2, Hearts), length(Hearts, 4), "Four hearts", { ...ANSWER, forces: "round" }),
    ),
    rule("maximum", bid(3, Notrump), maximum, "A maximum with no major to show", ANSWER),
    rule("minimum", bid(2, Notrump), anyHand, "A minimum with no major to show", ANSWER),
  ];
};

export const rules = (situation: Situation): readonly Rule[] => {
  const { us, me, partner, role, contested } = situation;
  const base = us.notrumpBase;
  if (base?.level !== 1 || rhoBid(situation)) return [];
  const askedAbout = us.pendingAsk?.suit;
  if (wasAsked(situation, TOPIC) && askedAbout !== undefined) return answers(situation, base, askedAbout);
  const major = me.last?.terms.kind === "response" ? suitOf(me.last.call) : undefined;
  const isAfterRebid = role === "responder" && partner.last?.terms.kind === "rebid" && facingNotrump(situation);
  return isAfterRebid && isMajor(major) && !contested ? [ask(situation, base, major)] : [];
};
