import { readFileSync } from "node:fs";
import { join } from "node:path";
import { flatMap, isLeft, isRight } from "fp-ts/lib/Either.js";
import { expect, test } from "vitest";

const ROOT = join(import.meta.dirname, "../../..");
const ENTRIES = [
  ...["core", "router", "formats", "dealer", "coach", "arena", "kit", "systems", "solver"].map(
    (name) => `${name}/src/index.ts`,
  ),
  ...["prices", "sampler", "trick-model", "look-ahead", "simulation"].map((name) => `search/${name}/src/index.ts`),
  "arena/src/search.ts",
];
const load = (entry) => import(join(ROOT, "packages", entry));
const b = Object.assign({}, ...(await Promise.all(ENTRIES.map(load))));
// Two plugins export `configure`, so the second is numbered.
Object.assign(b, { configure: (await load("search/experience/src/index.ts")).configure, configure_2: b.configure });

const system = b.preset("sayc").right;
const [dealer, vulnerable, scoring] = ["N", "None", "IMP"];
const deal = b.randomDeal(1, 0);
const [hand, call] = [deal.E, b.Pass];
const alerts = [{ turn: 0, hcp: [15, 17], lengths: { S: [2, 5] }, artificial: false, forcing: false, says: "Strong" }];
const auction = { dealer, vulnerable, scoring, calls: [b.bid(1, b.Notrump)], alerts };
const cursor = b.cursorAt(system, auction).right;
const board = { board: "1", dealer, vulnerable, deal };
const played = { ...board, tags: [], auction: [{ call, alert: false, note: "" }] };
const plugin = { id: "quiet", propose: () => ({ _tag: "None" }) };
const onBoard = { dealer, vulnerable, cycle: false };
const request = { ...onBoard, seats: { N: b.hcp(5) }, predeal: { S: [1, 0, 0, 0] }, condition: () => true };
const lesson = { ...request, seat: "S", quietOpponents: false, scoring };
const scenario = { seats: {}, conventions: [{ seat: "S", name: "stayman" }] };
const noted = b.buildSystem({ extends: "natural", notes: "2D = 5-10 HCP, 6!d" }).right;
const deals = b.createDealer().right;

const solid = b.parseDeal("N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432").right;
const stoppable = { shouldStop: () => false };
const ended = { dealer, vulnerable, calls: [b.bid(7, b.Notrump), b.Pass, b.Pass, b.Pass] };
const leading = { table: system, hand: solid.E, auction: ended, options: { samples: 2, seed: 1, ...stoppable } };

const passer = { name: "passer", ask: async () => ({ _tag: "Right", right: { call: b.Pass } }) };

