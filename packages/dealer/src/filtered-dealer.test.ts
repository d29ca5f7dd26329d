import { formatCall, formatHand, parseHand, Spades, seatAfter } from "@bidbox/core";
import { parseScript } from "@bidbox/formats";
import { bidDeal } from "@bidbox/router";
import { must, refusal, sayc } from "@bidbox/testing";
import { expect, test } from "vitest";
import { filteredDealer } from "./filtered-dealer.ts";
import { lessonDealer } from "./lesson-dealer.ts";
import { decodeScenarios } from "./scenario.ts";
import { runScript } from "./script/run.ts";

const script = (text) => must(parseScript(text));
const scenario = (...setup) => must(decodeScenarios([{ name: "Ours", setup }]));
const dealt = (filters, count) => {
  const dealer = must(filteredDealer(sayc, filters));
  return Array.from({ length: count }, (_, index) => must(dealer(1, index)));
};

/** Boards with their bidding as text, and each call as "seat rule". */
const bid = (filters, count = 6) =>
  dealt(filters, count).map((board) => {
    const { calls, decisions } = must(bidDeal(sayc, board));
    const auction = calls.map(formatCall).join(" ").replaceAll("Pass", "P");
    return { ...board, auction, rules: decisions.map(({ rule }, turn) => `${seatAfter(board.dealer, turn)} ${rule}`) };
  });

test("a pattern's auctions come as often as they arise, or in turn when even", () => {
  const strong = (filters, count) =>
    dealt({ auction: "1S/2C", ...filters }, count).map(({ deal }) => deal.N.hcp > 19 || deal.N.lengths[Spades] < 5);
  // About one dealer in sixteen opens 1♠, and one in two hundred 2♣.
  const share = strong({}, 400).filter(Boolean).length / 400;
  expect(share).toBeGreaterThan(0.03);
  expect(share).toBeLessThan(0.2);
  expect(bid({ auction: "1S/2C", even: true }, 4).map(({ auction }) => auction.slice(0, 2))).toEqual([
    "1S",
    "2C",
    "1S",
    "2C",
  ]);
});

test("the student makes a pattern's last call", () => {
  for (const { auction, dealer } of bid({ auction: "1m (1H) X", seat: "W" }))
    expect(`${dealer} ${auction}`).toMatch(/^E 1[CD] 1H X/);
});

test("an auction narrows a script's sum of points, so that a rare slam takes few attempts", () => {
  const boards = bid({ auction: "1NT P", script: script("hcp(north) + hcp(south) >= 37 and hascard(south, AS)") });
  for (const { auction, deal } of boards) {
    expect(auction).toMatch(/^1NT P/);
    expect(deal.N.hcp + deal.S.hcp).toBeGreaterThanOrEqual(37);
    expect(formatHand(deal.S)).toMatch(/^A/);
  }
  expect(Math.max(...boards.map(({ attempts }) => attempts))).toBeLessThan(20_000);
});

test("a lesson keeps to a script, even on the boards where the convention is wrong", () => {
  const boards = dealt(
    {
      convention: "stayman",
      seat: "S",
      lesson: "first",
      script: script("shape(south, any 4432 + any 4333) and hcp(west) < 9"),
    },
    12,
  );
  expect(boards.some(({ tempting }) => tempting)).toBe(true);
  expect(boards.filter(({ deal }) => deal.W.hcp > 8 || Math.max(...deal.S.lengths) > 4)).toEqual([]);
});

test("a convention alone is its lesson", () => {
  expect(dealt({ convention: "gerber" }, 1)).toEqual([must(must(lessonDealer(sayc, "gerber"))(1, 0))]);
});

