import {
  aces,
  and,
  anyHand,
  bid,
  Clubs,
  type Constraint,
  countingAnswers,
  countsShown,
  didAsk,
  facingNotrump,
  grandSlamValues,
  hcp,
  kings,
  length,
  MAJORS,
  Notrump,
  type NotrumpBase,
  notrumpZones,
  or,
  Pass,
  Priority,
  provided,
  type Rule,
  rhoBid,
  rule,
  type Situation,
  SUITS,
  SUITS_DOWN,
  type Suit,
  slamValues,
  wasAsked,
} from "@bidbox/core";

const ACES = "gerber-aces";
const KINGS = "gerber-kings";
const ANSWER = { answers: true, priority: Priority.answer } as const;
const PLACED = { ...ANSWER, signsOff: true } as const;

const ask = (situation: Situation, base: NotrumpBase): Rule =>
  rule(
    "ask",
    bid(4, Clubs),
    or(...SUITS.map((suit) => and(length(suit, 6), slamValues(situation, suit, 0.5)))),
    "Gerber: asks for aces",
    {
      artificial: true,
      forces: "round",
      asks: { topic: ACES },
      priority: Priority.convention + 3,
      when: and(aces(1, 2, 3), hcp(notrumpZones(base).slamTry - 4), ...SUITS.map((suit) => length(suit, 1))),
    },
  );

/** The asker's holdings with which no more than so many of a rank are missing. */
const lacking = (situation: Situation, held: typeof aces, missing: number): Constraint => {
  const [shown = 0] = countsShown(situation);
  return held(...[0, 1, 2, 3, 4].filter((own) => own + shown >= 4 - missing));
};

const inLongSuit = (
  name: string,
  level: number,
  says: string,
  shows: (suit: Suit) => Constraint,
  suits = SUITS_DOWN,
): readonly Rule[] =>
  suits.map((suit) => rule(name, bid(level, suit), and(length(suit, 6), shows(suit)), says, PLACED));

const afterAces = (situation: Situation): readonly Rule[] => {
  const enough = lacking(situation, aces, 1);
  const stop = "Two aces are missing: to play";
  return [
    rule("king-ask", bid(5, Clubs), lacking(situation, aces, 0), "We hold every ace: asks for kings", {
      ...ANSWER,
      artificial: true,
      forces: "round",
      asks: { topic: KINGS },
      when: or(...SUITS.map((suit) => and(length(suit, 6), grandSlamValues(situation, suit, -1)))),
    }),
    ...inLongSuit("slam", 6, "At most one ace is missing", () => enough),
    rule("slam", bid(6, Notrump), enough, "At most one ace is missing", PLACED),
    ...inLongSuit("sign-off", 4, stop, () => anyHand, MAJORS),
    rule("sign-off", situation.highBid === bid(4, Notrump) ? Pass : bid(4, Notrump), anyHand, stop, PLACED),
  ];
};

const afterKings = (situation: Situation): readonly Rule[] => [
  ...inLongSuit("grand-slam", 7, "Every ace, and the kings and values for seven", (suit) =>
    and(lacking(situation, kings, 0), grandSlamValues(situation, suit, -1)),
  ),
  ...inLongSuit("slam", 6, "Not enough for seven", () => anyHand),
  rule("slam", bid(6, Notrump), anyHand, "Not enough for seven", PLACED),
];

export const rules = (situation: Situation): readonly Rule[] => {
  if (rhoBid(situation)) return [];
  if (wasAsked(situation, ACES)) return countingAnswers(situation, "ace");
  if (wasAsked(situation, KINGS)) return countingAnswers(situation, "king");
  const wasAnswered = situation.partner.last?.convention === "gerber";
  if (wasAnswered && didAsk(situation, ACES)) return afterAces(situation);
  if (wasAnswered && didAsk(situation, KINGS)) return afterKings(situation);
  const { partner, ourContract } = situation;
  if (partner.actions.some(({ rule: made }) => made === "gerber/ask"))
    return provided(ourContract, rule("respect", Pass, anyHand, "The asker has placed the contract"));
  const base = facingNotrump(situation);
  return base && base.level < 3 ? [ask(situation, base)] : [];
};
