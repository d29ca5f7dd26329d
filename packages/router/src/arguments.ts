import { type Plugin, SEATS } from "@bidbox/core";
import * as is from "@bidbox/core/internal";
import * as t from "io-ts";
import type { System } from "./system.ts";

const isSystem = (value: unknown): boolean => {
  const system = value as Partial<System> | null | undefined;
  return Array.isArray(system?.plugins) && typeof system.cacheSize === "number";
};

/** A table names either the sides or the seats, since with both it would be in doubt. */
const isSeated = (table: Readonly<Record<string, unknown>>): boolean =>
  "NS" in table || "EW" in table
    ? isSystem(table.NS) && isSystem(table.EW) && !SEATS.some((seat) => seat in table)
    : SEATS.every((seat) => isSystem(table[seat]));

const FROM = "preset() and createSystem() return a Result that holds one";

export const SystemShape = is.satisfying(`a system; ${FROM}`, isSystem);

export const badTable = is.argument(
  "table",
  is.satisfying(
    `a system, { NS, EW } with one for each side, or { N, E, S, W } with one for each seat; ${FROM}`,
    (value) => isSystem(value) || (t.UnknownRecord.is(value) && isSeated(value)),
  ),
);

export const badBoard = is.argument(
  "board",
  is.record("{ dealer, vulnerable, deal }", { ...is.CONDITIONS, deal: t.unknown }),
);

const Ids = is.optional(t.array(is.Text, "a list of plugin ids"));

const PLUGIN: is.Fields<Plugin> = {
  id: is.Text,
  propose: is.Callback,
  read: is.optional(is.Callback),
  tier: is.optional(is.oneOf("notes", "convention", "natural", "judgement")),
  priority: is.optional(is.satisfying("a number", (value) => typeof value === "number" && !Number.isNaN(value))),
  requires: Ids,
  needs: Ids,
  settles: Ids,
  against: Ids,
  looksAhead: is.optional(is.Flag),
  chooses: is.optional(is.Flag),
  lawsOnly: is.optional(is.Flag),
};

// A plugin may keep anything else beside these, under any name.
export const PluginShape = is.outline("a plugin, which needs an id and a propose function", PLUGIN);

export const badPlugins = is.argument("plugins", t.array(PluginShape, "a list of plugins"), "bad-system");

export const badSystemOptions = is.optionsArgument({
  name: is.Text,
  cacheSize: is.satisfying("a number from 0 up", (value) => typeof value === "number" && value >= 0),
});

export const badCursor = is.argument(
  "from",
  t.type({ after: is.Callback, callFor: is.Callback }, "a cursor; cursorAt() returns a Result that holds one"),
);
