import { join } from "node:path";
import { cases, startServer } from "@bidbox/testing";
import { execaNode } from "execa";
import { afterAll, expect, test } from "vitest";

const server = await startServer();
afterAll(server.stop);

const post = async (route, body) => {
  const response = await fetch(`${server.url}/api/${route}`, {
    method: "POST",
    body: typeof body === "string" ? body : JSON.stringify(body),
  });
  return { status: response.status, json: await response.json() };
};
const BID = { hand: "KJ853.74.A962.J5", auction: ["1NT", "Pass"], dealer: "N", vulnerable: "None" };
const LIN = "md|3S765H432DAKQJCT98,S432HAKQJDT98C765,SAKQJHT98D765C432,|sv|o|mb|1N|mb|p|";

const REQUESTS = [
  ["bid", BID, 200, { call: "2H", rule: "jacoby/transfer", usual: { lengths: { S: [5, expect.any(Number)] } } }],
  [
    "bid",
    { ...BID, system: "classic", call: "3D" },
    200,
    { grade: { grade: "wrong", usual: { hcp: expect.any(Array) } } },
  ],
  ["bid", { ...BID, system: { version: 1, extends: "sayc", without: ["jacoby"] } }, 200, { convention: "responses" }],
  ["explain", { auction: "1NT-2C" }, 200, { known: { N: "15–17 HCP, balanced" } }],
  [
    "review",
    { boards: LIN, seat: "N", outcomes: false },
    200,
    { boards: [{ calls: [{ grade: "wrong", best: "Pass" }] }] },
  ],
  ["deal", { count: 2, seed: 1 }, 200, { boards: [{ board: 1 }, { board: 2 }] }],
  ["bid", "{", 400, { error: { code: "bad-request" } }],
  ["bid", "null", 400, { error: { code: "bad-request" } }],
  ["bid", `{"system":${"[".repeat(9000)}${"]".repeat(9000)}}`, 400, { error: { code: "bad-request" } }],
  ["bid", { ...BID, hand: "AK" }, 400, { error: { code: "bad-hand" } }],
  ["bid", { ...BID, auction: ["1S", "1H"] }, 400, { error: { code: "illegal-call" } }],
  ["bid", { ...BID, system: "./package.json" }, 400, { error: { message: expect.stringContaining("unknown system") } }],
  [
    "bid",
    { ...BID, system: { version: 1, with: ["./plugin.js"] } },
    400,
    { error: { message: expect.stringContaining("unknown plugin") } },
  ],
  ["explain", { auction: 7 }, 400, { error: { message: expect.stringContaining('"auction" must be') } }],
  ["deal", { convention: "reverses", seed: 1 }, 200, { boards: [{ board: 1 }] }],
  ["deal", { count: 1e6 }, 400, { error: { message: expect.stringContaining("from 1 to 100") } }],
  ["prices", {}, 400, { error: { message: 'the request has no "hand"' } }],
  ["nothing", {}, 404, { error: { code: "bad-request" } }],
];

test("it listens on loopback, and lists its systems", async () => {
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect((await (await fetch(`${server.url}/api/systems`)).json()).presets.map(({ name }) => name)).toContain(
    "classic",
  );
});

test("a page's file that the browser already has is not sent again", async () => {
  const { headers } = await fetch(server.url);
  const again = (tag) => fetch(server.url, { headers: { "If-None-Match": tag } }).then(({ status }) => status);
  expect([await again(headers.get("etag")), await again('"older"')]).toEqual([304, 200]);
});

test.each([
  ["GET", "/api/bid", "POST"],
  ["POST", "/api/systems", "GET, HEAD"],
])("%s %s is told which methods are allowed", async (method, path, allowed) => {
  const { status, headers } = await fetch(server.url + path, { method });
  expect([status, headers.get("allow")]).toEqual([405, allowed]);
});

test("a review says that the vulnerability was guessed", async () => {
  const deal = "N:AKQJ.T98.765.432 T98.765.432.AKQJ 765.432.AKQJ.T98 432.AKQJ.T98.765";
  const { json } = await post("review", {
    boards: `[Board "2"]\n[Deal "${deal}"]\n[Auction "E"]\nAP\n`,
    outcomes: false,
  });
  expect(json.boards[0].warnings.join()).toMatch(/vulnerab/i);
});

test.each([
  ["bid", { hand: BID.hand }],
  ["prices", { hand: BID.hand, samples: 2 }],
  ["explain", {}],
  ["deal", { seed: 1 }],
])("%s warns of a doubtful typed auction, and refuses an ambiguous one", async (route, body) => {
  const reply = async (auction) => (await post(route, { ...body, auction })).json;
  expect((await reply("1H-1S-2H-P")).warning).toContain("as 1H 1S 2H Pass (ambiguous");
  expect(await reply(["1H", "1S", "2H", "P"])).not.toHaveProperty("warning");
  expect((await reply("1NT-2C-2H-4H-P")).error.message).toContain("is ambiguous");
});

