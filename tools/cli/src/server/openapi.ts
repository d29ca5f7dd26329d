import manifest from "../../package.json" with { type: "json" };
import { COMMON } from "./fields.ts";
import { objectSchema, schemaOf } from "./json-schema.ts";
import { LIMITS } from "./limits.ts";
import type { Operation } from "./operation.ts";
import { OPERATIONS } from "./operations.ts";

const json = (schema: object): object => ({ "application/json": { schema } });
const object = (properties: object): object => ({ type: "object", properties });
const list = (items: object): object => ({ type: "array", items });
const typed = (type: string, ...names: readonly string[]): object =>
  Object.fromEntries(names.map((name) => [name, { type }]));

const ID = { description: COMMON.id.description };
const reply = (properties: object = {}): object => json(object({ id: ID, ...properties }));

const ERROR = object(typed("string", "code", "message"));
const RANGE = { ...list({ type: "integer" }), minItems: 2, maxItems: 2 };
const USUAL = {
  ...object({ hcp: RANGE, lengths: object({ S: RANGE, H: RANGE, D: RANGE, C: RANGE }) }),
  description: "The usual hand for all that the caller has shown, as [least, most]. A suit left out may be any length",
};
const INTENT = { enum: ["forcing to game", "forcing", "invitational", "sign-off", "not forcing"] };
const TRICKS = { enum: ["estimated"], description: "The figures rest on estimated tricks, not double-dummy results" };
const GRADE = {
  ...typed("string", "call", "best", "reason", "meaning", "topic"),
  usual: USUAL,
  grade: { enum: ["best", "acceptable", "wrong"] },
  cost: object({
    amount: { type: "number", description: "The expected loss, in IMPs or matchpoint percentage points" },
    plain: { type: "number", description: "The loss with contracts scored as bid. Below 0 it is a gain" },
    doubled: { type: "number", description: "The loss with every failing contract doubled. Below 0 it is a gain" },
    tricks: TRICKS,
    scoring: { enum: ["IMP", "MP"] },
    severity: { enum: ["slip", "error", "blunder"] },
  }),
};
const REVIEWED = { ...GRADE, ...typed("string", "seat"), ...typed("integer", "turn") };
const SUMMARY = {
  ...typed("integer", "boards"),
  grades: object(typed("integer", "best", "acceptable", "wrong")),
  costliest: list(object({ ...REVIEWED, board: { type: ["integer", "string"] } })),
  topics: list(object({ ...typed("string", "topic"), ...typed("integer", "calls"), ...typed("number", "cost") })),
};
const CONTRACT = { type: ["string", "null"] };
const EXPLAINED = list(
  object({
    ...typed("string", "seat", "call", "rule", "shows", "known"),
    ...typed("boolean", "forcing", "alert", "systemic"),
    intent: INTENT,
    usual: USUAL,
    denies: list({ type: "string" }),
  }),
);

const WARNING = {
  warning: { type: "string", description: "How a typed auction was read, if passes were filled in or it is ambiguous" },
};

const ESTIMATE = { ...object(typed("number", "mean", "error")), description: "An average, with its standard error" };
const SOLVED = { scoring: { enum: ["IMP", "MP"] }, ...typed("integer", "samples"), note: { type: ["string", "null"] } };

