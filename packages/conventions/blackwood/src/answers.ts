import {
  aces,
  bid,
  type Call,
  Double,
  kings,
  Pass,
  Priority,
  type Rule,
  rhoBid,
  rule,
  type Situation,
  SUITS,
} from "@bidbox/core";

export const ACES = "aces";
export const KINGS = "kings";

const WORDS = ["No ace, or all four", "One ace", "Two aces", "Three aces"];

const steps = (situation: Situation, level: number): readonly Call[] => {
  const { highBid } = situation;
  return rhoBid(situation) ? [Double, Pass, highBid + 1, highBid + 2] : SUITS.map((suit) => bid(level, suit));
};

const answers = (situation: Situation, level: number, rank: "ace" | "king", held: typeof aces): readonly Rule[] =>
  steps(situation, level).map((call, count) =>
    rule(`${rank}s-${count}`, call, count === 0 ? held(0, 4) : held(count), WORDS[count]?.replace("ace", rank) ?? "", {
      answers: true,
      artificial: true,
      priority: Priority.answer,
    }),
  );

export const aceAnswers = (situation: Situation): readonly Rule[] => answers(situation, 5, "ace", aces);
export const kingAnswers = (situation: Situation): readonly Rule[] => answers(situation, 6, "king", kings);

/** The count that partner's answer gave; none if partner did not answer. */
export const countShown = ({ partner }: Situation): number =>
  Number(/^blackwood\/\w+-(\d)$/.exec(partner.last?.rule ?? "")?.[1] ?? 0);
