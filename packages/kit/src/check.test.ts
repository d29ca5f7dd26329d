import {
  and,
  anyHand,
  bid,
  Clubs,
  cardTest,
  defineConvention,
  Hearts,
  hcp,
  length,
  Notrump,
  rule,
  Spades,
  shaped,
  wasAsked,
} from "@bidbox/core";
import { checkPlugin } from "@bidbox/kit";
import { buildSystem, catalogue, preset, presetNames } from "@bidbox/systems";
import { cases, isThorough, must, refusal } from "@bidbox/testing";
import { none, some } from "fp-ts/lib/Option.js";
import { describe, expect, test } from "vitest";

const failed = (plugin) => [
  ...new Set(must(checkPlugin(plugin, { boards: cases(50, 150) })).findings.map(({ property }) => property)),
];
const isDealer = ({ situation }) => situation.turn === 0;

const ASK = { artificial: true, forces: "round", asks: { topic: "shape" }, priority: 80 };
const asking = (answers, leadUps = [""]) =>
  defineConvention({
    id: "asking",
    leadUps,
    rules: (situation) => {
      if (situation.turn === 0) return [rule("ask", bid(4, Notrump), hcp(19), "Asks", ASK)];
      return wasAsked(situation, "shape") ? answers : [];
    },
  });
const answer = (shows) => rule("answer", bid(5, Clubs), shows, "Answers", { answers: true, signsOff: true });

/** A plugin that replaces the openings cannot join `sayc`, so each is tried in the first preset that plays it. */
const homeOf = (id: string): string | undefined =>
  presetNames.find((name) => must(preset(name)).plugins.some((plugin) => plugin.id === id));

// The whole catalogue takes a minute. Self-play tries natural bidding, and random sets try the other conventions.
const checked = catalogue.filter(({ id, tier }) => isThorough || (tier === "convention" && homeOf(id) === "sayc"));

test.each(checked.map((plugin) => [plugin.id, plugin]))("%s keeps the contract", (id, plugin) => {
  const report = must(
    checkPlugin(plugin, { boards: plugin.tier === "judgement" ? 2 : cases(4, 10), system: homeOf(id) }),
  );
  expect(report.findings).toEqual([]);
  expect(report.calls).toBeGreaterThanOrEqual(report.boards);
});

describe("the check finds", () => {
  test("nothing wrong with a sound plugin", () => expect(failed(asking([answer(anyHand)]))).toEqual([]));

  test("a plugin that keeps count", () => {
    let asked = 0;
    const propose = (features) =>
      isDealer(features) && asked++ % 7 === 0 ? some({ call: bid(3, Notrump), rule: "r" }) : none;
    expect(failed({ id: "counting", propose })).toContain("pure");
  });

  test("a plugin that alters the hand", () => {
    const propose = ({ hand }) => {
      hand.seen = true;
      return none;
    };
    expect(failed({ id: "meddling", propose })).toContain("pure");
  });

  test("an insufficient bid", () =>
    expect(
      failed({ id: "low", propose: ({ hand }) => (hand.hcp > 19 ? some({ call: bid(1, Clubs), rule: "r" }) : none) }),
    ).toContain("legal"));

  test("a call made without what it shows", () => {
    const read = (situation) => (situation.turn === 0 ? [rule("r", bid(5, Hearts), length(Hearts, 6), "Hearts")] : []);
    const propose = (features) => (isDealer(features) ? some({ call: bid(5, Hearts), rule: "r" }) : none);
    expect(failed({ id: "lying", read, propose })).toContain("true");
  });

  test("a call with two meanings, unless it is declared two-way", () => {
    const other = (twoWay) =>
      rule("long", bid(5, Clubs), length(Clubs, 4), "Clubs", { answers: true, signsOff: true, twoWay });
    expect(failed(asking([other(false), answer(anyHand)]))).toEqual(["true"]);
    expect(failed(asking([other(true), answer(anyHand)]))).toEqual([]);
  });

  test("a question with no answers", () => expect(failed(asking([]))).toEqual(["answered"]));
  test("a question that some hands cannot answer", () =>
    expect(failed(asking([answer(length(Clubs, 4))]))).toEqual(["answered"]));
  test("a misspelt lead-up", () => expect(failed(asking([answer(anyHand)], ["", "1NX P"]))).toEqual(["triggered"]));

  test("generated hands that it ignores", () => {
    const sound = asking([answer(anyHand)]);
    const constraints = (locate) => sound.constraints(locate).map((request) => ({ ...request, hand: hcp(12) }));
    expect(failed({ ...sound, constraints })).toEqual(["triggered"]);
  });

  test("a rule that always loses to another", () => {
    const rules = (situation) =>
      situation.turn === 0
        ? [rule("r", bid(5, Spades), and(hcp(14), length(Spades, 5)), "Never", { priority: 1 })]
        : [];
    expect(failed(defineConvention({ id: "shy", leadUps: [""], rules }))).toEqual(["triggered"]);
  });
});

