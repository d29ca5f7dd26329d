import {
  anyHand,
  bid,
  Clubs,
  Diamonds,
  defineConvention,
  formatCall,
  hcp,
  Notrump,
  Pass,
  parseHand,
  rule,
  Spades,
} from "@bidbox/core";
import { auctionOf, callWith, decisionWith, must, refusal, sayc } from "@bidbox/testing";
import { isSome, none, some } from "fp-ts/lib/Option.js";
import { describe, expect, test } from "vitest";
import { chooseCall, createSystem, extractFeatures, readAuction } from "./index.ts";

const HAND = "KJ83.74.A962.J53";
const hand = must(parseHand(HAND));
const pluginNamed = (id) => sayc.plugins.find((plugin) => plugin.id === id);
const saycWith = (...added) => createSystem([...sayc.plugins, ...added]);
const saycWithout = (id) => must(createSystem(sayc.plugins.filter((plugin) => plugin.id !== id)));
const lastRead = (system, calls) => must(readAuction(system, auctionOf(calls))).at(-1);

const rival = (terms) =>
  defineConvention({
    id: "rival",
    name: "Rival",
    notes: pluginNamed("stayman").notes,
    leadUps: ["1NT P"],
    rules: ({ partner }) =>
      partner.last?.call === bid(1, Notrump) && partner.last.turn === 0
        ? [rule("clubs", bid(2, Clubs), hcp(0, 3), "A rival meaning", terms)]
        : [],
  });

describe("who owns a call", () => {
  test("switch transfers off and a natural 2♦ reappears", () => {
    expect(lastRead(sayc, "1NT P 2D").rule).toBe("jacoby/transfer");
    expect(lastRead(saycWithout("jacoby"), "1NT P 2D").rule).toBe("responses/sign-off");
  });

  test("two conventions on one call are an error that names both", () => {
    expect(refusal(saycWith(rival()))).toEqual({
      code: "conflict",
      message: expect.stringMatching(/stayman\/ask and rival\/clubs both claim 2C after 1NT Pass/),
    });
  });

  test("unless one overrides the other, or shares the call", () => {
    expect(lastRead(must(saycWith(rival({ overrides: ["stayman"] }))), "1NT P 2C").meaning).toBe(
      "A rival meaning [0–3 HCP; not forcing]",
    );
    expect(lastRead(must(saycWith(rival({ twoWay: true }))), "1NT P 2C").meaning).toMatch(
      /^Stayman.*; or a rival meaning/,
    );
  });

  test("a plugin cannot be listed twice", () => {
    expect(refusal(saycWith(pluginNamed("stayman"))).message).toBe('plugin "stayman" is listed twice');
  });
});

describe("reading the table", () => {
  test("a call denies the calls that would have come first", () => {
    const { hcp: range, lengths } = lastRead(sayc, "1D P 1H P 1NT").shown.promised();
    expect(range[1]).toBeLessThanOrEqual(15);
    expect(lengths[Spades][1]).toBe(3);
    expect(lastRead(sayc, "1NT P 2C P 2D").meaning).toContain("2–3 spades, 2–3 hearts");
  });

  test("a call that contradicts the earlier ones cancels what they denied, and keeps what they stated", () => {
    expect(lastRead(sayc, "1NT P 2C P 2D P 3S").shown.promised().lengths[Spades][0]).toBe(5);
    expect(lastRead(sayc, "P P P 1C 3S").shown.promised().lengths[Spades][0]).toBeGreaterThanOrEqual(6);
    expect(lastRead(sayc, "1NT P 2C P 2D P 2NT P 3S").shown.promised().lengths[Spades][0]).toBeGreaterThanOrEqual(4);
    expect(lastRead(sayc, "1NT P 2C P 2D P 2NT P 3S").shown.promised().hcp).toEqual([15, 17]);
  });

  test("each side's calls are read by its own system", () => {
    const table = { NS: saycWithout("jacoby"), EW: sayc };
    expect(lastRead(table, "1NT P 2D").artificial).toBe(false);
    expect(lastRead(table, "P 1NT P 2D").artificial).toBe(true);
  });

  test("a force lapses when the next player bids", () => {
    const isForced = (calls) => must(extractFeatures(sayc, hand, auctionOf(calls))).situation.forced;
    expect(["1H P 1S P", "1H P 1S 2C", "P P 1H P 1S P", "1S P 2NT P 3S P", "1S P 2NT P 4S P"].map(isForced)).toEqual([
      true,
      false,
      false,
      true,
      false,
    ]);
  });

  test("features name the opener, the roles and the interference", () => {
    const { seat, situation } = must(extractFeatures(sayc, hand, auctionOf("P 1D 1S", "EW")));
    expect(seat).toBe("W");
    expect(situation).toMatchObject({
      opener: "partner",
      role: "responder",
      contested: true,
      interference: bid(1, Spades),
      position: 4,
      balancing: false,
    });
    expect([situation.us.vulnerable, situation.them.vulnerable]).toEqual([true, false]);
  });
});