test.each([
  ["follows the auction", { auction: "2NT P", convention: "stayman" }, /^2NT P 3C/, "S stayman/ask"],
  ["lies within it", { auction: "1NT P 2C P 2H", convention: "stayman", seat: "W" }, /^1NT P 2C P 2H/, "W stayman/ask"],
  ["is a defender's", { auction: "1m", convention: "michaels" }, /^1([CD]) .*2\1/, /[EW] michaels/],
  ["is found only by bidding on", { auction: "1D P 1S P 3S", convention: "blackwood" }, /^1D P 1S P 3S/, /blackwood/],
  ["is a natural topic", { auction: "1m P 1S", convention: "reverses" }, /^1[CD] P 1S P 2[DH]/, /^N/],
  ["is a rule", { rule: "stayman/denial", seat: "E" }, /NT/, "E stayman/denial"],
  ["is a rule after an auction", { rule: "Stayman/Major", auction: "2NT" }, /^2NT P 3C P 3[HS]/, "N stayman/major"],
  ["is a rule that no lead-up reaches", { rule: "blackwood/respect" }, /4NT/, /blackwood\/respect/],
])("the call asked for %s", (_, filters, start, rule) => {
  for (const { auction, rules } of bid(filters, 3)) {
    expect(auction).toMatch(start);
    expect(rules).toContainEqual(expect.stringMatching(rule));
  }
});

test("a scenario's limits and conventions hold beside an auction", () => {
  const transfer = scenario(
    { position: "East", hcp_range: [17, 17] },
    { position: "West", generate_for_convention: "jacoby" },
  );
  for (const { auction, deal, rules } of bid({ scenario: transfer, auction: "1NT P 2H" }, 3)) {
    expect([auction.slice(0, 8), deal.E.hcp]).toEqual(["1NT P 2H", 17]);
    expect(rules[2]).toMatch(/^W jacoby/);
  }
});

const OPENER = must(parseHand("KJ4.AQ5.AJ83.J92"));

test("the holder of a hand may be the partner of a convention's user", () => {
  for (const { deal, rules } of bid({ hand: OPENER, seat: "S", convention: "stayman" }, 3)) {
    expect(formatHand(deal.S)).toBe("KJ4.AQ5.AJ83.J92");
    expect(rules).toContain("N stayman/ask");
  }
});

test("beside another filter, a script's generate is the most boards that it makes", () => {
  const counting = script('generate 5 action average "N" hcp(north)');
  const run = runScript(counting, must(filteredDealer(sayc, { script: counting, auction: "2NT" })), { seed: 1 });
  let step = run.next();
  while (!step.done) step = run.next();
  expect(step.value).toMatchObject({
    produced: 5,
    generated: undefined,
    statistics: expect.stringMatching(/^N: 2[01]/),
  });
});

test.each([
  [
    { auction: "1NT", script: script("hcp(north) < 10") },
    "the auction and the script cannot both hold: no hand meets what is asked of North",
  ],
  [
    { auction: "1C P 1H", hand: OPENER, seat: "N" },
    "the auction and the hand cannot both hold: North's hand calls 1NT as dealer",
  ],
  [{ auction: "1H P 4H AP", convention: "stayman" }, "the auction and stayman cannot both hold: the auction is over"],
  [{ auction: "1NT P 7C", script: script("hcp(east) > 3") }, "no such deal: sayc never calls 7C"],
  [{ rule: "stayman" }, "as in stayman/ask"],
  [{ rule: "staymen/ask" }, 'did you mean "stayman"?'],
  [{ rule: "gerber/aks" }, 'did you mean "ask"?'],
  [{ auction: "1NT", convention: "stayman", lesson: "first" }, "a first lesson"],
])("filters that cannot be met are refused with the reason (%#)", (filters, cause) => {
  expect(refusal(filteredDealer(sayc, filters)).message).toContain(cause);
});

test("filters that never meet in the bidding are named when the attempts run out", () => {
  const dealer = must(filteredDealer(sayc, { auction: "1H P 4H", convention: "stayman" }));
  expect(refusal(dealer(1, 0, 5000))).toEqual({
    code: "too-rare",
    message: "no such deal turned up in 5000 attempts: the auction and stayman seldom or never go together",
  });
});
