import { describe, expect, test } from "vitest";
import {
  and,
  anyHand,
  balanced,
  Clubs,
  Diamonds,
  Hearts,
  hcp,
  length,
  Notrump,
  parseHand,
  pointsForTricks,
  Spades,
  STRAINS,
  SUITS,
} from "../index.ts";
import {
  approximate,
  expectationOf,
  outlookFrom,
  realHands,
  tallyHand,
  tallyHonours,
  tallyShape,
} from "../internal.ts";

const hand = (text) => parseHand(text).right;
const expected = (constraint) => expectationOf(approximate(constraint, "possible", realHands()));
const facing = (partner, lho = anyHand, rho = anyHand) => outlookFrom(expected(partner), expected(lho), expected(rho));
const choose = (n, k) => (k < 0 || k > n ? 0 : k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);
const upTo = (last) => Array.from({ length: last + 1 }, (_, index) => index);
const sum = (figures) => figures.reduce((total, figure) => total + figure, 0);
/** The steps at which a list of figures fails to rise. */
const dips = (figures) =>
  figures.slice(1).flatMap((figure, place) => (figure > figures[place] ? [] : [[figures[place], figure]]));

describe("expectations agree with exact counts", () => {
  test("an unknown hand is one of 635,013,559,600, with 10 HCP and 3.25 cards a suit", () => {
    const unknown = expected(anyHand);
    expect(unknown.hands).toBe(635_013_559_600);
    expect(unknown.hcp).toBeCloseTo(10, 9);
    // Thirteen cards drawn without replacement, from a pack whose mean square is 120/52.
    expect(unknown.hcpVariance).toBeCloseTo(13 * (120 / 52 - (40 / 52) ** 2) * (39 / 51), 9);
    for (const suit of SUITS) expect(unknown.lengths[suit]).toBeCloseTo(3.25, 9);
  });

  test.each([
    [0, Math.round(choose(36, 13))],
    [1, Math.round(4 * choose(36, 12))],
    [37, 4],
  ])("%i HCP can be held in %i ways", (points, hands) => {
    expect(expected(hcp(points, points))).toMatchObject({ hands, hcp: points, hcpVariance: 0 });
  });

  test("a range that spans 31 and 32 HCP counts each hand once", () => {
    const each = upTo(7).map((above) => expected(hcp(30 + above, 30 + above)).hands);
    const all = expected(hcp(30, 37));
    expect(all.hands).toBe(sum(each));
    expect(all.hcp).toBeCloseTo(30 + sum(each.map((hands, above) => hands * above)) / all.hands, 9);
  });

  test.each(SUITS)("five or more cards in suit %i leave the rest to the other suits equally", (long) => {
    const ways = upTo(13).map((cards) => (cards < 5 ? 0 : choose(13, cards) * choose(39, 13 - cards)));
    const mean = sum(ways.map((count, cards) => count * cards)) / sum(ways);
    const { hands, lengths } = expected(length(long, 5));
    expect(hands).toBe(Math.round(sum(ways)));
    for (const suit of SUITS) expect(lengths[suit]).toBeCloseTo(suit === long ? mean : (13 - mean) / 3, 9);
  });

  test("with one shape, the spread is that of the high cards alone", () => {
    const flat = expected(and(length(Spades, 4, 4), length(Hearts, 3, 3), length(Diamonds, 3, 3)));
    for (const strain of STRAINS) expect(flat.spread(strain)).toBeCloseTo(Math.sqrt(flat.hcpVariance), 6);
  });
});

describe("fits", () => {
  test.each(upTo(13))("holding %i spades, partner's share of the rest follows the odds of the deal", (own) => {
    const chance = (cards) => (choose(13 - own, cards) * choose(26 + own, 13 - cards)) / choose(39, 13);
    const atLeast = (total) =>
      sum(
        upTo(13)
          .filter((cards) => own + cards >= total)
          .map(chance),
      );
    const fit = facing(anyHand).fit(Spades, own);
    expect(fit.cards).toBeCloseTo(own + (13 - own) / 3, 6);
    expect(fit.eight).toBeCloseTo(atLeast(8), 6);
    expect(fit.seven).toBeCloseTo(atLeast(7), 6);
    expect(fit.partnerShort).toBeCloseTo(chance(0) + chance(1), 6);
  });

  test.each([4, 5, 6])("facing %i hearts, the rest of eight makes a fit", (cards) => {
    const outlook = facing(length(Hearts, cards, cards));
    expect(outlook.lengthForFit(Hearts)).toBe(8 - cards);
    expect(outlook.fit(Hearts, 8 - cards).eight).toBeCloseTo(1, 4);
    expect(outlook.fit(Hearts, 7 - cards).eight).toBeCloseTo(0, 4);
  });

  test("when they show nine spades and we hold three, partner is short", () => {
    expect(facing(anyHand, length(Spades, 5), length(Spades, 4)).fit(Spades, 3).partnerShort).toBeGreaterThan(0.95);
  });

  test("each trump that we hold helps our contract and harms theirs", () => {
    const fits = upTo(5).map((own) => facing(anyHand).fit(Clubs, own));
    expect(dips(fits.map(({ ourValue }) => ourValue))).toEqual([]);
    expect(dips(fits.map(({ theirValue }) => -theirValue))).toEqual([]);
  });
});

