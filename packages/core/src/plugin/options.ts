import { getOrElse, isLeft, right, tryCatch } from "fp-ts/lib/Either.js";
import * as t from "io-ts";
import { failure, type Result, unknownName } from "../error.ts";
import type { Range } from "../sets/measures.ts";

const isCount = (value: unknown): value is number =>
  typeof value === "number" && Number.isInteger(value) && value >= 0 && value <= 40;

const guarded = <A>(name: string, is: (value: unknown) => value is A): t.Type<A> =>
  new t.Type<A>(name, is, (value, context) => (is(value) ? t.success(value) : t.failure(value, context)), t.identity);

/** Codecs for the kinds of option that plugins take. Each is named for an error message. */
export const option = {
  flag: guarded("true or false", t.boolean.is),
  count: guarded("a whole number from 0 to 40", isCount),
  range: guarded(
    "a range such as [15, 17]",
    (value): value is Range =>
      Array.isArray(value) && value.length === 2 && isCount(value[0]) && isCount(value[1]) && value[0] <= value[1],
  ),
  oneOf: <const Choice extends string>(...choices: readonly Choice[]): t.Type<Choice> =>
    guarded(choices.map((choice) => `"${choice}"`).join(" or "), (value): value is Choice =>
      choices.some((choice) => choice === value),
    ),
};

/** One option of a plugin: how it is checked, its default, and what it does. */
export interface Setting<A> {
  readonly codec: t.Type<A>;
  readonly initial: A;
  readonly about: string;
  /** For a flag or a choice, what is played under each value. */
  readonly played?: Readonly<Record<string, string>> | undefined;
}

/**
 * Declares an option, with a codec from `option`. For a flag or a choice, `played` words each value for the card. Without
 * it, a flag that is off reads "Not played:" and then `about`.
 */
export const setting = <A>(
  codec: t.Type<A>,
  initial: NoInfer<A>,
  about: string,
  played?: Readonly<Record<`${NoInfer<A> & (string | boolean)}`, string>>,
): Setting<A> => ({
  codec,
  initial,
  about,
  played,
});

/** An option as a card words it. A flag that is off must not read as an instruction. */
export const asPlayed = ({ about, played }: Setting<unknown>, value: unknown): string =>
  played?.[String(value)] ?? (value === false ? `Not played: ${about}` : about);

/** A plugin's options, by name. */
export type Settings<Options> = { readonly [Name in keyof Options]: Setting<Options[Name]> };

/** The values that a table of settings describes. */
export type OptionsOf<Table> = { readonly [Name in keyof Table]: Table[Name] extends { initial: infer A } ? A : never };

/** JSON has no form for some of what JavaScript can pass, such as a function, a BigInt or a cycle. */
const written = (value: unknown): string =>
  getOrElse(() => `a ${typeof value}`)(tryCatch(() => JSON.stringify(value) ?? `a ${typeof value}`, String));

/** Lays changes over a plugin's current options, refusing unknown names and wrong values. */
export const changeOptions = <Options extends object>(
  id: string,
  codec: t.PartialC<t.Props>,
  current: Options,
  changes: unknown,
): Result<Options> => {
  if (!t.UnknownRecord.is(changes)) return failure("bad-option", `the options of ${id} must be an object`);
  const names = Object.keys(codec.props);
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  for (const [name, value] of given) {
    const expected = names.includes(name) ? codec.props[name] : undefined;
    if (!expected) return failure("bad-option", unknownName(`${id} option`, name, names));
    if (isLeft(expected.decode(value)))
      return failure("bad-option", `${id}.${name} must be ${expected.name}, not ${written(value)}`);
  }
  // The options will be frozen, which must not happen to the caller's own lists.
  const copies = given.map(([name, value]) => [name, Array.isArray(value) ? [...value] : value]);
  return right({ ...current, ...Object.fromEntries(copies) });
};