test("the student makes the last call written in a one-sided auction, not the pass after it", async () => {
  const boardsFor = async (auction) => (await post("deal", { auction, seat: "S", seed: 1 })).json.boards;
  const [oneSided, inFull] = [await boardsFor("1NT-2C"), await boardsFor("1NT P 2C")];
  expect(inFull).toMatchObject([{ dealer: "N" }]);
  expect(oneSided).toEqual(inFull);
});

test("hundreds of mixed good and bad requests each get the right answer", async () => {
  const client = async (first) => {
    for (let count = first; count < cases(500, 2000); count += 5) {
      const [route, body, status, json] = REQUESTS[count % REQUESTS.length];
      expect(await post(route, body)).toMatchObject({ status, json });
    }
  };
  await Promise.all([0, 1, 2, 3, 4].map(client));
});

test("a heavy deal request does not hold up the others", async () => {
  const caller = new AbortController();
  const body = JSON.stringify({
    convention: "grand-slam-force",
    count: 100,
    quietOpponents: true,
    cycle: true,
    seed: 1,
  });
  const heavy = fetch(`${server.url}/api/deal`, { method: "POST", body, signal: caller.signal }).catch(
    ({ name }) => name,
  );
  for (let count = 0; count < 20; count++) await post("bid", BID);
  caller.abort();
  expect(await heavy).toBe("AbortError");
});

const searching = (samples) => ({
  version: 1,
  extends: "sayc",
  with: ["look-ahead"],
  options: { "look-ahead": { samples } },
});

test("prices cover the calls named, for the scoring asked, and a system may look ahead", async () => {
  const { json } = await post("prices", { ...BID, calls: ["7NT"], samples: 16, scoring: "mp" });
  expect(json).toMatchObject({ scoring: "MP", samples: 16, tricks: "estimated" });
  expect(json.candidates.at(-1)).toMatchObject({ call: "7NT", fits: false });
  expect((await post("bid", { ...BID, system: searching(16) })).status).toBe(200);
});

test.each([
  ["prices", { ...BID, samples: 513 }, "from 2 to 512"],
  ["prices", { ...BID, calls: "2C,2D,2H,2S,2NT,3C,3D,3H,3S" }, "up to 8 calls"],
  ["bid", { ...BID, system: searching(513) }, "at most 512"],
  ["review", { boards: `${LIN}\n`.repeat(9), system: searching(16) }, "at most 8 boards"],
  ["deal", { convention: "stayman", count: 9, system: searching(16) }, "at most 8 boards"],
  ["bid", { ...BID, scoring: "rubber" }, "not a form of scoring"],
  ["explain", { auction: "1NT", scoring: "rubber" }, "not a form of scoring"],
  ["review", { boards: LIN, scoring: "rubber" }, "not a form of scoring"],
  ["deal", { scoring: "rubber" }, "not a form of scoring"],
])("%s refuses request %#, and says why", async (route, body, cause) => {
  expect(await post(route, body)).toMatchObject({
    status: 400,
    json: { error: { message: expect.stringContaining(cause) } },
  });
});

const MULTI = [{ turn: 0, hcp: [6, 10], artificial: true }];

test.each([
  ["explain", { auction: "P 1NT", opponents: "weak-notrump" }, { known: { E: "12–14 HCP, balanced" } }],
  [
    "explain",
    { auction: "1NT", opponents: { version: 1, extends: "weak-notrump" } },
    { known: { N: "15–17 HCP, balanced" } },
  ],
  [
    "explain",
    { auction: "2D", alerts: MULTI, id: "a" },
    { id: "a", calls: [{ rule: "router/alerted", systemic: true }] },
  ],
  [
    "bid",
    { ...BID, id: 7, alerts: [{ turn: 0, hcp: [0, 5] }] },
    { id: 7, convention: expect.stringMatching(/^(?!jacoby)/) },
  ],
  ["bid", { ...BID, id: 7, alerts: [{ turn: 5 }] }, { id: 7, error: { message: expect.stringContaining("outside") } }],
  [
    "bid",
    { ...BID, opponents: "./package.json" },
    { error: { message: expect.stringContaining("opponents: unknown") } },
  ],
  ["deal", { convention: "texas", opponents: "modern", seed: 1 }, { boards: [{ dealer: "E" }] }],
  ["deal", { auction: "1NT", alerts: MULTI }, { error: { message: expect.stringContaining("alerts") } }],
  [
    "deal",
    { auction: "1NT", count: 9, opponents: searching(16) },
    { error: { message: expect.stringContaining("at most 8") } },
  ],
])("%s takes opponents, alerts and an id: case %#", async (route, body, json) => {
  expect((await post(route, body)).json).toMatchObject(json);
});

test("an oversized body is refused", async () => {
  expect((await post("review", { boards: "x".repeat(70_000) })).status).toBe(413);
});