/** Sound arguments for each function, under their names. */
const SOUND = {
  readNotes: { text: "1N = 15-17" },
  auctionDealer: { table: system, calls: auction.calls, options: lesson },
  auditExternal: { bidder: passer, board, scoring },
  bidDeal: { table: system, board: { dealer, vulnerable, scoring, deal } },
  boardsFrom: { dealer: deals, seed: 1, budget: 10 },
  checkAuction: { auction },
  checkPlugin: { plugin, options: { system: "sayc", boards: 1, seed: 1 } },
  chooseCall: { table: system, hand, auction },
  conventionDealer: { table: system, id: "stayman", options: { ...lesson, even: false } },
  createDealer: { request },
  createSystem: { plugins: [{ ...plugin, tier: "natural", needs: [] }], options: { name: "Ours", cacheSize: 1 } },
  cursorAt: { table: system, auction },
  decisionRows: { table: system, board, options: { scoring, prices: false, samples: 2 } },
  decodeAuction: { text: { auction: "1NT", dealer, vulnerable, scoring } },
  explainAuction: { table: system, auction },
  explainChoices: { table: system, auction },
  explainNext: { table: system, auction, call },
  extractFeatures: { table: system, hand, auction },
  filteredDealer: {
    table: system,
    filters: { ...onBoard, seat: "S", auction: "1M", rule: "openings/spades", even: false },
  },
  finishAuction: { from: cursor, deal },
  gradeCall: { table: system, hand, auction, call, price: b.priceCalls },
  lessonDealer: { table: system, topic: "stayman", options: { ...lesson, uniform: true } },
  leaderOf: { auction: ended },
  leadsByLayout: leading,
  rankLeads: leading,
  libraryBoards: { options: { boards: 1, skip: 1, seed: 1 } },
  parseAuction: { text: "1NT" },
  parseCall: { text: "1NT" },
  parseCalls: { text: "1NT" },
  parseDeal: { text: b.formatDeal(deal) },
  parseHand: { text: b.formatHand(hand) },
  parseScript: { text: "produce 1" },
  parseSeat: { text: "N" },
  parseVulnerability: { text: "All" },
  playedRows: { bidder: system, board, options: { scoring, opponents: system, outcome: false } },
  priceCalls: { table: system, hand, auction, options: { calls: [call], samples: 2, seed: 1 } },
  readAuction: { table: system, auction },
  readBoards: { lines: b.formatPbn(played).split("\n"), options: { skipAuctions: true } },
  regretOn: { system: b.createSystem([plugin]).right, board, scoring, seed: 1 },
  reportOnNotes: { system: noted, options: { seed: 1 } },
  reviewBoard: {
    table: system,
    board: played,
    options: { seat: "N", scoring, price: () => ({ _tag: "Right", right: { candidates: [] } }) },
  },
  sampleLayouts: { table: system, hand, auction, options: { count: 1, seed: 1, replay: "nobody" } },
  scenarioDealer: { table: system, scenario, options: { ...onBoard, scoring } },
  scriptDealer: { script: b.parseScript("produce 1").right, options: onBoard },
  simulate: {
    table: system,
    deals: new Set([solid]),
    auction: ended,
    options: { contracts: [{ level: 7, strain: b.Spades, risk: "", declarer: "N" }], seat: "N", ...stoppable },
  },
  solveCards: { position: { ...b.openingPosition(solid, "N", b.Spades), trick: [] }, options: stoppable },
  solveTable: { deal: solid, options: stoppable },
  solveTricks: { deal: solid, declarer: "N", strain: b.Spades, options: stoppable },
  summariseBoard: { table: system, board: played, calls: b.reviewBoard(system, played).right, scoring },
  surveyNotes: { system: noted },
  writeBbsa: { system: b.preset("natural").right },
  withTricks: { board, source: async () => ({ _tag: "Right", right: 7 }) },
};
/** These take a file's or a user's data, and speak of its fields rather than of an argument. */
const DECODERS = {
  configure: { options: { margin: 1 } },
  configure_2: { options: { samples: 100 } },
  decodeRequest: { json: { hand: b.formatHand(hand) } },
  decodeScenarios: { json: [{ name: "Any", setup: [] }] },
  decodeSystem: { json: { version: 1, extends: "sayc" } },
  createBidder: { system: "sayc", options: { opponents: "sayc" } },
  buildSystem: { spec: { extends: "sayc" } },
  preset: { name: "sayc" },
  readBbsa: { text: "System type = 1\n" },
};

const dealing = (name) => [
  `a dealer from ${name}`,
  b[name](...Object.values(SOUND[name])).right,
  { seed: 1, index: 0, budget: 1e6 },
];
const CASES = [
  ...Object.entries({ ...SOUND, ...DECODERS }).map(([name, given]) => [name, b[name], given]),
  ...["after", "meaningOf"].map((name) => [`cursor.${name}`, (value) => cursor[name](value), { call }]),
  ...["callFor", "featuresOf"].map((name) => [`cursor.${name}`, (value) => cursor[name](value), { hand }]),
  ...Object.keys(SOUND)
    .filter((name) => name.endsWith("Dealer"))
    .map(dealing),
];

const JUNK = [
  null,
  true,
  Number.NaN,
  -0.5,
  "junk",
  [null],
  { junk: 1 },
  new Map([[1, 1]]),
  () => 1,
  Symbol("junk"),
  1n,
];
const isPlain = (value) => value?.constructor === Object;
// What bidbox made is checked in outline only.
const isOpaque = (value) =>
  isPlain(value) &&
  ["plugins", "hcp", "actions", "grade", "full"].some((key) => key in value) &&
  !("turn" in value && "hcp" in value);
const UNUSED = ["tags", "alert", "note"];

/** Every way of putting junk in the place of a value or of one of its parts. */
const spoilt = (value) => {
  const kinds = JUNK.filter(
    (junk) => typeof value === "object" || typeof junk !== typeof value || typeof junk === "number",
  );
  if (isOpaque(value) || !(isPlain(value) || Array.isArray(value))) return kinds;
  const parts = Object.entries(value)
    .filter(([key]) => !UNUSED.includes(key))
    .flatMap(([key, part]) =>
      spoilt(part).map((junk) => (Array.isArray(value) ? value.with(Number(key), junk) : { ...value, [key]: junk })),
    );
  return [...kinds, ...parts];
};

const outcomeOf = async (run, values) => {
  const outcome = await run(...values);
  return outcome.next ? outcome.next().value : outcome;
};

