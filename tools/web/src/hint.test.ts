import { displayCall, isBid, parseHand, seatAfter } from "@bidbox/core";
import { conventionDealer } from "@bidbox/dealer";
import { bidDeal } from "@bidbox/router";
import { auctionOf, modern, must, sayc } from "@bidbox/testing";
import { expect, test } from "vitest";
import { hintFor } from "./hint.ts";

const nudge = (calls, hand, system = sayc) => must(hintFor(system, must(parseHand(hand)), auctionOf(calls))).nudge;

test.each([
  ["1NT P 2C P 2H P", "KJ76.J5.AQ94.K96", /answer means “Four or more hearts”.* eight-card fit\?.* enough for game/],
  ["1NT P 2C P 2D P", "853.AT95.Q3.QT62", /answer means “No four-card major”/],
  ["1S P 3S P 4NT P 5D P", "KQ643.AQ.5.AKJ86", /answer means “One ace”.* how many is your side missing/],
  ["1S P 3S P 4NT 5D P P", "KQ643.AQ.5.AKJ86", /answer means “One ace/],
  ["1S P 3S P 4NT P", "AJ75.K84.Q962.53", /asks for aces.*What does partner want to know/],
  ["1NT P 2D P", "AJ7.K84.AQ62.Q53", /^Partner's last call was artificial\. Partner has shown 5\+ hearts/],
  ["1H", "AJ75.4.AQ62.Q532", /^Partner has not bid\./],
])("after %s, %s is told what partner said", (calls, hand, words) => {
  expect(nudge(calls, hand)).toMatch(words);
});

test("key cards are counted like aces", () => {
  expect(nudge("1S P 2NT P 3S P 4NT P 5H P", "KQ64.AQ3.K5.AJ86", modern)).toMatch(/“Two .*key cards.*Add your own/);
});

test("hands that make different calls are asked the same question", () => {
  const [weak, asking, slam] = ["853.9754.Q3.T962", "KJ76.J5.AQ94.963", "KQ4.AQ3.KJ5.AJ86"].map(
    (hand) => nudge("1NT P", hand).split(" shape. ")[1],
  );
  expect(weak).toContain("?");
  expect([asking, slam]).toEqual([weak, weak]);
});

test.each(["minor-bust", "jacoby", "michaels", "gerber"])("no nudge in an auction with %s names the bid", (id) => {
  const board = must(must(conventionDealer(sayc, id))(1, 0));
  const { calls, dealer } = must(bidDeal(sayc, board));
  for (const [turn, call] of [...calls.entries()].filter(([, each]) => isBid(each))) {
    const hint = must(
      hintFor(sayc, board.deal[seatAfter(dealer, turn)], { dealer, vulnerable: "None", calls: calls.slice(0, turn) }),
    );
    expect(hint.nudge).not.toContain(displayCall(call));
    expect(hint.answer).toContain(`Try ${displayCall(call)}.`);
  }
});
