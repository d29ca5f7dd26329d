// From the system that an address asks for to the nearest one that can be played, with what was wrong in words.
import type { BidboxError, Convention } from "@bidbox/core";
import { quote } from "@bidbox/core/internal";
import { convention as experience } from "@bidbox/experience";
import type { System } from "@bidbox/router";
import { catalogue, preset, presetNames } from "@bidbox/systems";
import { buildFromCatalogue, restated, STANDARD, survivors } from "@bidbox/systems/internal";
import { isLeft, isRight, tryCatch } from "fp-ts/lib/Either.js";
import * as t from "io-ts";
import { listIn, type Spec } from "./address.ts";
import { type Choice, fieldsOf, NO_PRESET } from "./choice.ts";
import type { SystemFields } from "./system-memory.ts";

const MOST_NAMED = 3;

const Options = t.record(t.string, t.UnknownRecord);

export const pluginOf = (id: string): Convention | undefined => catalogue.find((plugin) => plugin.id === id);
/** A convention, or the plugin that chooses among their calls. */
const switchOf = (id: string): Convention | typeof experience | undefined =>
  id === experience.id ? experience : pluginOf(id);
export const nameOf = (id: string): string => pluginOf(id)?.name ?? quote(id);
export const inWords = (items: readonly string[]): string => new Intl.ListFormat("en-GB").format(items);

export const baseOf = (spec: Spec): System["plugins"] => {
  const base = preset(spec.extends ?? NO_PRESET);
  return isRight(base) ? base.right.plugins : [];
};

/** Some plugins, with others in place of their rivals. */
export const adding = (ids: readonly string[], chosen: readonly string[]): readonly string[] => {
  const pluginsOf = (some: readonly string[]): readonly Convention[] => some.flatMap((id) => pluginOf(id) ?? []);
  const kept = survivors(pluginsOf(ids), pluginsOf(chosen)).map(({ id }) => id);
  return [...ids.filter((id) => kept.includes(id) || !pluginOf(id)), ...chosen];
};

export const idsIn = (spec: Spec): readonly string[] => [
  ...new Set(
    adding(
      baseOf(spec).flatMap(({ id }) => (spec.without?.includes(id) ? [] : id)),
      spec.with ?? [],
    ),
  ),
];

/** The same system with just these plugins. */
export const playing = (spec: Spec, ids: readonly string[]): Spec => {
  const base = baseOf(spec).map(({ id }) => id);
  return {
    ...spec,
    with: ids.filter((id) => !base.includes(id)),
    without: base.filter((id) => !ids.includes(id)),
    options: Object.fromEntries(Object.entries(spec.options ?? {}).filter(([id]) => ids.includes(id))),
  };
};

export const lackedBy = (id: string, ids: readonly string[]): readonly string[] =>
  pluginOf(id)?.requires?.filter((needed) => !ids.includes(needed)) ?? [];

const supported = (ids: readonly string[]): readonly string[] => {
  const met = ids.filter((id) => lackedBy(id, ids).length === 0);
  return met.length === ids.length ? ids : supported(met);
};

const unknown = (what: string, names: readonly string[]): readonly string[] =>
  names.length === 0
    ? []
    : [
        `There is no ${what} ${names.slice(0, MOST_NAMED).map(quote).join(" or ")}${names.length > MOST_NAMED ? ", among others" : ""}.`,
      ];

/** What is asked for, less the parts that mean nothing. */
const read = (fields: SystemFields): { readonly asked: Spec; readonly ignored: readonly string[] } => {
  const [on, off] = [listIn(fields.on.toLowerCase()), listIn(fields.off.toLowerCase())];
  const isEmpty = fields.system === NO_PRESET && (on.some(pluginOf) || fields.notes !== "");
  const isKnown = isEmpty || presetNames.includes(fields.system.toLowerCase());
  const base = {
    name: fields.name || undefined,
    notes: fields.notes || undefined,
    extends: isEmpty ? undefined : isKnown ? fields.system.toLowerCase() : STANDARD,
  };
  const json = tryCatch((): unknown => JSON.parse(fields.options || "{}"), String);
  const table = isRight(json) && Options.is(json.right) ? json.right : undefined;
  const given = Object.entries(table ?? {}).map(([id, values]) => [id.toLowerCase(), values] as const);
  const changes = { with: on.filter(switchOf), without: off };
  const configured = given.map(([id]) => id);
  const ids = idsIn({ ...base, ...restated(base.extends ?? NO_PRESET, changes, configured) });
  const sound = given.filter(([id, values]) => {
    const plugin = ids.includes(id) && switchOf(id);
    return plugin && isRight<unknown>(plugin.configure(values));
  });
  return {
    asked: playing({ ...base, options: Object.fromEntries(sound) }, ids),
    ignored: [
      ...(isKnown ? [] : [`There is no system ${quote(fields.system)}, so this is ${STANDARD}.`]),
      ...unknown(
        "convention",
        [...on, ...off].filter((id) => !switchOf(id)),
      ),
      ...(table ? [] : ["The options could not be read."]),
      ...given
        .filter((entry) => !sound.includes(entry))
        .slice(0, MOST_NAMED)
        .map(([id]) => `The options given for ${nameOf(id)} cannot be used.`),
    ],
  };
};

const reasonFor = ({ code, message }: BidboxError): string => {
  const [, one = "", other = "", call] = /^([\w-]+)\/.* and ([\w-]+)\/.* both claim (.*?);/.exec(message) ?? [];
  return code === "conflict" && call
    ? `${nameOf(one)} and ${nameOf(other)} both use ${call}.`
    : "These choices do not work together.";
};

/** The choice without its notes, which `useChoice` fetches. */
export const choiceOf = (fields: SystemFields): Choice => {
  const { asked, ignored } = read(fields);
  const ids = idsIn(asked);
  const kept = supported(ids);
  const stranded = ids.filter((id) => !kept.includes(id));
  const wants = ids
    .filter((id) => lackedBy(id, ids).length > 0)
    .map((id) => `${nameOf(id)} needs ${inWords(lackedBy(id, ids).map(nameOf))}.`)
    .join(" ");
  const spec = playing(asked, kept);
  const built = buildFromCatalogue({ ...spec, notes: undefined });
  // Dropping a part of the natural bidding would leave hands with no call.
  if (isRight(built) && stranded.every((id) => pluginOf(id)?.tier === "convention")) {
    const fault = wants && `${wants} For now, the system is played without ${inWords(stranded.map(nameOf))}.`;
    return { asked, spec, system: built.right, base: built.right, ignored, stranded, ...(fault && { fault }) };
  }
  const plain = choiceOf(fieldsOf({ extends: asked.extends ?? STANDARD }));
  const reason = isLeft(built) ? reasonFor(built.left) : wants;
  return {
    ...plain,
    spec: { ...plain.spec, notes: asked.notes },
    asked,
    ignored,
    fault: `${reason} For now, plain ${plain.system.name} is played${asked.notes ? " under your notes" : ""}.`,
  };
};
