import { formatCall, parseCall, parseHand } from "@bidbox/core";
import { auctionOf, must, refusal, sayc } from "@bidbox/testing";
import { expect, test } from "vitest";
import { priceCalls } from "./index.ts";

const GAME_HAND = "AQ6.K74.K742.QT3";
const price = (hand, names, { scoring, samples = 32 } = {}) =>
  priceCalls(
    sayc,
    must(parseHand(hand)),
    { ...auctionOf("1NT P"), scoring },
    { calls: names.map((name) => must(parseCall(name))), samples },
  );
const byName = ({ candidates }) => Object.fromEntries(candidates.map((each) => [formatCall(each.call), each]));

test("with 14 points facing 1NT, game is worth more than a pass, and a grand slam far less", () => {
  const prices = must(price(GAME_HAND, ["Pass", "3NT", "7NT"]));
  const { Pass: pass, "3NT": game, "7NT": slam } = byName(prices);
  expect(prices).toMatchObject({ scoring: "IMP", samples: 32, closeness: "likely" });
  expect(game.score).toBeGreaterThan(350);
  expect(game.gain - pass.gain).toBeGreaterThan(4);
  expect(slam.score).toBeLessThan(0);
  expect([game.fits, pass.fits, slam.fits]).toEqual([true, false, false]);
  expect(game.contracts[0]).toMatchObject({ contract: "3NT", declarer: "N" });
  expect(game.contracts[0].makes).toBeGreaterThan(0.8);
  const gains = prices.candidates.map(({ gain }) => gain);
  expect(gains).toEqual(gains.toSorted((a, b) => b - a));
});

test("a hopeless slam loses more when doubled, and its gain averages the two scorings", () => {
  const prices = must(price(GAME_HAND, ["7NT"]));
  const { gain, plainGain, doubledGain } = byName(prices)["7NT"];
  expect(doubledGain).toBeLessThan(plainGain - 1);
  expect(gain).toBeCloseTo((plainGain + doubledGain) / 2);
  expect(prices.tricks).toBe("estimated");
});

test("more deals give a smaller error", () => {
  const errorWith = (samples) => byName(must(price(GAME_HAND, ["7NT"], { samples })))["7NT"].scoreError;
  expect(errorWith(128)).toBeLessThan(errorWith(16));
  expect(errorWith(128)).toBeGreaterThan(0);
});

test("at matchpoints, missing a cold game costs nearly half of a top", () => {
  const { gain, plainGain, doubledGain } = byName(must(price(GAME_HAND, ["Pass"], { scoring: "MP" }))).Pass;
  expect(gain).toBeLessThan(-35);
  expect(gain).toBeGreaterThanOrEqual(-50);
  expect(plainGain + doubledGain).toBeCloseTo(2 * gain);
});

test("nothing is priced when no deal fits", () => {
  expect(must(price("AKQJ.AKQ.AKQ.AKQ", ["7NT"]))).toMatchObject({ samples: 0, closeness: null, candidates: [] });
});

test("an insufficient bid is refused, and so is one deal, which has no error", () => {
  expect(refusal(price(GAME_HAND, ["1C"])).code).toBe("illegal-call");
  expect(refusal(price(GAME_HAND, [], { samples: 1 })).message).toContain("from 2 to");
});
