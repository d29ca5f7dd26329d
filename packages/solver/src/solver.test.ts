import { Notrump, parseDeal, SEATS, Spades, SUITS } from "@bidbox/core";
import { must, refusal } from "@bidbox/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { formatCard, openingPosition, solveCards, solveTable, solveTricks } from "./index.ts";

const legalCards = (hand, trick) =>
  hand.some(({ suit }) => suit === trick[0]?.suit) ? hand.filter(({ suit }) => suit === trick[0].suit) : hand;
const without = (hands, seat, card) =>
  hands.with(
    seat,
    hands[seat].filter((each) => each !== card),
  );

/** North-South's tricks, by trying every card. */
const minimax = (hands, strain, seat, trick) => {
  if (trick.length === 4) {
    const powers = trick.map(({ suit, rank }) => (suit === strain ? 200 : suit === trick[0].suit ? 100 : 0) + rank);
    const winner = (seat + powers.indexOf(Math.max(...powers))) % 4;
    return 1 - (winner % 2) + (hands[0].length > 0 ? minimax(hands, strain, winner, []) : 0);
  }
  const results = legalCards(hands[seat], trick).map((card) =>
    minimax(without(hands, seat, card), strain, (seat + 1) % 4, [...trick, card]),
  );
  return seat % 2 === 0 ? Math.max(...results) : Math.min(...results);
};

// Few suits make for long ones, where ranks matter most.
const endings = fc
  .tuple(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 2, max: 4 }))
  .chain(([tricks, suits]) => {
    const pack = Array.from({ length: 13 * suits }, (_, card) => ({
      suit: card % suits,
      rank: Math.floor(card / suits),
    }));
    return fc.shuffledSubarray(pack, { minLength: 4 * tricks, maxLength: 4 * tricks });
  })
  .map((cards) => SEATS.map((_, seat) => cards.filter((_card, place) => place % 4 === seat)));

test("every card in a small ending has the value that plain minimax gives it, at any turn of a trick", () => {
  fc.assert(
    fc.property(endings, fc.nat(4), fc.nat(3), fc.array(fc.nat(), { maxLength: 3 }), (dealt, strain, leader, picks) => {
      let [hands, trick] = [dealt, []];
      for (const pick of picks) {
        const seat = (leader + trick.length) % 4;
        const cards = legalCards(hands[seat], trick);
        const card = cards[pick % cards.length];
        [hands, trick] = [without(hands, seat, card), [...trick, card]];
      }
      const seat = (leader + trick.length) % 4;
      const holdingsOf = (hand) =>
        SUITS.map((suit) => hand.reduce((bits, card) => bits | (card.suit === suit ? 1 << card.rank : 0), 0));
      const holdings = Object.fromEntries(SEATS.map((name, place) => [name, holdingsOf(hands[place])]));
      const expected = legalCards(hands[seat], trick).map((card) => {
        const tricks = minimax(without(hands, seat, card), strain, (seat + 1) % 4, [...trick, card]);
        return [formatCard(card), seat % 2 === 0 ? tricks : dealt[0].length - tricks];
      });
      const values = must(solveCards({ holdings, strain, leader: SEATS[leader], trick }));
      expect(new Map(values.map(({ card, tricks }) => [formatCard(card), tricks]))).toEqual(new Map(expected));
    }),
    { seed: 1, numRuns: 600 },
  );
});

const SOLID = must(parseDeal("N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"));

test("with a suit each, trumps take every trick and notrump goes to the leader", () => {
  expect(must(solveTable(SOLID))).toEqual([0, 13, 0, 13, 0, 13, 0, 13, 0, 0, 0, 13, 0, 13, 0, 13, 0, 13, 0, 0]);
});

const HARD = must(parseDeal("N:Q853.AJ962.KT74. AJ962.KT74..Q853 KT74..Q853.AJ962 .Q853.AJ962.KT74"));

test("a caller can stop a long search, and the next one is unharmed", () => {
  let asked = 0;
  expect(refusal(solveTable(HARD, { shouldStop: () => ++asked > 2 })).code).toBe("stopped");
  expect(asked).toBe(3);
  expect(must(solveTricks(SOLID, "N", Spades))).toBe(13);
});

test.each([
  [{ trick: [{ suit: 2, rank: 12 }] }, "HA is both played to the trick and still held"],
  [{ holdings: { N: [1, 0, 0, 0], E: [1, 0, 0, 0], S: [2, 0, 0, 0], W: [4, 0, 0, 0] } }, "the same card in clubs"],
  [{ holdings: { N: [3, 0, 0, 0], E: [4, 0, 0, 0], S: [8, 0, 0, 0], W: [16, 0, 0, 0] } }, "they had 2, 1, 1, 1"],
  [
    {
      holdings: { N: [0, 1, 0, 0], E: [0, 2, 0, 0], S: [4, 0, 0, 0], W: [24, 0, 0, 0] },
      trick: [
        { suit: 0, rank: 0 },
        { suit: 1, rank: 5 },
      ],
    },
    "South played D7, but could follow suit",
  ],
])("the impossible position %j is refused", (change, cause) => {
  expect(refusal(solveCards({ ...openingPosition(SOLID, "N", Notrump), ...change })).message).toContain(cause);
});
