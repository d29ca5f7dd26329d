import { AlertList } from "@bidbox/formats/internal";
import * as t from "io-ts";
import { Narrowed, wholeFrom } from "./json-schema.ts";
import { LIMITS } from "./limits.ts";

/** A request field. Its codec both checks it and gives its schema. */
export interface Field<A> {
  readonly codec: t.Any & { readonly is: t.Is<A> };
  readonly description: string;
  readonly isRequired?: true;
}

/** A request with any of these fields. */
export type BodyOf<Fields> = { readonly [Name in keyof Fields]?: Fields[Name] extends Field<infer A> ? A : never };

export const text = (description: string): Field<string> => ({ codec: t.string, description });
export const flag = (effect: string): Field<boolean> => ({
  codec: t.boolean,
  description: `true or false: whether to ${effect}`,
});
export const whole = (least: number, most: number, meaning: string): Field<number> => ({
  codec: wholeFrom(least, most),
  description: `a whole number from ${least} to ${most}: ${meaning}`,
});
export const required = <A>(field: Field<A>): Field<A> => ({ ...field, isRequired: true });

const Calls = t.union([t.array(t.string), t.string]);
const Described = t.union([t.string, t.UnknownRecord]);

export const NAMED_CALLS: Field<string[] | string> = {
  codec: new Narrowed(Calls, (calls) => typeof calls === "string" || calls.length <= LIMITS.namedCalls, {
    maxItems: LIMITS.namedCalls,
  }),
  description: `a list of up to ${LIMITS.namedCalls} calls to try`,
};
export const CONTRACTS: Field<string[]> = {
  codec: new Narrowed(t.array(t.string), ({ length }) => length <= LIMITS.namedCalls, { maxItems: LIMITS.namedCalls }),
  description: `a list of up to ${LIMITS.namedCalls} contracts, such as 3NT or 4S:N`,
};
export const HAND = required(text("a hand, such as AQ63.874.K74.AT3"));
export const SEAT = text("a seat: N, E, S or W");
export const SCORING = text("a form of scoring: IMP or MP");
export const VULNERABLE = text("a vulnerability: None, NS, EW or All");
export const SEED = whole(0, 2 ** 32, "the same seed gives the same deals");
export const AUCTION = {
  auction: { codec: Calls, description: "a list of calls, or a typed auction" },
  dealer: SEAT,
  vulnerable: VULNERABLE,
  scoring: SCORING,
};
export const ALERTS = {
  codec: AlertList,
  description: 'a list such as [{"turn":0,"hcp":[6,10],"lengths":{"H":[5,6]}}], with turns counted from 0',
};
export const PRICE = flag("say what wrong calls cost");

export const opponents = (ourSide: string): Field<t.TypeOf<typeof Described>> => ({
  codec: Described,
  description: `the other side's system, in either form of \`system\`, which is then for ${ourSide}`,
});

/** The fields that every request may have. */
export const COMMON = {
  system: {
    codec: Described,
    description: `a preset's name with any changes, as in "sayc,-stayman,+landy", or the contents of a system file, in which look-ahead.samples may be at most ${LIMITS.samples}`,
  },
  id: { codec: t.unknown, description: "Any JSON value. The reply, or the error, repeats the request's" },
};