test("every public function that returns a Result is tried here", () => {
  const declared = readFileSync(join(ROOT, "docs/reference/library.md"), "utf8").split(/\n```(?:ts\n)?/);
  const fallible = declared
    .filter((text) =>
      /(=> |\): )(Promise<|Generator<)?(Result|Either|BoardResult)\b[^\n]*(?<!RunReport>)(;$| & \{)/.test(text),
    )
    .flatMap((text) => /^(?:const|function) (\w+)/.exec(text)?.[1] ?? []);
  const tried = Object.keys({ ...SOUND, ...DECODERS }).map((name) => name.replace(/_2$/, ""));
  expect(fallible.sort()).toEqual(tried.sort());
});

test.each(CASES)("%s gives a Left for junk in any argument, at any depth", async (name, run, given) => {
  const [names, values] = [Object.keys(given), Object.values(given)];
  expect((await outcomeOf(run, values)).left).toBeUndefined();
  const missed = [];
  for (const [place, argument] of names.entries())
    for (const junk of name in DECODERS ? JUNK.filter((each) => !(each instanceof Map)) : spoilt(values[place])) {
      const message = (await outcomeOf(run, values.with(place, junk)))?.left?.message;
      // A board's deal is named as if it were an argument of its own.
      const wanted = name in DECODERS ? /\w/ : new RegExp(`^the argument "(${argument}|deal)"`);
      if (!wanted.test(message ?? "")) missed.push({ argument, junk, message });
    }
  expect(missed).toEqual([]);
});

test.each(CASES.filter(([name]) => name !== "createDealer"))(
  "%s gives a Left when it is given nothing",
  async (_, run) => {
    expect(isLeft(await outcomeOf(run, []))).toBe(true);
  },
);

test.each(Object.entries(SOUND).filter(([, given]) => "options" in given))(
  "%s refuses an option that it does not know",
  async (name, given) => {
    const outcome = await outcomeOf(b[name], Object.values({ ...given, options: { ...given.options, colour: "red" } }));
    expect(outcome.left.message).toContain('unknown field "colour"');
  },
);

test("the message leads to the field at fault", () => {
  expect(b.createDealer({ predeal: { N: "AKQ.234.." } }).left.message).toContain("predeal.N must be four holdings");
  expect(b.createDealer({ predeal: { North: hand.holdings } }).left.message).toContain(
    'predeal has an unknown field "North"',
  );
  expect(b.createDealer({ condition: async () => false }).left.message).toContain(
    "condition must be a function that is not async",
  );
  expect(b.decodeAuction({ calls: "1NT" }).left.message).toContain('unknown field "calls"');
});

test("an auction may carry other fields, but not a near miss for one that it lacks", () => {
  const plain = { dealer, vulnerable, calls: [] };
  expect(isRight(b.chooseCall(system, hand, { ...plain, event: "Pairs", score: 420 }))).toBe(true);
  expect(b.chooseCall(system, hand, { ...plain, scorng: "MP" }).left.message).toContain('did you mean "scoring"?');
  expect(b.chooseCall(system, hand, { dealer, vulnerable, auction: "1NT" }).left.message).toContain("calls must be");
});

test("a match with a wrong argument stops, and names it", async () => {
  const failureOf = async (...given) => (await b.playMatch(...given)).failures[0].message;
  expect(await failureOf({ a: system, b: "sayc" }, [board])).toContain('"match"');
  expect(await failureOf({ a: system, b: system }, 3)).toContain('"boards"');
  expect(await failureOf({ a: system, b: system }, [deal])).toContain('"board"');
});

const rejecting = async () => {
  await Promise.resolve();
  throw new Error("too late");
};
const ASYNC_PLUGINS = ["convention", "judgement"].flatMap((tier) => [
  ["propose", { id: "slow", tier, propose: rejecting }],
  ["read", { ...plugin, id: "slow", tier, read: rejecting }],
  ["rules", b.defineConvention({ id: "slow", tier, leadUps: [], rules: rejecting })],
  ["rules", b.defineConvention({ id: "slow", tier, leadUps: ["1NT P"], rules: rejecting })],
]);

// Vitest fails the run if a rejection is left unhandled.
test.each(ASYNC_PLUGINS)("a plugin whose %s is async is named as having failed", async (part, slow) => {
  const failed = { code: "plugin-failed", message: expect.stringContaining(`slow failed: ${part} returned a promise`) };
  const built = b.createSystem([slow]);
  expect((isLeft(built) ? built : b.bidDeal(built.right, board)).left).toEqual(failed);
  expect(b.checkPlugin(slow, { boards: 2 }).left).toEqual(failed);
  // Reading a call does not always need the plugin, but must never throw.
  const read = [[b.Pass], auction.calls].map((calls) =>
    flatMap(built, (table) => b.readAuction(table, { dealer, vulnerable, calls })),
  );
  expect(read.filter(isLeft).filter(({ left }) => left.code !== "plugin-failed")).toEqual([]);
  await new Promise((resolve) => setImmediate(resolve));
});
