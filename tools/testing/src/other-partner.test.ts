// South bids sensibly, but not as North's system would: by another preset, or with a natural bid of a player's own.
import * as b from "@bidbox/core";
import { randomDeal } from "@bidbox/dealer";
import { cursorAt } from "@bidbox/router";
import { preset, presetNames } from "@bidbox/systems";
import { expect, test } from "vitest";
import { auctionOf, must } from "./index.ts";

const BOARDS = 240;
const [sayc, ...strangers] = ["sayc", "natural", "acol", "classic", "modern", "two-over-one"].map((name) =>
  must(preset(name)),
);

/** A bid in a long suit at a level to match it, as players make in a contest. */
const ownBid = (situation, hand) => {
  const suit = b.SUITS.reduce((best, each) => (hand.lengths[each] >= hand.lengths[best] ? each : best));
  const call = b.bid(Math.min(5, Math.max(1, hand.lengths[suit] - 3 + Number(hand.hcp >= 9))), suit);
  return hand.lengths[suit] >= 5 && situation.opening && b.isLegal(situation, call) ? call : undefined;
};

const turnsOf = (index) => {
  const deal = randomDeal(28, index);
  const turns = [];
  let cursor = must(cursorAt(sayc, b.boardConditions(index + 1)));
  while (!cursor.ended) {
    const { seat, situation, auction } = cursor;
    const hand = deal[seat];
    const chooser = seat === "S" ? must(cursorAt(strangers[index % strangers.length], auction)) : cursor;
    const decision = must(chooser.callFor(hand));
    const call = (seat === "S" && index % 2 === 0 && ownBid(situation, hand)) || decision.call;
    const read = must(cursor.meaningOf(call));
    const where = `${b.formatHand(hand)}: ${[...auction.calls, call].map(b.formatCall).join(" ")}`;
    const meant = seat === "S" && call === decision.call ? decision.rule : "";
    turns.push({ meant, seat, hand, deal, situation, call, read, reason: seat === "S" ? "" : decision.reason, where });
    cursor = must(cursor.after(call));
  }
  return turns;
};

const turns = Array.from({ length: BOARDS }, (_, index) => turnsOf(index)).flat();
const faults = (isFault, among = turns) => among.filter(isFault).map(({ where }) => where);
const floorOf = ({ shown }) => shown.expected().hcp - 2 * Math.sqrt(shown.expected().hcpVariance);

test("the boards hold many calls that the system would not make", () => {
  expect(turns.filter(({ read }) => !read.systemic).length).toBeGreaterThan(20);
});

test("the four hands are never read as needing more than the pack holds", () => {
  const needed = ({ read, situation: { lho, partner, rho } }) =>
    [read, lho, partner, rho].reduce((total, player) => total + Math.max(0, floorOf(player)), 0);
  expect(faults((turn) => needed(turn) > 40)).toEqual([]);
});

test("no reason claims more than 40 HCP", () => {
  const claimed = ({ reason }) => Number(/hold (?:\d+–)?(\d+) HCP/.exec(reason)?.[1] ?? 0);
  expect(turns.filter((turn) => claimed(turn) > 0).length).toBeGreaterThan(500);
  expect(faults((turn) => claimed(turn) > 40)).toEqual([]);
});

test("a partner who has never bid is not counted on for a long suit", () => {
  const counted = ({ situation, hand }) =>
    Math.max(...b.SUITS.map((suit) => situation.outlook().fit(suit, hand.lengths[suit]).cards - hand.lengths[suit]));
  const facingSilence = turns.filter(({ situation }) => situation.partner.actions.length === 0);
  expect(faults((turn) => counted(turn) >= 7, facingSilence)).toEqual([]);
});

test("whatever follows an opening bid, its promise is kept", () => {
  const isBroken = ({ read, situation: { me, opener } }, place) => {
    if (opener !== "me") return false;
    const opening = turns.findLast((turn, at) => at < place && !turn.situation.opening);
    const { hcp, lengths } = opening.read.shown.promised();
    const suit = b.suitOf(me.actions[0].call);
    const isShort = suit !== undefined && read.usual.lengths["CDHS"[suit]][0] < lengths[suit][0];
    return isShort || read.usual.hcp[0] < hcp[0] || read.usual.hcp[0] > hcp[1];
  };
  expect(faults(isBroken)).toEqual([]);
});

