import type { Context } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { replyText } from "../protocol/request-id.ts";

export const answer = (context: Context, status: ContentfulStatusCode, body: object, id: unknown): Response =>
  context.body(replyText(id, body), status, { "Content-Type": "application/json" });

const BEN_PATHS = ["/bid", "/lead"];

/** To BEN's clients an error is its text alone. */
export const refuse = (
  context: Context,
  status: 400 | 403 | 404 | 405 | 413 | 422 | 429 | 500,
  message: string,
): Response =>
  context.json(
    {
      error: BEN_PATHS.includes(context.req.path)
        ? message
        : { code: status === 500 ? "plugin-failed" : "bad-request", message },
    },
    status,
  );
