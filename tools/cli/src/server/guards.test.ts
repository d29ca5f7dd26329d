import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { startServer } from "@bidbox/testing";
import { afterAll, expect, test } from "vitest";

const CLUB = "https://club.example";
const [usual, opened] = await Promise.all([
  startServer(),
  startServer("--allow-host", "Bridge.example", "--allow-origin", `${CLUB}/`),
]);
afterAll(usual.stop);
afterAll(opened.stop);

/** `fetch` would not send another Host. */
const send = async (server, route, headers, body = '{"auction":"1NT"}') => {
  const [method, path] = route.split(" ");
  const sent = request(server.url + path, { method, headers }).end(method === "POST" ? body : undefined);
  const [response] = await once(sent, "response");
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
};
const EXPLAIN = "POST /api/explain";
const BEN = "GET /bid?hand=KJ83.74.A962.J53&seat=N&dealer=N";
const BROWSER = { "User-Agent": "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko)" };
const fetched = (site, dest) => ({ "Sec-Fetch-Site": site, "Sec-Fetch-Dest": dest });

test.each([
  [EXPLAIN, {}, 200, 200],
  [EXPLAIN, { Host: "localhost:8080", Origin: "http://localhost:8080" }, 200, 200],
  [EXPLAIN, { Host: "[::1]:8080" }, 200, 200],
  ["GET /", fetched("cross-site", "document"), 200, 200],
  [EXPLAIN, { Origin: CLUB, ...fetched("cross-site", "empty") }, 403, 200],
  ["OPTIONS /api/explain", { Origin: CLUB, "Access-Control-Request-Method": "POST" }, 403, 204],
  [EXPLAIN, { Host: "bridge.example", Origin: "https://bridge.example" }, 403, 200],
  [EXPLAIN, { Host: "localhost:8080", Origin: "http://localhost:3000" }, 403, 403],
  [EXPLAIN, { Origin: "null" }, 403, 403],
  [EXPLAIN, { Origin: `${CLUB}.example` }, 403, 403],
  [EXPLAIN, fetched("cross-site", "document"), 403, 403],
  ["GET /api/systems", fetched("same-site", "script"), 403, 403],
  ["GET /", fetched("cross-site", "iframe"), 403, 403],
  ["GET /", { Host: "localhost.example" }, 403, 403],
  [BEN, {}, 200, 200],
  [BEN, { ...BROWSER, ...fetched("none", "document") }, 200, 200],
  [BEN, { ...BROWSER, Origin: CLUB }, 403, 200],
  [BEN, { ...BROWSER, ...fetched("cross-site", "document") }, 403, 403],
  [BEN, { ...BROWSER, ...fetched("cross-site", "image") }, 403, 403],
  [BEN, { Host: "localhost.example" }, 403, 403],
  ["GET /lead", BROWSER, 403, 403],
  ["HEAD /lead", fetched("same-site", "document"), 403, 403],
])("%s with %j gets %i, and %i once a host and an origin are allowed", async (route, headers, ...statuses) => {
  const replies = await Promise.all([usual, opened].map((server) => send(server, route, headers)));
  expect(replies.map(({ status }) => status)).toEqual(statuses);
});

test("an allowed origin may read the answer, and a refusal names the flag", async () => {
  expect((await send(opened, EXPLAIN, { Origin: CLUB })).headers["access-control-allow-origin"]).toBe(CLUB);
  expect(JSON.parse((await send(usual, EXPLAIN, { Origin: CLUB })).body).error.message).toContain("--allow-origin");
});

test.each([
  ["GET /", {}],
  [EXPLAIN, {}],
  [EXPLAIN, { Origin: CLUB }],
  ["GET /nothing", {}],
])("%s with %j has security headers", async (route, headers) => {
  expect((await send(usual, route, headers)).headers).toMatchObject({
    "content-security-policy": expect.stringContaining("default-src 'self'"),
    "x-content-type-options": "nosniff",
    "x-frame-options": "DENY",
    "referrer-policy": "no-referrer",
  });
});

test.each([
  ["--allow-origin", "club.example"],
  ["--allow-host", "*.example"],
])("%s %s is refused, since it would match nothing", async (...flags) => {
  await expect(startServer(...flags)).rejects.toThrow("Give one");
});
