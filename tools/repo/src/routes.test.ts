// What this snapshot holds is promised to users. After an addition, `pnpm api` rewrites it.
import { join } from "node:path";
import { startServer } from "@bidbox/testing";
import { afterAll, expect, test } from "vitest";
import { ROOT } from "./workspace.ts";

const { url, stop } = await startServer();
afterAll(stop);
const { paths } = await (await fetch(`${url}/openapi.json`)).json();

/** The routes that the OpenAPI description leaves out: itself, and the practice page. */
const DOCUMENTS = ["/openapi.json", "/"];

const routes = Object.entries(paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, route]) => ({ method: method.toUpperCase(), path, ...route })),
);
const schemaOf = (body) => body?.content["application/json"].schema ?? {};

/** Of a union, the fields of all its members. */
const propertiesOf = ({ anyOf, properties }) => (anyOf ? Object.assign({}, ...anyOf.map(propertiesOf)) : properties);

const typeOf = (schema) => {
  const values = "const" in schema ? [schema.const] : schema.enum;
  const item = (schema.items ?? schema.prefixItems?.[0])?.type;
  const types = schema.anyOf?.map(typeOf) ?? values?.map((value) => JSON.stringify(value)) ?? [schema.type].flat();
  return types.join(" | ").replace("array", item ? `array of ${item}` : "array");
};

/** Every field of a schema with its type, nested ones as `grade.best` and `calls[].seat`. */
const fieldsOf = (schema, path = "") => [
  ...Object.entries(propertiesOf(schema) ?? {}).flatMap(([name, field]) => {
    const place = path === "" ? name : `${path}.${name}`;
    const limits = field.maximum === undefined ? "" : ` from ${field.minimum} to ${field.maximum}`;
    return [`${place}: ${typeOf(field)}${limits}`, ...fieldsOf(field, place)];
  }),
  ...(schema.items ? fieldsOf(schema.items, `${path}[]`) : []),
];

/** The fields of a reply that its schema leaves out. An object with no listed fields may hold anything. */
const unlisted = (value, schema, path = "") => {
  if (Array.isArray(value)) return value.flatMap((item) => unlisted(item, schema.items ?? {}, `${path}[]`));
  const listed = propertiesOf(schema);
  return Object.entries((listed && typeof value === "object" && value) || {}).flatMap(([name, part]) =>
    listed[name] ? unlisted(part, listed[name], `${path}.${name}`) : [`${path}.${name}`],
  );
};

test("the routes and their fields are those of the snapshot", async () => {
  const text = routes.map(({ method, path, parameters = [], requestBody, responses }) =>
    [
      `${method} ${path}`,
      ...parameters.map(({ name }) => `  query ${name}`),
      ...fieldsOf(schemaOf(requestBody)).map((field) => `  request ${field}`),
      ...Object.entries(responses).flatMap(([status, reply]) =>
        fieldsOf(schemaOf(reply)).map((field) => `  ${status} ${field}`),
      ),
    ].join("\n"),
  );
  for (const path of DOCUMENTS) {
    const { status, headers } = await fetch(`${url}${path}`, { method: "HEAD" });
    text.push(`GET ${path}\n  ${status} ${headers.get("content-type")}`);
  }
  await expect(`${text.join("\n\n")}\n`).toMatchFileSnapshot(join(ROOT, "api/routes.txt"));
});

const DEAL = "N:QJ753.AQ52.976.3 AT.963.AKQJ.8652 K94.KJ7.542.AT97 862.T84.T83.KQJ4";
const REQUESTS = {
  "/api/lead": { hand: "KQJT98.A2.432.32", auction: "1NT-3NT; P", samples: 2 },
  "/api/simulate": { hand: "AKQJT98.A2.A2.32", auction: "1S-2S", contracts: ["4S"], samples: 2 },
  "/api/prices": { hand: "KJ83.74.A962.KJ3", auction: "1NT-2C-2H", samples: 16 },
  "/api/bid": { hand: "KJ83.74.A962.KJ3", auction: "1NT-2C-2H", call: "3NT" },
  "/api/auction": { deal: DEAL },
  "/api/solve": { deal: DEAL },
  "/api/explain": { auction: "1NT-2C", next: true },
  "/api/review": { boards: `[Board "1"]\n[Deal "${DEAL}"]\n[Auction "N"]\n1S Pass Pass Pass\n` },
  "/api/card": { html: true, system: "natural" },
  "/api/deal": { seed: 1, auction: "1NT-2C" },
};
const QUERIES = {
  "/bid": "?hand=KJ83.74.A962.KJ3&seat=N&dealer=N&details=true",
  "/lead": "?hand=KJ83.74.A962.KJ3&seat=N&dealer=N&ctx=1N-P-P-P",
};

test.each(routes)("$method $path answers with the fields that it describes", async ({ method, path, responses }) => {
  const body = method === "POST" ? JSON.stringify({ id: 1, ...REQUESTS[path] }) : undefined;
  const response = await fetch(`${url}${path}${QUERIES[path] ?? ""}`, { method, body });
  expect(response.status).toBe(200);
  const [reply, schema] = [await response.json(), schemaOf(responses[200])];
  expect([...new Set(unlisted(reply, schema))]).toEqual([]);
  expect(Object.keys(reply)).toEqual(expect.arrayContaining(schema.required ?? []));
});

test("a request's schema says what its codecs ask for", () => {
  expect(schemaOf(paths["/api/prices"].post.requestBody)).toMatchObject({
    required: ["hand"],
    properties: {
      calls: { type: ["array", "string"], maxItems: 8 },
      samples: { type: "integer", minimum: 2, maximum: 512 },
      alerts: { items: { required: ["turn"], properties: { hcp: { minItems: 2, maxItems: 2 } } } },
    },
  });
});