const ANSWERS: Readonly<Record<string, object>> = {
  bid: {
    ...typed("string", "call", "convention", "rule", "meaning", "reason"),
    ...typed("boolean", "alert"),
    usual: USUAL,
    grade: object(GRADE),
  },
  prices: {
    scoring: { enum: ["IMP", "MP"] },
    samples: { type: "integer", description: "The deals bid out. It is 0, with no candidates, if none fits" },
    closeness: { enum: ["likely", "promised", "partner only", null] },
    tricks: TRICKS,
    ...typed("string", "note", "rulesCall"),
    candidates: list(
      object({
        ...typed("string", "call"),
        fits: { type: "boolean", description: "Whether the hand fits what the call means" },
        score: { type: "number", description: "The caller's side's expected score, in points" },
        scoreError: { type: "number", description: "The standard error of the score" },
        gain: { type: "number", description: "Over the rules' call, in IMPs or matchpoint percentage points" },
        standardError: { type: "number", description: "The standard error of the gain" },
        plainGain: { type: "number", description: "The gain with contracts scored as bid" },
        doubledGain: {
          type: "number",
          description: "The gain with every failing contract doubled. `gain` averages the two",
        },
        contracts: list(
          object({
            ...typed("string", "contract"),
            declarer: { type: ["string", "null"] },
            ...typed("number", "share", "makes"),
          }),
        ),
      }),
    ),
  },
  lead: {
    ...SOLVED,
    ...typed("string", "card", "contract", "declarer", "closeness"),
    leads: list(
      object({
        ...typed("string", "card"),
        equals: list({ type: "string" }),
        tricks: ESTIMATE,
        beats: ESTIMATE,
        gain: ESTIMATE,
      }),
    ),
  },
  simulate: {
    ...SOLVED,
    ...typed("string", "seat"),
    trials: list(
      object({
        ...typed("string", "name"),
        makes: ESTIMATE,
        score: ESTIMATE,
        gain: ESTIMATE,
        tricks: { ...list({ type: "integer" }), description: "The deals on which declarer takes 0 to 13 tricks" },
        reached: list(object({ ...typed("string", "contract"), ...typed("number", "share") })),
      }),
    ),
  },
  explain: { calls: EXPLAINED, known: object(typed("string", "N", "E", "S", "W")), next: EXPLAINED },
  review: {
    boards: list(
      object({
        board: { type: ["integer", "string"] },
        calls: list(object(REVIEWED)),
        summary: object({ ...SUMMARY, contract: CONTRACT, systemContract: CONTRACT }),
        warnings: { ...list({ type: "string" }), description: "What was guessed or left out in reading the board" },
        error: ERROR,
      }),
    ),
    total: object(SUMMARY),
  },
  deal: {
    ...typed("integer", "seed"),
    boards: list(object({ ...typed("integer", "board"), ...typed("string", "dealer", "vulnerable", "deal") })),
  },
  card: {
    ...typed("integer", "version"),
    ...typed("string", "system", "title", "html"),
    ...typed("object", "conventions", "rules"),
  },
};

const requestSchema = (fields: Operation["fields"]): object =>
  objectSchema(
    Object.fromEntries(
      [...fields].map(([name, { codec, description }]) => [name, { ...schemaOf(codec), description }]),
    ),
    [...fields].filter(([, { isRequired }]) => isRequired).map(([name]) => name),
  );

const REFUSAL = {
  description: `Bad input, a body over ${LIMITS.bodyBytes} bytes, or too much work`,
  content: reply({ error: ERROR }),
};

/** The API's description. Its request schemas come from the codecs that validate requests. */
export const OPENAPI = {
  openapi: "3.1.0",
  info: { title: "bidbox", version: manifest.version },
  paths: {
    ...Object.fromEntries(
      [...OPERATIONS].map(([name, { summary, fields }]) => [
        `/api/${name}`,
        {
          post: {
            operationId: name,
            summary,
            requestBody: {
              required: true,
              content: json(requestSchema(fields)),
            },
            responses: {
              200: {
                description: summary,
                content: reply({ ...ANSWERS[name], ...(fields.has("auction") && WARNING) }),
              },
              "4XX": REFUSAL,
            },
          },
        },
      ]),
    ),
    "/api/systems": {
      get: {
        operationId: "systems",
        summary: "The presets, and every plugin with its options",
        responses: {
          200: {
            description: "The presets and plugins",
            content: json(object({ presets: list({ type: "object" }), plugins: list({ type: "object" }) })),
          },
        },
      },
    },
  },
};