test("North bids no grand slam without most of the high cards", () => {
  const isWild = ({ seat, call, deal }) =>
    seat === "N" && b.isBid(call) && b.levelOf(call) === 7 && deal.N.hcp + deal.S.hcp < 28;
  expect(faults(isWild)).toEqual([]);
});

test("North passes no ace ask or splinter that South meant, nor a low takeout double without trumps", () => {
  const replies = (pattern) =>
    turns.filter(({ seat, situation }, place) => {
      const isFree = seat === "N" && situation.partner.last && situation.interference === undefined;
      return isFree && pattern.test(turns[place - 2].meant);
    });
  const toSlamTries = replies(/^(blackwood|roman-key-card)\/ask$|^splinter\/splinter/);
  const toDoubles = replies(/^takeout-double\/double$/).filter(
    ({ hand, situation: { highBid } }) => b.levelOf(highBid) <= 2 && hand.lengths[b.suitOf(highBid)] < 4,
  );
  expect(Math.min(toSlamTries.length, toDoubles.length)).toBeGreaterThan(0);
  expect(faults(({ call }) => call === b.Pass, [...toSlamTries, ...toDoubles])).toEqual([]);
});

const after = (name, calls) => must(cursorAt(must(preset(name)), auctionOf(calls)));
const readLast = (calls) => {
  const words = calls.split(" ");
  return must(after("sayc", words.slice(0, -1).join(" ")).meaningOf(must(b.parseCall(words.at(-1)))));
};

test.each(presetNames)("%s takes a leap to game over their opening as a preempt", (name) => {
  for (const calls of ["1H 5C P", "1S 5D P", "1C 5D P", "P 1D 5C P"]) {
    const cursor = after(name, calls);
    expect(cursor.situation.partner.shown.expected().hcp).toBeLessThan(13);
    expect(must(cursor.callFor(must(b.parseHand("KJ54.A8.J875.KQ9")))).call).toBe(b.Pass);
  }
});

test.each(["1NT P 4D P 4H", "1NT P 4H P 4S", "2NT P 4D P 4H", "1NT P 2C P 2D P 3NT P 5C"])(
  "the notrump opener is still balanced after %s",
  (calls) => {
    const { usual, shown } = readLast(calls);
    expect(usual.hcp[0]).toBeGreaterThanOrEqual(15);
    expect(Math.max(...shown.promised().lengths.map(([, most]) => most))).toBeLessThanOrEqual(6);
  },
);

test("a bid that only freaks would make is read by the textbook", () => {
  expect(readLast("1C 1D P 1H P 1S").usual.lengths.S[0]).toBe(4);
  expect(readLast("1S 1NT 3NT").usual.hcp[0]).toBeLessThan(13);
});

test("a jump that the system lacks shows a long suit, and over a preempt a good hand", () => {
  expect(readLast("1C 1H 3S").usual.lengths.S[0]).toBeGreaterThanOrEqual(6);
  expect(readLast("2S 4C").usual.hcp[0]).toBeGreaterThanOrEqual(13);
});

test.each([
  ["1S P 2D P 4C", "75.K96.AQJ52.K84"],
  ["1D P 1H P 3S", "53.KJ965.AJ2.Q84"],
  ["1S P 3S P 3NT P 4S P 4NT", "T96.Q96.AJ942.K3"],
  ["1D X 1S P 3NT P 4D", "A8.K5.AQJ762.A42"],
  ["P 1S X P 2D 2S X", "985.Q6.QT92.7652"],
])("partner does not pass %s", (calls, hand) => {
  expect(must(after("sayc", `${calls} P`).callFor(must(b.parseHand(hand)))).call).not.toBe(b.Pass);
});

test("an invitation to slam is not read as a mere game", () => {
  expect(after("sayc", "1D P 1H P 1NT P 4NT P").situation.partner.shown.expected().hcp).toBeGreaterThan(17);
});
