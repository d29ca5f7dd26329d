import { isIP } from "node:net";
import { quote } from "@bidbox/core/internal";
import type { HonoRequest, MiddlewareHandler } from "hono";
import { cors } from "hono/cors";
import { secureHeaders } from "hono/secure-headers";
import { refuse } from "./answers.ts";

/** Who may use the server, besides programs and its own page. Both are spelt as a browser sends them. */
export interface Allowed {
  readonly hosts: readonly string[];
  readonly origins: readonly string[];
}

const SELF = "'self'";
const NONE = "'none'";

const headers = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: [SELF],
    // The card is printed from a frame that carries its own style sheet.
    styleSrc: [SELF, "'unsafe-inline'"],
    imgSrc: [SELF, "data:"],
    objectSrc: [NONE],
    baseUri: [NONE],
    formAction: [SELF],
    frameAncestors: [NONE],
  },
  xFrameOptions: "DENY",
  // The server speaks plain HTTP, so this is for a proxy in front of it to decide.
  strictTransportSecurity: false,
});

/** Another site can point a name of its own at this machine, but neither an IP address nor `localhost`. */
const isOwnHost = (hostname: string): boolean => hostname === "localhost" || isIP(hostname.replace(/^\[|\]$/g, "")) > 0;

const isFollowedLink = (request: HonoRequest): boolean =>
  request.method === "GET" && request.header("Sec-Fetch-Dest") === "document";

/** Hono's `csrf` would refuse programs, which send neither header, and lets every GET through. */
const isCrossSite = (request: HonoRequest, host: string, origins: readonly string[]): boolean => {
  const origin = request.header("Origin");
  return origin === undefined
    ? ["cross-site", "same-site"].includes(request.header("Sec-Fetch-Site") ?? "") && !isFollowedLink(request)
    : ![`http://${host}`, `https://${host}`, ...origins].includes(origin);
};

const refuseStrangers =
  ({ hosts, origins }: Allowed): MiddlewareHandler =>
  async (context, next) => {
    const { host, hostname } = new URL(context.req.url);
    if (!isOwnHost(hostname) && !hosts.includes(hostname))
      return refuse(context, 403, `the host name ${quote(hostname)} is not allowed; see serve --allow-host`);
    if (isCrossSite(context.req, host, origins))
      return refuse(context, 403, "requests from another site are not allowed; see serve --allow-origin");
    return next();
  };

/**
 * For a GET that does work, which any page can make a browser send with no Origin, by a link or an image. Over plain
 * HTTP to another machine there is no Sec-Fetch-Site either, and only the User-Agent, which such a page cannot change,
 * tells a browser from a program. Every browser's has "Gecko".
 */
export const refuseUnseenPages: MiddlewareHandler = async (context, next) => {
  const { origin, "sec-fetch-site": site, "user-agent": agent = "" } = context.req.header();
  const mayBeAnyPage = site === undefined ? agent.includes("Gecko") : !["none", "same-origin"].includes(site);
  return origin === undefined && mayBeAnyPage
    ? refuse(context, 403, "a page must call this with fetch, from an allowed origin; see serve --allow-origin")
    : next();
};

/** What every request passes through first. */
export const guards = (allowed: Allowed): readonly MiddlewareHandler[] => [
  headers,
  refuseStrangers(allowed),
  ...(allowed.origins.length > 0
    ? [cors({ origin: [...allowed.origins], allowMethods: ["GET", "HEAD", "POST"] })]
    : []),
];
