import { cases } from "@bidbox/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { handOf } from "./bridge/hand.ts";
import { Hearts, SUITS } from "./bridge/suit.ts";
import { approximate } from "./sets/approximate.ts";
import { choose, realHands } from "./sets/census.ts";
import { and, not, or } from "./sets/constraint.ts";
import { contains, intersection } from "./sets/hand-set.ts";
import { goodSuit, stopped } from "./sets/honours.ts";
import { balanced, hcp, length, points, shaped, support } from "./sets/measures.ts";
import { meetsWithin, stretched } from "./sets/stretch.ts";
import { describeSummary, summarise } from "./sets/summary.ts";
import { expectationOf } from "./valuation/expectation.ts";
import { outlookFrom } from "./valuation/outlook.ts";

const deckFrom = (lowest) => Array.from({ length: 52 - 4 * lowest }, (_, index) => index + 4 * lowest);
const fromCards = (cards) =>
  handOf(SUITS.map((suit) => cards.reduce((mask, card) => (card % 4 === suit ? mask | (1 << (card >> 2)) : mask), 0)));
// A deck of honours only gives the hands of 32 points and more.
const hands = fc
  .oneof(...[0, 9].map((lowest) => fc.shuffledSubarray(deckFrom(lowest), { minLength: 13, maxLength: 13 })))
  .map(fromCards);

const suit = fc.constantFrom(...SUITS);
const exactAtoms = fc.oneof(
  fc.tuple(fc.nat(37), fc.nat(8)).map(([min, more]) => hcp(min, min + more)),
  fc.nat(40).map((min) => points(min)),
  fc.tuple(suit, fc.nat(37)).map(([trumps, min]) => support(trumps, min)),
  fc.tuple(suit, fc.nat(6)).map(([each, min]) => length(each, min, min + 1)),
  suit.map((each) => shaped("an even length", (shape) => shape[each] % 2 === 0)),
  fc.constant(balanced),
);
const formulas = (atoms) =>
  fc.letrec((self) => ({
    formula: fc.oneof(
      { maxDepth: 3 },
      atoms,
      self("formula").map(not),
      fc.tuple(fc.constantFrom(and, or), self("formula"), self("formula")).map(([join, a, b]) => join(a, b)),
    ),
  })).formula;

test("shape and points are exact under and, or and not", () => {
  fc.assert(
    fc.property(formulas(exactAtoms), hands, (constraint, hand) => {
      for (const which of ["possible", "certain"])
        expect(contains(approximate(constraint, which), hand)).toBe(constraint.test(hand));
    }),
    { seed: 1, numRuns: 1500 },
  );
});

test("a hand is within some points of a constraint just when it meets the stretched one", () => {
  fc.assert(
    fc.property(formulas(fc.oneof(exactAtoms, suit.map(goodSuit))), hands, fc.nat(2), (constraint, hand, slack) => {
      expect(meetsWithin(constraint, hand, slack)).toBe(stretched(constraint, slack).test(hand));
    }),
    { seed: 3, numRuns: 1500 },
  );
});

test("with honour tests the approximations stay sound", () => {
  fc.assert(
    fc.property(formulas(fc.oneof(exactAtoms, suit.map(goodSuit), suit.map(stopped))), hands, (constraint, hand) => {
      const passes = constraint.test(hand);
      expect(contains(approximate(constraint, passes ? "possible" : "certain"), hand)).toBe(passes);
    }),
    { seed: 2, numRuns: 1500 },
  );
});

test("the side's strength stays sound in any formula, however many choices it holds", () => {
  const shows = (constraint) => expectationOf(approximate(constraint, "possible", realHands()));
  const outlook = outlookFrom(shows(and(hcp(12, 17), length(Hearts, 5))), shows(hcp(0, 11)), shows(hcp(0)));
  const strength = fc
    .tuple(fc.nat(4), fc.double({ min: 10, max: 55, noNaN: true }))
    .map(([strain, total]) => outlook.reaches(strain, total));
  const atoms = fc.oneof(exactAtoms, strength);
  const choices = fc
    .array(fc.tuple(formulas(atoms), atoms), { minLength: 1, maxLength: 7 })
    .map((pairs) => and(...pairs.map(([a, b]) => or(a, not(b)))));
  fc.assert(
    fc.property(choices, hands, (constraint, hand) => {
      const passes = constraint.test(hand);
      expect(contains(approximate(constraint, passes ? "possible" : "certain"), hand)).toBe(passes);
    }),
    { seed: 3, numRuns: cases(400, 1500) },
  );
});

test("a test of shape may itself work on hand sets", () => {
  const isEven = (shape) => shape[Hearts] % 2 === 0;
  const nested = shaped(
    "even hearts",
    (shape) =>
      contains(approximate(or(points(30), hcp(0, 4)), "possible"), fromCards(deckFrom(0).slice(0, 13))) &&
      isEven(shape),
  );
  const within = (part) => approximate(and(or(hcp(8, 12), balanced), part, points(9)), "possible");
  expect(within(nested)).toEqual(within(shaped("even hearts", isEven)));
});

test("set operations agree with their constraints", () => {
  const [a, b] = [hcp(10, 33), length(Hearts, 4)];
  const [setA, setB] = [a, b].map((each) => approximate(each, "possible"));
  expect(intersection(setA, setB)).toEqual(approximate(and(a, b), "possible"));
});

test("the census counts every hand once, and knows how rare a strong notrump is", () => {
  const all = expectationOf(realHands());
  expect(all.hands).toBe(choose(52, 13));
  expect([all.hcp, all.lengths[Hearts]]).toEqual([expect.closeTo(10, 9), expect.closeTo(3.25, 9)]);
  expect(expectationOf(approximate(and(hcp(15, 17), balanced), "possible")).hands / all.hands).toBeCloseTo(0.048656, 6);
});

test("a set is described by its bounds", () => {
  const set = approximate(
    and(hcp(12, 17), not(hcp(15, 17)), balanced, not(length(Hearts, 4))),
    "possible",
    realHands(),
  );
  expect(describeSummary(summarise(set))).toBe("12–14 HCP, balanced, 2–3 hearts");
});
