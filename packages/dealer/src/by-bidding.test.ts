import { boardConditions, formatCall, Pass, seatAfter, sideOf } from "@bidbox/core";
import { bidDeal } from "@bidbox/router";
import { auctionOf, modern, must, presets, refusal, sayc } from "@bidbox/testing";
import { expect, test } from "vitest";
import shipped from "../scenarios.json" with { type: "json" };
import { auctionDealer, conventionDealer, decodeScenarios, scenarioDealer } from "./index.ts";
import { findConvention } from "./internal.ts";

const played = (system, dealer, count) =>
  Array.from({ length: count }, (_, index) => {
    const board = must(must(dealer)(1, index));
    const calls = must(bidDeal(system, board)).decisions.map(({ call, convention, rule }, turn) => ({
      call,
      convention,
      rule,
      seat: seatAfter(board.dealer, turn),
    }));
    return { ...board, calls };
  });
const usersOf = ({ calls }, id) =>
  calls.filter(({ convention, call }) => convention === id && call !== Pass).map(({ seat }) => seat);
const PRESETS = presets();
/** Each plugin in the first preset that plays it, and all of classic, whose options differ most. */
const everyPlugin = PRESETS.flatMap((system) =>
  system.plugins
    .filter(({ chooses }) => !chooses)
    .filter(
      ({ id }) =>
        system.name === "classic" ||
        system === PRESETS.find(({ plugins }) => plugins.some((plugin) => plugin.id === id)),
    )
    .map((plugin) => [system.name, plugin.id, system]),
);

test.each(everyPlugin)("%s really uses %s on the boards dealt for it", (_, id, system) => {
  expect(played(system, conventionDealer(system, id), 6).filter((board) => usersOf(board, id).length > 0)).toHaveLength(
    6,
  );
});

test.each([
  [{ NS: modern, EW: sayc }, {}, "NS"],
  [{ NS: sayc, EW: modern }, {}, "EW"],
  [{ NS: sayc, EW: modern }, { cycle: true }, "EW"],
  [{ NS: sayc, EW: modern }, { seat: "W" }, "EW"],
])("of two systems, the one that plays a convention uses it: case %#", (table, options, side) => {
  const boards = played(table, conventionDealer(table, "texas", options), 4);
  expect(boards.map((board) => sideOf(usersOf(board, "texas")[0]))).toEqual([side, side, side, side]);
});

test("a student cannot use the opponents' convention", () => {
  expect(refusal(conventionDealer({ NS: sayc, EW: modern }, "texas", { seat: "S" })).message).toContain("in sayc");
});

test("an even spread gives every rule its turn", () => {
  const rules = played(sayc, conventionDealer(sayc, "jacoby", { even: true }), 12).flatMap(({ calls }) =>
    calls.map(({ rule }) => rule),
  );
  expect(rules).toEqual(
    expect.arrayContaining(
      ["super-accept", "free-completion", "choice-of-games", "quantitative", "raise"].map((name) => `jacoby/${name}`),
    ),
  );
});

test("the student has the call, the opponents stay quiet, and the boards follow the cycle", () => {
  for (const board of played(
    sayc,
    conventionDealer(sayc, "stayman", { seat: "S", quietOpponents: true, cycle: true }),
    16,
  )) {
    expect(board).toMatchObject(boardConditions(board.board));
    expect(usersOf(board, "stayman")[0]).toBe("S");
    expect(
      board.calls
        .slice(board.calls.findIndex(({ convention }) => convention === "stayman"))
        .filter(({ seat, call }) => sideOf(seat) === "EW" && call !== Pass),
    ).toEqual([]);
  }
});

test("where the cycle makes the student a passed hand, partner makes the forcing raise", () => {
  expect(
    played(sayc, conventionDealer(sayc, "jacoby-2nt", { seat: "S", cycle: true }), 4).map(
      (board) => usersOf(board, "jacoby-2nt")[0],
    ),
  ).toEqual(["S", "N", "N", "S"]);
});

test("deals for an auction are bid that way", () => {
  const boards = played(sayc, auctionDealer(sayc, auctionOf("1NT P 2C P 2H").calls, { seat: "W" }), 20);
  expect(
    new Set(
      boards.map(
        ({ dealer, calls }) =>
          `${dealer} ${calls
            .slice(0, 5)
            .map(({ call }) => formatCall(call))
            .join(" ")}`,
      ),
    ),
  ).toEqual(new Set(["W 1NT Pass 2C Pass 2H"]));
});

test("an auction that the system never bids is refused", () => {
  expect(refusal(auctionDealer(sayc, auctionOf("1NT P 2C P 7H").calls)).message).toBe(
    "no such deal: sayc never calls 7H after 1NT Pass 2C Pass",
  );
});

test.each([
  ["JacobyTransfer", "jacoby"],
  ["Jacoby2NT", "jacoby-2nt"],
  ["Preempt", "preempts"],
  ["Unusual2NT", "unusual-notrump"],
  ["SplinterBid", "splinter"],
  ["MichaelsCuebid", "michaels"],
  ["Opener Rebid", "opener-rebids"],
])("%s names %s", (name, id) => {
  expect(findConvention(sayc.plugins, name)?.id).toBe(id);
});

test("a scenario's hands and conventions all hold", () => {
  const [scenario] = must(
    decodeScenarios([
      {
        name: "Two conventions",
        setup: [
          {
            position: "North",
            constraints: { hcp_range: [17, 17], is_balanced: true, suit_length_req: [["♥", "S"], 3, "all_of"] },
          },
          { position: "West", constraints: { suit_length_req: [["c", "♦️"], 5, "any_of"], is_balanced: false } },
          { position: "North", generate_for_convention: "openings" },
          { position: "South", generate_for_convention: "JacobyTransfer" },
        ],
      },
    ]),
  );
  for (const board of played(sayc, scenarioDealer(sayc, scenario), 10)) {
    const { N, W } = board.deal;
    expect([
      N.hcp,
      N.balanced,
      Math.min(N.lengths[2], N.lengths[3]) >= 3,
      W.balanced,
      Math.max(W.lengths[0], W.lengths[1]) >= 5,
    ]).toEqual([17, true, true, false, true]);
    expect([usersOf(board, "openings")[0], usersOf(board, "jacoby")[0]]).toEqual(["N", "S"]);
  }
});

test.each([
  [{ position: "Up" }, '"Up" is not a seat'],
  [{ position: "N", constraints: { hcp_rang: [1, 2] } }, 'did you mean "hcp_range"?'],
  [{ position: "N", constraints: { hcp_range: [17, 15] } }, '"hcp_range" must be a range'],
  [{ position: "N", constraints: { suit_length_req: [["X"], 4, "any_of"] } }, '"X" is not a suit'],
  [{ position: "N", constraints: { suit_length_req: [["S"], 4, "some"] } }, '"suit_length_req" must be'],
])("the setup %j is refused", (entry, cause) => {
  expect(refusal(decodeScenarios([{ name: "Bad", setup: [entry] }])).message).toContain(cause);
});

test("every convention ships with a scenario that deals, at its own level", () => {
  const scenarios = must(decodeScenarios(shipped));
  for (const [, id, system] of everyPlugin) {
    const { tier, notes } = findConvention(system.plugins, id);
    const scenario = scenarios.find(({ conventions }) => conventions[0].name === id);
    expect(scenario?.level).toBe(tier === "convention" ? notes.level : undefined);
    const users = scenario ? usersOf(played(system, scenarioDealer(system, scenario), 1)[0], id) : ["S"];
    expect(users[0]).toBe("S");
  }
});
