// A system as changes to a preset: which plugins it has, and how to make it have others.
import type { Convention } from "@bidbox/core";
import { quote } from "@bidbox/core/internal";
import { convention as experience } from "@bidbox/experience";
import type { System } from "@bidbox/router";
import { rivalryOf } from "@bidbox/router/internal";
import { catalogue, preset } from "@bidbox/systems";
import { survivors } from "@bidbox/systems/internal";
import { isRight } from "fp-ts/lib/Either.js";
import type { Spec } from "../address.ts";
import { NO_PRESET } from "../choice.ts";

export const pluginOf = (id: string): Convention | undefined => catalogue.find((plugin) => plugin.id === id);
/** A convention, or the plugin that chooses among their calls. */
export const switchOf = (id: string): Convention | typeof experience | undefined =>
  id === experience.id ? experience : pluginOf(id);
export const nameOf = (id: string): string => (id === experience.id ? "Experience" : (pluginOf(id)?.name ?? quote(id)));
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

/** Whether a convention is part of a whole scheme of openings, which comes and goes only with its preset. */
export const isBuiltIn = (id: string): boolean =>
  catalogue.some(({ tier, requires }) => tier === "natural" && requires?.includes(id));

/** Whether a convention would take the place of a built-in one among some plugins. */
export const displacesOpenings = (id: string, ids: readonly string[]): boolean => {
  const plugin = pluginOf(id);
  return catalogue.some((each) => plugin && ids.includes(each.id) && rivalryOf(plugin, each) && isBuiltIn(each.id));
};
