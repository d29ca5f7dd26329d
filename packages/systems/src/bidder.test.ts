import { bid, formatDeal, Notrump, Pass, parseHand } from "@bidbox/core";
import { randomDeal } from "@bidbox/dealer";
import { bidDeal, chooseCall, cursorAt, readAuction } from "@bidbox/router";
import { auctionOf, must, sayc } from "@bidbox/testing";
import { describe, expect, test } from "vitest";
import { buildSystem, createBidder } from "./index.ts";

const HAND = "KJ83.74.A962.J53";
const bidder = must(createBidder("sayc"));

describe("a bidder", () => {
  test("takes text and gives plain data", () => {
    const reply = must(bidder.bid(HAND, "1NT P"));
    expect(reply).toMatchObject({ seat: "S", call: "2C", alert: true, rule: "stayman/ask" });
    expect(JSON.parse(JSON.stringify(reply))).toEqual(reply);
    expect(must(bidder.bid(HAND, ["1NT", "Pass"]))).toEqual(reply);
  });

  test.each([
    "sayc,-stayman",
    " SAYC, -stayman",
    { extends: "sayc", without: ["stayman"] },
    { version: 1, extends: "sayc", without: ["stayman"] },
    must(buildSystem({ extends: "sayc", without: ["stayman"] })),
  ])("takes a system in any form: %#", (system) => {
    expect(must(must(createBidder(system)).bid(HAND, "1NT P")).call).toBe("2NT");
  });

  test("sets options, and reads the opponents by their system in whichever seat it sits", () => {
    const weak = "sayc,openings.notrumpRange=12-14";
    expect(must(must(createBidder(weak)).bid("KQ3.A74.QJ62.J53")).call).toBe("1NT");
    const read = must(must(createBidder("sayc", { opponents: weak })).explain("1NT", { dealer: "E" }));
    expect(read).toMatchObject([{ seat: "E", call: "1NT", usual: { hcp: [12, 14] } }]);
    const facingWeak = must(createBidder(weak, { opponents: "sayc" })).bid(HAND, "1NT P", { dealer: "E" });
    expect(must(facingWeak).call).toBe("Pass");
  });

  test("says when it filled in passes", () =>
    expect(must(bidder.bid("KQ3.AJ42.96.AQ85", "1NT-2C")).warning).toMatch(/1NT Pass 2C Pass/));

  test("bids a whole deal", () => {
    const deal = "N:AQ63.K74.K74.A53 JT98.QJT.QJT.JT9 K2.A983.A962.Q42 754.652.853.K876";
    expect(must(bidder.bidDeal(deal))).toMatchObject({ contract: "3NT", declarer: "N", calls: { 0: { call: "1NT" } } });
    expect(must(bidder.bidDeal(formatDeal(randomDeal(1, 1)), { dealer: "W" })).calls[0].seat).toBe("W");
  });

  test.each([
    [createBidder("sacy"), /did you mean "sayc"/],
    [createBidder("sayc,stayman"), /is not a change/],
    [bidder.bid("KJ83.74.A962.J5"), /12/],
    [bidder.bid(HAND, "1NT 1C"), /1C|1♣/],
    [bidder.bid(HAND, { dealer: "E" }), /"auction"/],
    [bidder.bid(HAND, "", { vulnerible: "All" }), /did you mean "vulnerable"/],
    [bidder.bidDeal("N:AQ63.K74.K74.A53 - - -"), /hand/],
  ])("names what is wrong: %#", (result, words) => expect(result.left.message).toMatch(words));
});

describe("a system for each seat", () => {
  const weak = must(buildSystem({ extends: "sayc", options: { openings: { notrumpRange: [12, 14] } } }));
  const table = { N: weak, E: sayc, S: sayc, W: sayc };

  test("a player takes partner to play the player's own system", () => {
    const responding = (seated) => must(chooseCall(seated, must(parseHand(HAND)), auctionOf("1NT P"))).rule;
    expect(responding(table)).toBe("stayman/ask");
    expect(responding({ ...table, N: sayc, S: weak })).not.toBe("stayman/ask");
  });

  test("the opponents are told what a call's maker meant", () => {
    expect(must(readAuction(table, auctionOf("1NT")))[0].usual.hcp).toEqual([12, 14]);
    const shownTo = (calls, whom) => must(cursorAt(table, auctionOf(calls))).situation[whom].shown.promised().hcp;
    expect([shownTo("1NT", "rho"), shownTo("1NT P", "partner")]).toEqual([
      [12, 14],
      [15, 17],
    ]);
  });

  test("a deal is bid as each player would bid alone", () => {
    for (let index = 0; index < 12; index++) {
      const board = { dealer: "NESW"[index % 4], vulnerable: "None", deal: randomDeal(31, index) };
      const { calls } = must(bidDeal(table, board));
      const alone = calls.map(
        (_, turn) =>
          must(chooseCall(table, board.deal["NESW"[(index + turn) % 4]], { ...board, calls: calls.slice(0, turn) }))
            .call,
      );
      expect(alone).toEqual(calls);
    }
  });

  test("a table names sides or seats, and not both", () =>
    expect(cursorAt({ ...table, NS: sayc, EW: sayc }, auctionOf("")).left.message).toMatch(/one for each seat/));
});

test("a cursor takes an alert with a call, for that line alone", () => {
  const start = must(cursorAt(sayc, auctionOf("")));
  const responder = (alert) => must(must(start.after(bid(1, Notrump), alert)).after(Pass));
  const told = responder({ hcp: [12, 14] });
  expect(told.auction.alerts).toEqual([{ turn: 0, hcp: [12, 14] }]);
  expect([told, responder()].map(({ situation }) => situation.partner.shown.promised().hcp)).toEqual([
    [12, 14],
    [15, 17],
  ]);
  expect(start.after(Pass, { hpc: [0, 5] }).left.message).toMatch(/did you mean "hcp"/);
  expect(start.after(Pass, { turn: 3 }).left.message).toMatch(/another turn/);
});
