import { readdirSync, readFileSync } from "node:fs";
import type { Result } from "@bidbox/core";
import { convention as experience } from "@bidbox/experience";
import { convention as lookAhead } from "@bidbox/look-ahead";
import { catalogue, preset, presetNames } from "@bidbox/systems";
import { DEEPEST_JSON } from "@bidbox/text/json";
import { serve } from "@hono/node-server";
import { isLeft, isRight, right, tryCatch } from "fp-ts/lib/Either.js";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { getMimeType } from "hono/utils/mime";
import * as t from "io-ts";
import { Piscina } from "piscina";
import { systemFrom } from "../flags/system.ts";
import type { SystemFlags } from "../flags/system-changes.ts";
import { causeOf, report, warn } from "../io/terminal.ts";
import { limitHeapGrowth } from "../io/v8-settings.ts";
import { exactId, isShallow } from "../protocol/request-id.ts";
import { answer, refuse } from "./answers.ts";
import { type Allowed, guards } from "./guards.ts";
import { LIMITS, looksAhead } from "./limits.ts";
import { OPENAPI } from "./openapi.ts";
import { OPERATIONS } from "./operations.ts";
import { perform, type Task } from "./perform.ts";
import { createQueue } from "./queue.ts";

export interface ServeFlags extends SystemFlags {
  readonly host: string;
  readonly port: number;
  readonly allowHost?: readonly string[];
  readonly allowOrigin?: readonly string[];
}

const PAGE = new URL("web/", import.meta.url);

const HEAP_GROWTH_PERCENT = 30;
const THREAD_NURSERY_MB = 6;

const systems = (): object => ({
  presets: presetNames
    .map(preset)
    .filter(isRight)
    .map(({ right: { name, plugins } }) => ({ name, plugins: plugins.map(({ id }) => id) })),
  plugins: [
    ...catalogue.map(({ id, name, notes, options }) => ({ id, name, level: notes.level, options })),
    { id: experience.id, name: "Experience", level: "Advanced", options: experience.options },
    { id: lookAhead.id, name: "Look ahead", level: "Advanced", options: lookAhead.options },
  ],
});

const appFor = (flags: SystemFlags, searches: boolean, allowed: Allowed): Hono => {
  const pool = new Piscina({
    filename: new URL("api-worker.cjs", import.meta.url).href,
    minThreads: 0,
    maxThreads: LIMITS.threads,
    idleTimeout: 60_000,
    resourceLimits: { maxYoungGenerationSizeMb: THREAD_NURSERY_MB },
  });
  const queue = createQueue();
  const app = new Hono();
  app.use(...guards(allowed));
  app.use(
    "/api/*",
    bodyLimit({
      maxSize: LIMITS.bodyBytes,
      onError: (context) => refuse(context, 413, `the body is larger than ${LIMITS.bodyBytes} bytes`),
    }),
  );
  for (const [operation, { heavy }] of OPERATIONS) {
    app.post(`/api/${operation}`, async (context) => {
      const text = await context.req.text().catch(() => "");
      const json = tryCatch((): unknown => JSON.parse(text), causeOf);
      if (isLeft(json)) return refuse(context, 400, `the body is not JSON: ${json.left}`);
      if (!t.UnknownRecord.is(json.right) || !isShallow(json.right))
        return refuse(context, 400, `the body must be a JSON object, at most ${DEEPEST_JSON} deep`);
      const task: Task = { operation, body: json.right, flags };
      // Building a system of the caller's own is heavy too, and so is a call by the server's own if it looks ahead.
      const { system = null, opponents = null } = json.right;
      const builds = [system, opponents].some((each) => each !== null && typeof each !== "string");
      const needsThread =
        heavy || builds || json.right.price === true || (system === null && searches && operation === "bid");
      const exact = exactId(json.right, text);
      if (isLeft(exact)) return refuse(context, 400, exact.left.message);
      const id = exact.right;
      const done = needsThread
        ? await queue((signal): Promise<Result<object>> => pool.run(task, { name: "perform", signal }))
        : right(await perform(task));
      if (isLeft(done))
        return done.left === "full"
          ? refuse(context, 429, "too many heavy requests are waiting; try again shortly", id)
          : refuse(context, 422, `the request needs more than ${LIMITS.seconds} seconds; ask for less`, id);
      const result = done.right;
      return isLeft(result) ? answer(context, 400, { error: result.left }, id) : answer(context, 200, result.right, id);
    });
  }
  app.get("/api/systems", (context) => context.json(systems()));
  app.get("/openapi.json", (context) => context.json(OPENAPI));
  for (const name of readdirSync(PAGE)) {
    const contents = readFileSync(new URL(name, PAGE));
    const type = getMimeType(name) ?? "application/octet-stream";
    app.get(name === "index.html" ? "/" : `/${name}`, (context) =>
      context.body(contents, 200, { "Content-Type": type }),
    );
  }
  for (const { path, method } of app.routes.filter((route) => route.method !== "ALL"))
    app.all(path, (context) => {
      context.header("Allow", method === "GET" ? "GET, HEAD" : method);
      return refuse(context, 405, `use ${method}`);
    });
  app.notFound((context) => refuse(context, 404, "there is no such route; /openapi.json lists them"));
  app.onError((error, context) => {
    warn(causeOf(error));
    return refuse(context, 500, "the server failed");
  });
  return app;
};

export const runServer = async ({
  host,
  port,
  allowHost = [],
  allowOrigin = [],
  ...flags
}: ServeFlags): Promise<void> => {
  limitHeapGrowth(HEAP_GROWTH_PERCENT);
  const system = await systemFrom(flags);
  if (isLeft(system)) return report(system.left);
  const allowed = { hosts: [host.toLowerCase(), ...allowHost], origins: allowOrigin };
  serve({ fetch: appFor(flags, looksAhead(system.right), allowed).fetch, hostname: host, port }, (address) =>
    warn(`listening on http://${host.includes(":") ? `[${host}]` : host}:${address.port}`),
  ).on("error", (error) => report({ message: `cannot listen on ${host}:${port}: ${causeOf(error)}` }));
};
