// The record of a user's systems in localStorage. The first load reads it, so changing it is left to store.ts.
import { isLeft, tryCatch } from "fp-ts/lib/Either.js";
import * as t from "io-ts";

export const KEY = "bidbox.system";
export const VERSION = 2;

const FIRST_FIELDS = { system: t.string, on: t.string, off: t.string, options: t.string, name: t.string };
const Fields = t.strict({ ...FIRST_FIELDS, notes: t.string });
/** `draft` is the key of notes that are being written, and are not yet played. */
const Saved = t.intersection([t.type({ address: Fields }), t.partial({ draft: t.string })]);
const Step = t.intersection([t.type({ what: t.string }), t.partial({ before: Saved, after: Saved })]);
const Shelf = t.type({ systems: t.array(Saved), current: t.string, past: t.array(Step), future: t.array(Step) });
const First = t.type({ version: t.literal(1), address: t.type(FIRST_FIELDS) });

/** The parts of an address that give its system. */
export type SystemFields = t.TypeOf<typeof Fields>;
export type Saved = t.TypeOf<typeof Saved>;
/** A change to one system. It has no `before` if it made the system, and no `after` if it deleted it. */
export type Step = t.TypeOf<typeof Step>;
/** No two systems share a name, and one may have none. `current` names the one that a new visit opens. */
export type Shelf = t.TypeOf<typeof Shelf>;

export interface Reading {
  readonly shelf: Shelf;
  readonly state: "sound" | "newer" | "damaged";
  readonly text: string;
}

const shelfOf = (systems: Saved[]): Shelf => ({
  systems,
  current: systems[0]?.address.name ?? "",
  past: [],
  future: [],
});

/** A damaged record gives up those of its systems that are whole. */
export const readingOf = (text: string): Reading => {
  if (text === "") return { shelf: shelfOf([]), state: "sound", text };
  const parsed = tryCatch((): unknown => JSON.parse(text), String);
  const json = isLeft(parsed) || !t.UnknownRecord.is(parsed.right) ? {} : parsed.right;
  const { version, systems } = json;
  if (typeof version === "number" && version > VERSION) return { shelf: shelfOf([]), state: "newer", text };
  if (First.is(json)) return { shelf: shelfOf([{ address: { ...json.address, notes: "" } }]), state: "sound", text };
  if (Shelf.is(json)) return { shelf: json, state: "sound", text };
  return { shelf: shelfOf(Array.isArray(systems) ? systems.filter(Saved.is) : []), state: "damaged", text };
};

export const readRecord = (): Reading => {
  const text = tryCatch(() => localStorage.getItem(KEY), String);
  return readingOf(isLeft(text) ? "" : (text.right ?? ""));
};

export const fieldsIn = (address: SystemFields): SystemFields => Fields.encode(address);

export const playAlike = (one: SystemFields, other: SystemFields): boolean =>
  (["system", "on", "off", "options", "notes"] as const).every((key) => one[key] === other[key]);

/** The saved system that an address shows exactly. A practice link carries no name, so any will do for that. */
export const savedAs = ({ systems, current }: Shelf, fields: SystemFields): Saved | undefined => {
  const alike = systems.filter(({ address }) => playAlike(address, fields));
  const named = (name: string): Saved | undefined => alike.find(({ address }) => address.name === name);
  return named(fields.name) ?? (fields.name === "" ? (named(current) ?? alike[0]) : undefined);
};

export const currentOf = ({ systems, current }: Shelf): Saved | undefined =>
  systems.find(({ address }) => address.name === current) ?? systems[0];

export const rememberedSystem = (): SystemFields | undefined => {
  const saved = currentOf(readRecord().shelf);
  return saved && fieldsIn(saved.address);
};

export const hasDraft = (fields: SystemFields): boolean => savedAs(readRecord().shelf, fields)?.draft !== undefined;