describe("proposals", () => {
  test("a plugin's propose works on its own", () => {
    const features = must(extractFeatures(sayc, hand, auctionOf("1NT P")));
    const proposal = pluginNamed("stayman").propose(features);
    expect(isSome(proposal) && formatCall(proposal.value.call)).toBe("2C");
    expect(pluginNamed("jacoby").propose(features)).toEqual(none);
  });

  test("a rejected plugin is asked again without that call, and the trace says why", () => {
    const wishes = [bid(1, Clubs), bid(2, Diamonds), bid(3, Notrump)];
    const tried = new Set();
    const stubborn = {
      id: "stubborn",
      priority: 99,
      propose: ({ isOpen }) => {
        const call = wishes.find((each) => isOpen(each) || !tried.has(each));
        tried.add(call);
        return some({ call, rule: "wish" });
      },
    };
    // `experience` would ask the others first, and use up the wishes.
    const rules = sayc.plugins.filter(({ id }) => id !== "experience");
    const decision = decisionWith(must(createSystem([...rules, stubborn])), "1NT P", HAND);
    expect(decision.trace().map(({ call, outcome, why }) => `${formatCall(call)} ${outcome}: ${why}`)).toEqual(
      expect.arrayContaining([
        "3NT chosen: the valid proposal of highest priority",
        "1C rejected: it is insufficient over 1NT",
        "2D rejected: the call belongs to jacoby/transfer",
        "2C outranked: priority 62 yields to stubborn/wish at 99",
      ]),
    );
  });

  test("a call is checked against what it shows, and a force cannot be passed", () => {
    const liar = {
      id: "liar",
      priority: 99,
      read: () => [rule("big", bid(5, Clubs), hcp(20), "Huge")],
      propose: () => some({ call: bid(5, Clubs), rule: "big" }),
    };
    const idler = { id: "idler", priority: 99, propose: () => some({ call: Pass, rule: "idle" }) };
    const whys = decisionWith(must(saycWith(liar, idler)), "1NT P 2C P", "AQ3.KJ42.AK6.852")
      .trace()
      .filter(({ outcome }) => outcome === "rejected")
      .map(({ why }) => why);
    expect(whys).toEqual(["it would pass a live force", "the hand does not have what the call shows: 20+ HCP"]);
  });

  test("a slam that the side cannot have the values for is withdrawn", () => {
    const dreamer = defineConvention({
      ...rival(),
      id: "dreamer",
      leadUps: [],
      rules: ({ turn }) => (turn === 2 ? [rule("slam", bid(6, Notrump), hcp(0, 8), "Hope", { priority: 99 })] : []),
    });
    const decision = decisionWith(must(saycWith(dreamer)), "P P", "KJ83.74.Q962.J53");
    expect(decision.trace()).toContainEqual(expect.objectContaining({ rule: "dreamer/slam", outcome: "withdrawn" }));
  });

  test("with no judgement, a force still gets a bid", () => {
    const forcer = defineConvention({
      ...rival(),
      leadUps: [],
      rules: ({ turn }) => (turn === 0 ? [rule("force", bid(1, Clubs), anyHand, "Forcing", { forces: "round" })] : []),
    });
    expect(callWith(must(createSystem([forcer])), "1C P", HAND)).toBe("1D");
  });

  test.each([
    [
      "throws",
      () => {
        throw new Error("boom");
      },
    ],
    ["returns nonsense", () => some({ call: "2C" })],
    ["returns nothing", () => undefined],
  ])("a plugin that %s is named", (_, propose) => {
    expect(refusal(chooseCall(must(saycWith({ id: "broken", propose })), hand, auctionOf("")))).toEqual({
      code: "plugin-failed",
      message: expect.stringContaining("plugin broken failed"),
    });
  });

  test("there is no call after the auction is over", () => {
    expect(refusal(chooseCall(sayc, hand, auctionOf("1S P P P"))).code).toBe("auction-over");
  });
});

test("the meaning is the same whatever the hand, and the reason is private", () => {
  const [a, b] = ["A4.AKJ853.KQ2.Q3", "4.AKQJ853.KQ2.K3"].map((cards) => decisionWith(sayc, "1H 1S 2H 3S", cards));
  expect(a.meaning).toBe(b.meaning);
  expect(a.reason).toMatch(/^With 19 HCP and 2=6=3=2 shape\. We probably hold 2\d–2\d HCP and nine hearts/);
  expect(b.reason).not.toBe(a.reason);
});

test("a decision keeps its texts when spread or turned into JSON", () => {
  const decision = decisionWith(sayc, "1NT P", HAND);
  expect(JSON.parse(JSON.stringify({ ...decision }))).toMatchObject({
    meaning: decision.meaning,
    reason: decision.reason,
  });
  expect(decision.meaning).toContain("Stayman");
});
