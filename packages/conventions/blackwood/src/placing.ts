import {
  aces,
  and,
  anyHand,
  bid,
  type Call,
  type Constraint,
  countsShown,
  Double,
  fitIn,
  grandSlamValues,
  isMajor,
  kings,
  length,
  Notrump,
  noHand,
  not,
  or,
  Pass,
  Priority,
  provided,
  type Rule,
  rule,
  type Situation,
  Spades,
  type Suit,
  settleIn,
} from "@bidbox/core";
import { KINGS } from "./topics.ts";

const PLACED = { answers: true, signsOff: true, priority: Priority.answer } as const;

/** The asker's holdings that bring the side's count to at least a total. */
const making = (held: typeof aces, total: number, shown: number): Constraint => {
  const counts = [0, 1, 2, 3, 4].filter((own) => own + shown >= total);
  return counts.length === 5 ? anyHand : counts.length === 0 ? noHand : held(...counts);
};

/** Each suit that may be trumps, best first, with the hands that choose it. The last takes any hand. */
const trumpChoices = (situation: Situation): readonly (readonly [Suit, Constraint])[] => {
  const { agreedSuit, suits } = situation.us;
  if (isMajor(agreedSuit)) return [[agreedSuit, anyHand]];
  const ranked = suits.toSorted((a, b) => b - a);
  const last = agreedSuit ?? situation.partner.suits.at(-1) ?? ranked[0] ?? Spades;
  return [
    ...ranked.map((suit) => [suit, fitIn(situation, suit)] as const),
    ...situation.me.suits.map((suit) => [suit, length(suit, 6)] as const),
    [last, anyHand],
  ];
};

const playIn = (situation: Situation, name: string, call: Call, shows: Constraint, says: string): Rule =>
  rule(name, settleIn(situation, call), shows, says, PLACED);

export const afterAces = (situation: Situation): readonly Rule[] => {
  const [shown = 0] = countsShown(situation);
  const [all, three] = [making(aces, 4, shown), making(aces, 3, shown)];
  const choices = trumpChoices(situation);
  return [
    ...choices.flatMap(([trumps, chosen]) => [
      ...provided(
        isMajor(trumps),
        rule("king-ask", bid(5, Notrump), and(chosen, all), "We hold every ace: asks for kings", {
          answers: true,
          artificial: true,
          forces: "round",
          asks: { topic: KINGS },
          priority: Priority.answer,
          when: grandSlamValues(situation, trumps, -1.5),
        }),
      ),
      playIn(
        situation,
        "grand-slam",
        bid(7, trumps),
        and(chosen, all, grandSlamValues(situation, trumps, 0.5)),
        "Every ace, and the values for seven",
      ),
      playIn(situation, "slam", bid(6, trumps), and(chosen, three), "At most one ace is missing"),
      playIn(situation, "sign-off", bid(5, trumps), and(chosen, not(three)), "Two aces are missing"),
    ]),
    // The answer, or their bid, has taken us past five of our suit.
    situation.ourContract
      ? rule("sign-off", bid(5, Notrump), anyHand, "Two aces are missing", { ...PLACED, priority: Priority.lastResort })
      : rule("defend", situation.risk === "" ? Double : Pass, anyHand, "No slam for us: penalty", { kind: "penalty" }),
  ].filter(
    (each) => each.name !== "sign-off" || each.call !== bid(5, Notrump) || !choices.some(([trumps]) => isMajor(trumps)),
  );
};

export const afterKings = (situation: Situation): readonly Rule[] => {
  const [shown = 0] = countsShown(situation);
  return [
    ...trumpChoices(situation).flatMap(([trumps, chosen]) => [
      playIn(
        situation,
        "grand-slam",
        bid(7, trumps),
        and(
          chosen,
          or(
            and(making(kings, 4, shown), grandSlamValues(situation, trumps, -1)),
            and(making(kings, 3, shown), grandSlamValues(situation, trumps)),
          ),
        ),
        "Every ace, and the kings and values for seven",
      ),
      playIn(situation, "slam", bid(6, trumps), chosen, "Not enough for seven"),
    ]),
    playIn(situation, "slam", bid(6, Notrump), anyHand, "Not enough for seven"),
  ];
};