describe("points and tricks", () => {
  const RISING = ["8763.743.962.853", "K763.743.962.853", "K763.A43.962.853", "KQ63.A43.K62.853", "KQ63.A43.K62.AK3"];

  test("the points that we do not hold are shared among three unknown hands", () => {
    expect(facing(anyHand).combinedHcp(10)).toBeCloseTo(20, 6);
    expect(facing(anyHand).combinedHcp(19)).toBeCloseTo(26, 1);
  });

  test("a partner with exactly 12 HCP adds 12, and an opponent's strength comes out of an unknown partner's", () => {
    expect(facing(hcp(12, 12)).combinedHcp(15)).toBeCloseTo(27, 6);
    expect(facing(anyHand, hcp(20, 20)).combinedHcp(10)).toBeCloseTo(15, 1);
  });

  test.each(STRAINS)("each trick in strain %i needs more points", (strain) => {
    expect(dips(upTo(13).map((tricks) => pointsForTricks(strain, tricks)))).toEqual([]);
  });

  test.each(STRAINS)("in strain %i, high cards add to our tricks and take from theirs", (strain) => {
    expect(dips(RISING.map((text) => facing(anyHand).ourTricks(hand(text), strain)))).toEqual([]);
    expect(dips(RISING.map((text) => -facing(anyHand).theirTricks(hand(text), strain)))).toEqual([]);
    expect(
      dips([6, 10, 14, 18].map((points) => facing(hcp(points, points)).ourTricks(hand(RISING[2]), strain))),
    ).toEqual([]);
  });

  test.each([
    ["K63.Q43.9762.853", 6],
    ["K63.A43.K762.853", 9],
    ["KQ3.A43.KQ62.K53", 12],
  ])("%s facing a strong notrump takes about %i tricks", (text, tricks) => {
    const estimate = facing(and(balanced, hcp(15, 17))).ourTricks(hand(text), Notrump);
    expect(Math.abs(estimate - tricks)).toBeLessThan(0.75);
  });

  test("with four trumps, a void beats a singleton, and a singleton beats a flat hand", () => {
    const raises = ["K763.A43.962.853", "K763.A432.9652.8", "K763.A432.96532."];
    expect(dips(raises.map((text) => facing(length(Spades, 5)).ourTricks(hand(text), Spades)))).toEqual([]);
  });

  test("honours facing partner's singleton are wasted", () => {
    const splinter = facing(and(length(Spades, 4), length(Clubs, 1, 1), length(Diamonds, 4)));
    const worth = (text) => splinter.combined(hand(text), Spades);
    expect(worth("AJ763.43.KQ2.853") - worth("AJ763.43.853.KQ2")).toBeGreaterThan(1);
  });

  test.each(STRAINS)("in strain %i, a hand reaches the totals up to its own", (strain) => {
    const outlook = facing(and(length(Spades, 5), hcp(12, 21)));
    for (const held of RISING.map(hand)) {
      const reaches = (more) => outlook.reaches(strain, outlook.combined(held, strain) + more).test(held);
      expect([reaches(-0.01), reaches(0.01)]).toEqual([true, false]);
    }
  });
});

describe("what a hand is counted for", () => {
  const held = hand("AKT7.Q.J5.KQ8642");
  const counted = (count) => {
    const terms = {};
    count((term, amount) => amount !== 0 && (terms[term] = (terms[term] ?? 0) + amount));
    return terms;
  };

  test("shortness counts by the number of trumps", () => {
    expect(counted((tally) => tallyShape(held.lengths, Spades, tally))).toEqual({
      singletonLongTrumps: 1,
      doubletonLongTrumps: 1,
      longCard: 1,
      veryLongCard: 1,
    });
    expect(counted((tally) => tallyShape(held.lengths, Diamonds, tally))).toEqual({
      singletonFewTrumps: 1,
      longCard: 1,
      veryLongCard: 1,
    });
  });

  test("trump honours, bare honours and a running suit are told apart", () => {
    expect(counted((tally) => tallyHand(tallyHonours, held, Spades, tally))).toEqual({
      base: 1,
      trumpAce: 1,
      trumpKing: 1,
      trumpTen: 1,
      king: 1,
      queen: 2,
      jack: 1,
      bareHonour: 2,
      shortHonour: 1,
      runningSuit: 1,
    });
  });
});
