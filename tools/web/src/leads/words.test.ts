import { parseDeal, SUITS_DOWN } from "@bidbox/core";
import { openingPosition, solveCards } from "@bidbox/solver";
import { auctionOf, must } from "@bidbox/testing";
import { expect, test } from "vitest";
import { costOnDeal, verdictOn } from "./words.ts";

const card = ([suit, rank]) => ({ suit: SUITS_DOWN["SHDC".indexOf(suit)], rank: "23456789TJQKA".indexOf(rank) });

const rankingWith = (mean, error, scoring) => ({
  scoring,
  leads: [
    { card: card("SK"), equals: [card("SQ")], gain: { mean: 0, error: 0 } },
    { card: card("S2"), equals: [], gain: { mean: 0, error: 0 } },
    { card: card("H4"), equals: [card("H5")], gain: { mean, error } },
  ],
});

test.each([
  ["SK", -2, 0.5, "IMP", "♠K ranks first."],
  ["SQ", -2, 0.5, "IMP", "♠Q ranks first, as an equal of ♠K."],
  ["S2", -2, 0.5, "IMP", "♠2 may be as good as any: ♠K ranks first, but does not score clearly better."],
  ["H5", -2, 0.5, "IMP", "♠K is a better lead: beside it, ♥5 loses about 2.0 IMPs on average."],
  ["H4", -2, 1.1, "IMP", "♥4 may be as good as any: ♠K ranks first, but does not score clearly better."],
  ["H4", 0.4, 0.1, "IMP", "♥4 may be as good as any: ♠K ranks first, but does not score clearly better."],
  ["H4", -0.2, 0.05, "IMP", "♥4 is a reasonable lead: ♠K is only a shade better."],
  ["H4", -0.4, 0.1, "MP", "♠K is a better lead: beside it, ♥4 loses about 20% of a top on average."],
])("%s, where a heart gains %s with a standard error of %s at %s: %s", (led, mean, error, scoring, verdict) => {
  expect(verdictOn(rankingWith(mean, error, scoring), card(led))).toBe(verdict);
});

// East has five spades to cash against North's 3NT. On any other lead North has eleven tricks.
const DEAL = must(parseDeal("N:32.AKQJ.AKQJ.AKQ AKQJT.432.432.32 654.T98.T98.JT98 987.765.765.7654"));
const CONTRACT = { level: 3, strain: 4, risk: "", declarer: "N" };
const VALUES = must(solveCards(openingPosition(DEAL, "N", CONTRACT.strain)));

test.each([
  ["ST", {}, "goes 1 down after ♠10. No lead does better."],
  ["H2", {}, "makes with 2 overtricks after ♥2. That costs 3 tricks and 11 IMPs: after any spade it goes 1 down."],
  ["H2", { vulnerable: "NS", scoring: "MP" }, "That costs 3 tricks and 760 points"],
])("on the deal itself, %s with %o: %s", (led, conditions, words) => {
  expect(costOnDeal(VALUES, CONTRACT, { ...auctionOf("3NT P P P"), ...conditions }, card(led))).toContain(words);
});
