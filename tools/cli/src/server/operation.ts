import type { Result } from "@bidbox/core";
import { failure, unknownName } from "@bidbox/core/internal";
import type { Sides } from "../flags/opponents.ts";
import { COMMON, type Field } from "./fields.ts";
import type { Allowance } from "./limits.ts";

type Answer<Reply> = Result<Reply> | Promise<Result<Reply>>;

/** One POST route. */
export interface Operation<Reply = object> {
  readonly summary: string;
  readonly fields: ReadonlyMap<string, Field<unknown>>;
  /** Absent if it is quick enough to need no thread of its own. */
  readonly allowance: Allowance | undefined;
  readonly run: (sides: Sides, body: Readonly<Record<string, unknown>>) => Answer<Reply>;
}

export const operation = <Body extends object, Reply>(
  summary: string,
  allowance: Allowance | undefined,
  fields: { readonly [Name in keyof Body]: Field<Body[Name]> },
  run: (sides: Sides, body: Partial<Body>) => Answer<Reply>,
): Operation<Reply> => {
  const known = new Map<string, Field<unknown>>(Object.entries({ ...fields, ...COMMON }));
  return {
    summary,
    allowance,
    fields: known,
    run: (sides, body) => {
      for (const [name, value] of Object.entries(body)) {
        const field = known.get(name);
        if (!field) return failure("bad-request", unknownName("field", name, [...known.keys()]));
        if (!field.codec.is(value)) return failure("bad-request", `"${name}" must be ${field.description}`);
      }
      for (const [name, { isRequired }] of known)
        if (isRequired && !(name in body)) return failure("bad-request", `the request has no "${name}"`);
      // The opponents' system is in `sides` by now.
      const { opponents: _, ...rest } = body;
      return run(sides, rest as Partial<Body>);
    },
  };
};
