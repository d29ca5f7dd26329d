import { readdirSync, readFileSync } from "node:fs";
import { serve } from "@hono/node-server";
import { isLeft } from "fp-ts/lib/Either.js";
import { Hono } from "hono";
import { etag } from "hono/etag";
import { getMimeType } from "hono/utils/mime";
import { systemFrom } from "../flags/system.ts";
import type { SystemFlags } from "../flags/system-changes.ts";
import { causeOf, report, warn } from "../io/terminal.ts";
import { limitHeapGrowth } from "../io/v8-settings.ts";
import { refuse } from "./answers.ts";
import { addApiRoutes } from "./api-routes.ts";
import { addBenRoutes } from "./ben-routes.ts";
import { type Allowed, guards } from "./guards.ts";
import { looksAhead } from "./limits.ts";
import { type Ask, createAsk } from "./threads.ts";

export interface ServeFlags extends SystemFlags {
  readonly host: string;
  readonly port: number;
  readonly allowHost?: readonly string[];
  readonly allowOrigin?: readonly string[];
}

const PAGE = new URL("web/", import.meta.url);

const HEAP_GROWTH_PERCENT = 30;

const addPage = (app: Hono): void => {
  for (const name of readdirSync(PAGE)) {
    const contents = readFileSync(new URL(name, PAGE));
    const headers = { "Content-Type": getMimeType(name) ?? "application/octet-stream", "Cache-Control": "no-cache" };
    app.get(name === "index.html" ? "/" : `/${name}`, etag(), (context) => context.body(contents, 200, headers));
  }
};

const appFor = (ask: Ask, allowed: Allowed): Hono => {
  const app = new Hono();
  app.use(...guards(allowed));
  addApiRoutes(app, ask);
  addBenRoutes(app, ask);
  addPage(app);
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
  serve({ fetch: appFor(createAsk(flags, looksAhead(system.right)), allowed).fetch, hostname: host, port }, (address) =>
    warn(`listening on http://${host.includes(":") ? `[${host}]` : host}:${address.port}`),
  ).on("error", (error) => report({ message: `cannot listen on ${host}:${port}: ${causeOf(error)}` }));
};
