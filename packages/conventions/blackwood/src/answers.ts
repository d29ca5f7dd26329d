import { aces, kings, Priority, type Rule, rule, type Situation, step } from "@bidbox/core";
export const ACES = "aces";
export const KINGS = "kings";

const answers = (situation: Situation, rank: "ace" | "king", held: typeof aces): readonly Rule[] =>
  [`No ${rank}, or all four`, `One ${rank}`, `Two ${rank}s`, `Three ${rank}s`].map((says, count) => {
    const counts = count === 0 ? [0, 4] : [count];
    const terms = { answers: true, artificial: true, priority: Priority.answer, counts };
    return rule(`${rank}s-${count}`, step(situation, count), held(...counts), says, terms);
  });

export const aceAnswers = (situation: Situation): readonly Rule[] => answers(situation, "ace", aces);
export const kingAnswers = (situation: Situation): readonly Rule[] => answers(situation, "king", kings);