test.each([
  [{ propose: () => undefined }, "propose must return none"],
  [{ propose: () => some({ call: "1NT", rule: "r" }) }, '"1NT" is not a call'],
  [{ propose: () => some({ call: 99, rule: "r" }) }, "99 is not a call"],
  [{ propose: () => none, read: () => undefined }, "must be a list"],
  [{ propose: () => none, read: () => [[]] }, "must be a flat list"],
  [{ propose: () => none, read: () => [rule("r", "2C", anyHand, "Asks")] }, 'in rule r, "2C" is not a call'],
  [{ propose: () => none, read: () => [rule("r", 3, () => true, "Asks")] }, "must be constraints"],
])("nonsense %# is refused by name", (parts, cause) => {
  const { code, message } = refusal(checkPlugin({ id: "odd", ...parts }));
  expect(code).toBe("plugin-failed");
  expect(message).toMatch(/^plugin odd failed/);
  expect(message).toContain(cause);
});

const broken = () => {
  throw new Error("no such field");
};
const opening = (shows) => (situation) => (situation.turn === 0 ? [rule("r", bid(5, Spades), shows(), "Odd")] : []);

test.each([
  [{ rules: opening(() => shaped("odd", broken)) }, "no such field"],
  [{ rules: opening(() => cardTest("odd", broken)) }, "no such field"],
  [{ rules: opening(() => shaped(broken)) }, "shaped takes a description and then a function"],
  [{ rules: opening(() => and(hcp(3), true)) }, "join constraints"],
  [{ rules: () => undefined }, "must be a list"],
  [{ rules: undefined }, "needs rules"],
  [{ rules: () => [], leadUps: undefined }, "needs leadUps"],
])("a mistaken definition %# is refused by name", (parts, cause) => {
  const { message } = refusal(checkPlugin(defineConvention({ id: "odd", leadUps: [""], ...parts })));
  expect(message).toMatch(/^plugin odd failed/);
  expect(message).toContain(cause);
});

describe("a plugin that looks ahead", () => {
  const looking = (choose) => ({
    id: "looking",
    looksAhead: true,
    priority: 1000,
    propose: ({ hand, cursor, situation }) => {
      const call = situation.turn === 1 ? choose(cursor(), hand) : undefined;
      return call === undefined ? none : some({ call, rule: "choice" });
    },
  });

  test("may borrow any call that the hand fits, and no other", () => {
    expect(must(checkPlugin(looking((cursor, hand) => cursor.callsFitting(hand).at(-1))))).toMatchObject({
      passed: true,
      boards: 100,
    });
    expect(failed(looking(() => bid(1, Notrump)))).toContain("true");
  });

  test("takes no part in the check of another plugin", () => {
    const system = must(
      buildSystem({
        extends: "sayc",
        with: [
          looking(() => {
            throw new Error("asked");
          }),
        ],
      }),
    );
    expect(
      must(
        checkPlugin(
          catalogue.find(({ id }) => id === "stayman"),
          { system, boards: 5 },
        ),
      ).passed,
    ).toBe(true);
  });
});
