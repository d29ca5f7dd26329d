import { readFileSync } from "node:fs";
import manifest from "../../package.json" with { type: "json" };
import { BEN_PARAMETERS, BEN_REQUIRED } from "./ben-query.ts";
import { COMMON } from "./fields.ts";
import { objectSchema, schemaOf } from "./json-schema.ts";
import { LIMITS } from "./limits.ts";
import type { Operation } from "./operation.ts";
import { OPERATION_NAMES, OPERATIONS } from "./operations/all.ts";
import type { Described } from "./replies.ts";

interface Schema {
  readonly properties: Readonly<Record<string, object>>;
}

/** OpenAPI 3.1 has a newer word for a tuple's items than the generator uses. */
const modernised = (_: string, part: { readonly items?: unknown } | null): unknown =>
  Array.isArray(part?.items) ? { ...part, items: undefined, prefixItems: part.items } : part;

const replySchemas = (): { readonly [Part in keyof Described]: { properties: Record<string, Schema> } } =>
  JSON.parse(readFileSync(new URL("replies.json", import.meta.url), "utf8"), modernised).properties;

const ID = { description: COMMON.id.description };
const WARNING = { type: "string", description: "How a typed auction was read, or what is amiss in a system" };
const BEN_SUMMARIES = { bid: "The next call, for clients of BEN", lead: "The opening lead, for clients of BEN" };

const json = (schema: object | undefined): object => ({ "application/json": { schema } });
const adding = (schema: Schema | undefined, fields: object): object => ({
  ...schema,
  properties: { ...fields, ...schema?.properties },
});

const route = (operationId: string, summary: string, reply: object | undefined, refusal: object): object => ({
  operationId,
  summary,
  responses: {
    200: { description: summary, content: json(reply) },
    "4XX": {
      description: `Bad input, a body over ${LIMITS.bodyBytes} bytes, or too much work`,
      content: json(refusal),
    },
  },
});

const requestSchema = (fields: Operation["fields"]): object =>
  objectSchema(
    Object.fromEntries(
      [...fields].map(([name, { codec, description }]) => [name, { ...schemaOf(codec), description }]),
    ),
    [...fields].filter(([, { isRequired }]) => isRequired).map(([name]) => name),
  );

const parameters = Object.entries(BEN_PARAMETERS).map(([name, description]) => ({
  name,
  in: "query",
  description,
  required: BEN_REQUIRED.some((each) => each === name),
  schema: { type: "string" },
}));

/** Requests are described by the codecs that check them, and replies by the schemas that the build makes of replies.ts. */
export const openApi = (): object => {
  const { api, ben, systems, refusal, benRefusal } = replySchemas();
  const posts = OPERATION_NAMES.map((name) => {
    const { summary, fields } = OPERATIONS[name];
    const reply = adding(api.properties[name], { id: ID, warning: WARNING });
    const requestBody = { required: true, content: json(requestSchema(fields)) };
    return [`/api/${name}`, { post: { ...route(name, summary, reply, adding(refusal, { id: ID })), requestBody } }];
  });
  const gets = Object.entries(BEN_SUMMARIES).map(([name, summary]) => [
    `/${name}`,
    { get: { ...route(`ben-${name}`, summary, ben.properties[name], benRefusal), parameters } },
  ]);
  return {
    openapi: "3.1.0",
    info: { title: "bidbox", version: manifest.version },
    paths: {
      ...Object.fromEntries(posts),
      "/api/systems": { get: route("systems", "The presets, and every plugin with its options", systems, refusal) },
      ...Object.fromEntries(gets),
    },
  };
};