test("a review is priced on request, and summed up", async () => {
  expect((await post("review", { boards: LIN, seat: "N", price: true, outcomes: false })).json).toMatchObject({
    boards: [{ calls: [{ cost: { scoring: "IMP" } }], summary: { grades: { wrong: 1 } } }],
    total: { boards: 1 },
  });
  expect((await post("review", { boards: `${LIN}\n`.repeat(9), price: true })).status).toBe(400);
});

test.each(["explain", "deal"])("%s repeats a 64-bit id to the last digit", async (route) => {
  const response = await fetch(`${server.url}/api/${route}`, { method: "POST", body: '{"id":[9007199254740993]}' });
  expect(await response.text()).toMatch(/^\{"id":\[9007199254740993\],/);
});

const BIN = join(import.meta.dirname, "../../bin/bidbox.js");
const command = async (input, ...words) =>
  (await execaNode(BIN, [...words, "--format", "jsonl"], { input, lines: true })).stdout.map((line) =>
    JSON.parse(line),
  );
const errorOf = async (route, body) => (await post(route, body)).json.error.message;

/** North-South take all the tricks in a major, and East-West in a minor. */
const SOLID = "N:AKQJT98.AKQJT9.. ..AKQJT98.AKQJT9 765432.8765432.. ..765432.8765432";

test("a dealt board can be sent on, and is bid as the command bids it", async () => {
  const board = (await post("deal", { seed: 3, count: 2, cycle: true })).json.boards[1];
  const [written] = await command(JSON.stringify(board), "auction", "--opponents", "precision");
  expect(written).toMatchObject({ dealer: "E", vulnerable: "NS" });
  expect((await post("auction", { ...board, opponents: "precision" })).json).toEqual(written);
  expect((await post("auction", { deal: board.deal, board: 2, opponents: "precision" })).json).toEqual(written);
});

test("a deal gets its table and par, and one contract is scored for North-South", async () => {
  expect((await post("solve", { deal: SOLID, vulnerable: "NS" })).json).toMatchObject({
    table: { N: { S: 13, H: 13, NT: 0 }, W: { C: 13, S: 0 } },
    par: { score: 2210, contracts: expect.arrayContaining([{ contract: "7S by N", tricks: 13, nsScore: 2210 }]) },
  });
  expect((await post("solve", { deal: SOLID, contract: "5DX:W" })).json).toEqual({
    outcome: { contract: "5DX by W", tricks: 13, nsScore: -750 },
  });
  expect(await errorOf("solve", { deal: SOLID, contract: "4S" })).toContain("with its declarer");
});

test("a review has the command's outcomes, and the table's alerts", async () => {
  const boards = `[Board "1"]\n[Vulnerable "None"]\n[Deal "${SOLID}"]\n[Auction "N"]\n2D =1= AP\n[Note "1:both majors"]\n`;
  const [{ calls, outcomes }] = await command(boards, "review", "-", "--no-prices", "--solver", "embedded");
  expect([calls[0].alert, outcomes.table.contract]).toEqual(["both majors", "2D by N"]);
  expect((await post("review", { boards })).json.boards).toMatchObject([{ calls, outcomes }]);
});

const SCRIPT = 'condition hcp(north) == 16\nproduce 3\naction average "points" hcp(north)';

test.each([
  [{ script: SCRIPT, auction: "1M P 2M" }, ["-", "--auction", "1M P 2M"]],
  [{ script: SCRIPT, rule: "jacoby/transfer" }, ["-", "--rule", "jacoby/transfer"]],
  [{ hand: BID.hand, auction: "1NT P", count: 3 }, ["--hand", BID.hand, "--auction", "1NT P", "--count", "3"]],
])("%j gets the boards that the command deals", async (order, words) => {
  const written = await command(SCRIPT, "deal", ...words, "--seed", "4");
  expect(written).toHaveLength(3);
  expect(written).toMatchObject((await post("deal", { ...order, seed: 4 })).json.boards);
});

test("a script gives its statistics, and its faults and limits are named", async () => {
  expect((await post("deal", { script: SCRIPT })).json.statistics).toMatch(/points: 16/);
  expect(await errorOf("deal", { script: "produce 1\ncondition hpc(north)" })).toContain("script, line 2");
  expect(await errorOf("deal", { script: "produce 1000000" })).toContain("more than 100 boards");
  expect(await errorOf("deal", { scenario: "./package.json" })).toContain("unknown scenario");
});

test.each([
  ["prices", { ...BID, samples: 16 }],
  ["bid", { ...BID, call: "3NT", price: true }],
  ["review", { boards: LIN, seat: "N", price: true, outcomes: false }],
])("%s samples other deals for another seed, and the same for the same", async (route, body) => {
  const [first, again, other] = await Promise.all([1, 1, 2].map((seed) => post(route, { ...body, seed })));
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
});
