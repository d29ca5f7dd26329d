import { convention as experience } from "@bidbox/experience";
import { convention as lookAhead } from "@bidbox/look-ahead";
import { catalogue, preset, presetNames } from "@bidbox/systems";
import { DEEPEST_JSON } from "@bidbox/text/json";
import { isLeft, isRight, tryCatch } from "fp-ts/lib/Either.js";
import type { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import * as t from "io-ts";
import { causeOf } from "../io/terminal.ts";
import { exactId, isShallow } from "../protocol/request-id.ts";
import { answer, refuse } from "./answers.ts";
import { LIMITS } from "./limits.ts";
import { openApi } from "./openapi.ts";
import { OPERATION_NAMES } from "./operations/all.ts";
import type { SystemsReply } from "./replies.ts";
import type { Ask } from "./threads.ts";

const systems = (): SystemsReply => ({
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

export const addApiRoutes = (app: Hono, ask: Ask): void => {
  app.use(
    "/api/*",
    bodyLimit({
      maxSize: LIMITS.bodyBytes,
      onError: (context) => refuse(context, 413, `the body is larger than ${LIMITS.bodyBytes} bytes`),
    }),
  );
  for (const name of OPERATION_NAMES)
    app.post(`/api/${name}`, async (context) => {
      const text = await context.req.text().catch(() => "");
      const json = tryCatch((): unknown => JSON.parse(text), causeOf);
      if (isLeft(json)) return refuse(context, 400, `the body is not JSON: ${json.left}`);
      if (!t.UnknownRecord.is(json.right) || !isShallow(json.right))
        return refuse(context, 400, `the body must be a JSON object, at most ${DEEPEST_JSON} deep`);
      const id = exactId(json.right, text);
      if (isLeft(id)) return refuse(context, 400, id.left.message);
      const reply = await ask(name, json.right, context.req.raw);
      return isLeft(reply)
        ? answer(context, reply.left.status, { error: reply.left.error }, id.right)
        : answer(context, 200, reply.right, id.right);
    });
  app.get("/api/systems", (context) => context.json(systems()));
  app.get("/openapi.json", (context) => context.json(openApi()));
};
