import { distance } from "fastest-levenshtein";
import { isLeft } from "fp-ts/lib/Either.js";
import * as t from "io-ts";
import { type ErrorCode, failure, type Result, unknownName } from "./error.ts";

// Callers may be plain JavaScript. Each codec here is named for an error message, as what a value must be.

/** A codec for the values that pass a test. */
export const satisfying = (wanted: string, test: (value: unknown) => boolean): t.Mixed =>
  t.refinement(t.unknown, test, wanted);

/** The same codec, or nothing at all. */
export const optional = (codec: t.Mixed): t.Mixed => t.union([codec, t.undefined], codec.name);

/** A codec for each field of a type. The compiler then keeps the two in step. */
export type Fields<A> = Readonly<Record<keyof A, t.Mixed>>;

const objectOf = (wanted: string, fields: t.Props, refuses: "no others" | "near misses" | "all others"): t.Mixed => {
  const isClosed = refuses === "all others";
  const [entries, names] = [Object.entries(fields), Object.keys(fields)];
  const known = new Set(names);
  const strayIn = (value: Readonly<Record<string, unknown>>): string | undefined =>
    refuses === "no others"
      ? undefined
      : Object.keys(value).find(
          (key) =>
            !known.has(key) &&
            value[key] !== undefined &&
            (isClosed || names.some((name) => value[name] === undefined && distance(key.toLowerCase(), name) <= 2)),
        );
  // A Map or a Promise has no fields, and would pass for an empty set of options.
  const isObject = (value: unknown): value is Readonly<Record<string, unknown>> =>
    t.UnknownRecord.is(value) && !(isClosed && Symbol.toStringTag in value);
  return new t.Type<unknown>(
    wanted,
    (value): value is unknown =>
      isObject(value) && entries.every(([name, codec]) => codec.is(value[name])) && strayIn(value) === undefined,
    (value, context) => {
      if (!isObject(value)) return t.failure(value, context);
      const stray = strayIn(value);
      return stray === undefined
        ? t.type(fields).validate(value, context)
        : t.failure(value, context, unknownName("field", stray, names));
    },
    t.identity,
  );
};

/** An object that may carry other fields too, unless one is a near miss for a field that is absent. */
export const record = (wanted: string, fields: t.Props): t.Mixed => objectOf(wanted, fields, "near misses");

/** An object that may carry anything else. */
export const outline = (wanted: string, fields: t.Props): t.Mixed => objectOf(wanted, fields, "no others");

/** An object with no other fields. All are optional, but for those named. */
export const options = (wanted: string, fields: t.Props, ...required: readonly string[]): t.Mixed =>
  objectOf(
    wanted,
    Object.fromEntries(
      Object.entries(fields).map(([name, codec]) => [name, required.includes(name) ? codec : optional(codec)]),
    ),
    "all others",
  );

const detailOf = ({ context, value, message }: t.ValidationError): string => {
  // A union or an intersection adds a step that is no field.
  const path = context.filter(
    (_, depth) =>
      depth > 0 &&
      !(context[depth - 1]?.type instanceof t.UnionType || context[depth - 1]?.type instanceof t.IntersectionType),
  );
  const place = path.map(({ key }) => (/^\d+$/.test(key) ? `[${key}]` : `.${key}`)).join("");
  const field = place.replace(/^\./, "");
  if (message !== undefined) return `; ${field && `${field} has an `}${message}`;
  const given = typeof value === "string" ? " (it was given as text)" : "";
  return field === "" ? given : `; ${field} must be ${path.at(-1)?.type.name}${given}`;
};

/** Gives the failure for a wrong argument, and nothing for a right one: `badHand(hand) ?? work(hand)`. */
export type ArgumentCheck = (value: unknown) => Result<never> | undefined;

/** The check for one argument of a public function. */
export const argument =
  (name: string, codec: t.Mixed, code: ErrorCode = "bad-request"): ArgumentCheck =>
  (value) => {
    if (codec.is(value)) return undefined;
    const decoded = codec.decode(value);
    const error = isLeft(decoded) ? decoded.left[0] : undefined;
    return failure(code, `the argument "${name}" must be ${codec.name}${error ? detailOf(error) : ""}`);
  };

export const Text = satisfying("a string", t.string.is);
export const Flag = satisfying("true or false", t.boolean.is);
export const Whole = satisfying("a whole number", Number.isInteger);
export const Count = satisfying("a whole number from 0 up", (value) => Number.isInteger(value) && Number(value) >= 0);
export const wholeBetween = (wanted: string, least: number, most: number): t.Mixed =>
  satisfying(wanted, (value) => Number.isInteger(value) && Number(value) >= least && Number(value) <= most);
export const Callback = satisfying("a function", (value) => typeof value === "function");
/** A promise would be taken for the answer. */
export const PromptCallback = satisfying(
  "a function that is not async",
  (value) => typeof value === "function" && !(Symbol.toStringTag in value),
);

/** Anything that can be looped over, but a string, which would come apart into letters. */
export const iterable = (wanted: string): t.Mixed =>
  satisfying(wanted, (value) => typeof value === "object" && value !== null && Symbol.iterator in value);

/** A list of like things. */
export const list = (wanted: string, item: t.Mixed): t.Mixed => t.array(item, wanted);

/** One of a few words. */
export const oneOf = (...words: readonly string[]): t.Mixed =>
  satisfying(words.map((word) => `"${word}"`).join(" or "), (value) => words.includes(value as string));

/** The check for the text that a parser takes. */
export const textArgument = (code: ErrorCode): ArgumentCheck => argument("text", Text, code);

/** The check for a function's options, which may be left out unless some are required. */
export const optionsArgument = (fields: t.Props, ...required: readonly string[]): ArgumentCheck => {
  const codec = options("an object of options", fields, ...required);
  return argument("options", required.length > 0 ? codec : optional(codec));
};
