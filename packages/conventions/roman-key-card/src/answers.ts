import {
  and,
  anyHand,
  bid,
  type Constraint,
  cheapest,
  not,
  type OptionsOf,
  option,
  Pass,
  Priority,
  type Rule,
  rhoBid,
  rule,
  type Situation,
  type Suit,
  setting,
  step,
} from "@bidbox/core";
import { keyCards, trumpQueen } from "./key-cards.ts";

export const KEY_CARDS = "key-cards";
export const QUEEN = "trump-queen";
export const ANSWER = { answers: true, priority: Priority.answer } as const;

export const settings = {
  steps: setting(
    option.oneOf("one-or-four", "none-or-three"),
    "one-or-four",
    "The key cards that 5♣ shows: 1430 or 3014",
  ),
};
export type Options = OptionsOf<typeof settings>;

export const keyCardAnswers = (situation: Situation, trumps: Suit, { steps }: Options): readonly Rule[] => {
  const answer = (name: string, place: number, counts: readonly number[], queen: Constraint, says: string): Rule =>
    rule(name, step(situation, place), and(keyCards(trumps, counts), queen), says, {
      ...ANSWER,
      artificial: true,
      counts,
    });
  return [
    answer("one-or-four", steps === "one-or-four" ? 0 : 1, [1, 4], anyHand, "One or four key cards"),
    answer("none-or-three", steps === "one-or-four" ? 1 : 0, [0, 3], anyHand, "No key card, or three"),
    answer("two", 2, [2, 5], not(trumpQueen(trumps)), "Two or five key cards, without the queen of trumps"),
    answer("two-and-queen", 3, [2, 5], trumpQueen(trumps), "Two or five key cards, and the queen of trumps"),
  ];
};

export const queenAnswers = (situation: Situation, trumps: Suit): readonly Rule[] => [
  rule("queen", bid(6, trumps), trumpQueen(trumps), "The queen of trumps", { ...ANSWER, signsOff: true }),
  rule("no-queen", rhoBid(situation) ? Pass : cheapest(situation, trumps), anyHand, "No queen of trumps", {
    ...ANSWER,
    signsOff: true,
  }),
];
