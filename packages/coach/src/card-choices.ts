// Which opening a system makes with the shapes that leave a choice.
import * as b from "@bidbox/core";
import { approximate, isEmpty } from "@bidbox/core/internal";
import type { System } from "@bidbox/router";
import { agreementsAfter } from "./card-agreements.ts";
import { hiddenRules } from "./card-notes.ts";

/** The openings in a suit that some shapes make. */
export interface Choice {
  readonly calls: readonly b.Call[];
  readonly shapes: readonly string[];
}

/** An ordinary opening in any system. */
const ORDINARY: b.Range = [12, 15];

export const CHOICES_HEADING = `Which suit to open, with ${ORDINARY.join("–")} HCP`;

const exactly = (cards: number, ...suits: readonly b.Suit[]): b.Constraint =>
  b.and(...suits.map((suit) => b.length(suit, cards, cards)));

const THREE_SUITER = "4-4-4-1 short in ";

const SHAPES: readonly (readonly [name: string, hands: b.Constraint])[] = [
  ["4=3=3=3", b.and(b.flat, exactly(4, b.Spades))],
  ["4=4=3=2", b.and(exactly(4, b.Spades, b.Hearts), exactly(3, b.Diamonds))],
  ["4-4 in the minors", b.and(b.balanced, exactly(4, b.Clubs, b.Diamonds))],
  ["5-5 in the majors", exactly(5, b.Hearts, b.Spades)],
  ...b.SUITS_DOWN.map((suit) => [THREE_SUITER + b.strainSymbol(suit), exactly(4, ...b.suitsExcept(suit))] as const),
];

/** Three-suiters share their words. */
const withShape = (shapes: readonly string[], name: string): readonly string[] => {
  const last = shapes.at(-1);
  return last?.startsWith(THREE_SUITER)
    ? shapes.with(-1, `${last} or ${name.replace(THREE_SUITER, "")}`)
    : [...shapes, name];
};

export const choicesOf = (system: System): readonly Choice[] => {
  const hidden = hiddenRules(system);
  const openings = agreementsAfter(
    system,
    { calls: [] },
    ({ call, id }) => b.suitOf(call) !== undefined && !hidden.has(id),
  )
    .filter(({ rule }) => !rule.terms.explainsOnly)
    .map(({ read }) => ({ call: read.call, hands: approximate(b.hcp(...ORDINARY), "possible", read.shown.hands()) }));
  const choices = new Map<string, Choice>();
  for (const [name, shape] of SHAPES) {
    const calls = openings
      .filter(({ hands }) => !isEmpty(approximate(shape, "possible", hands)))
      .map(({ call }) => call);
    if (calls.length > 0)
      choices.set(calls.join(), { calls, shapes: withShape(choices.get(calls.join())?.shapes ?? [], name) });
  }
  return [...choices.values()].sort(({ calls: [one = 0] }, { calls: [other = 0] }) => one - other);
};
