import type { Result } from "@bidbox/core";
import { failure, unknownName } from "@bidbox/core/internal";
import type { Sides } from "../flags/opponents.ts";
import { COMMON, type Field } from "./fields.ts";

/** One POST route. */
export interface Operation {
  readonly summary: string;
  readonly fields: ReadonlyMap<string, Field<unknown>>;
  /** Whether it may take long enough to need a thread of its own. */
  readonly heavy: boolean;
  readonly run: (sides: Sides, body: Readonly<Record<string, unknown>>) => Result<object>;
}

export const operation = <Body extends object>(
  summary: string,
  heavy: boolean,
  fields: { readonly [Name in keyof Body]: Field<Body[Name]> },
  run: (sides: Sides, body: Partial<Body>) => Result<object>,
): Operation => {
  const known = new Map<string, Field<unknown>>(Object.entries({ ...fields, ...COMMON }));
  return {
    summary,
    heavy,
    fields: known,
    run: (sides, body) => {
      for (const [name, value] of Object.entries(body)) {
        const field = known.get(name);
        if (!field) return failure("bad-request", unknownName("field", name, [...known.keys()]));
        if (!field.codec.is(value)) return failure("bad-request", `"${name}" must be ${field.description}`);
      }
      for (const [name, { isRequired }] of known)
        if (isRequired && !(name in body)) return failure("bad-request", `the request has no "${name}"`);
      return run(sides, body as Partial<Body>);
    },
  };
};
