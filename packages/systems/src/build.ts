import type { Convention, Plugin, Result } from "@bidbox/core";
import { failure, lazy, unknownName } from "@bidbox/core/internal";
import { convention as experience } from "@bidbox/experience";
import type { System } from "@bidbox/router";
import { assemble, composeAround, onlyPicks, takingPart } from "@bidbox/router/internal";
import { flatMap, isLeft, map, right, traverseArray } from "fp-ts/lib/Either.js";
import { catalogue } from "./catalogue.ts";
import { withChanges } from "./changes.ts";
import { survivors, withRequired } from "./choosing.ts";
import { restated } from "./dropped.ts";
import { notrumpClashes } from "./ladder/clashes.ts";
import { followingOptions } from "./ladder/following.ts";
import { type OptionTable, presetNames, RECIPES, type Recipe } from "./presets.ts";
import { checkSpec, type PluginSpec, type SystemSpec, withKnownIds } from "./spec.ts";

/** All that ships with bidbox but the look-ahead, which is too large for every bundle to carry. */
export const SHIPPED: readonly Plugin[] = [...catalogue, experience];

const idsOf = (plugins: readonly Plugin[]): readonly string[] => plugins.map(({ id }) => id);

const lookUpIn =
  (plugins: readonly Plugin[]) =>
  (id: string): Result<Plugin> => {
    const found = plugins.find((plugin) => plugin.id === id);
    return found ? right(found) : failure("bad-system", unknownName("plugin", id, idsOf(plugins)));
  };

const absent = (id: string, plugins: readonly Plugin[], available: readonly Plugin[]): Result<never> =>
  failure(
    "bad-system",
    idsOf(available).includes(id)
      ? `plugin "${id}" is not in this system`
      : unknownName("plugin", id, [...new Set(idsOf([...plugins, ...available]))]),
  );

const isConfigurable = (plugin: Plugin): plugin is Convention => "configure" in plugin;

const configured = (
  plugins: readonly Plugin[],
  options: OptionTable,
  available: readonly Plugin[],
): Result<readonly Plugin[]> => {
  const stray = Object.keys(options).find((id) => !idsOf(plugins).includes(id));
  if (stray !== undefined) return absent(stray, plugins, available);
  return traverseArray((plugin: Plugin): Result<Plugin> => {
    const changes = Object.hasOwn(options, plugin.id) ? options[plugin.id] : undefined;
    if (changes === undefined) return right(plugin);
    return isConfigurable(plugin)
      ? plugin.configure(changes)
      : failure("bad-option", `plugin "${plugin.id}" has no options`);
  })(plugins);
};

const cook = ({ plugins, options }: Recipe): Result<readonly Plugin[]> =>
  flatMap(traverseArray(lookUpIn(SHIPPED))(plugins), (found) => configured(found, options, SHIPPED));

/** Each preset's plugins are configured once, so that systems built on it can be seen to share them. */
const PRESETS = new Map([...RECIPES].map(([name, recipe]) => [name, lazy(() => cook(recipe))]));

/** A preset by name, in any case. The test suite checks presets for conflicts, which spares every start-up that work. */
export const preset = (name: string): Result<System> => {
  if (typeof name !== "string") return failure("bad-system", `a preset's name must be a string, such as "sayc"`);
  const known = name.toLowerCase();
  const cooked = PRESETS.get(known);
  return cooked
    ? map((plugins: readonly Plugin[]) => assemble(known, plugins))(cooked())
    : failure("bad-system", unknownName("system", name, presetNames));
};

const changed = (
  base: readonly Plugin[],
  spec: SystemSpec,
  available: readonly Plugin[],
): Result<readonly Plugin[]> => {
  const { without = [], with: wanted = [] } = spec;
  const missing = without.find((id) => !idsOf(base).includes(id));
  if (missing !== undefined) return absent(missing, base, available);
  const kept = base.filter(({ id }) => !without.includes(id));
  const isGiven = (id: string): boolean =>
    idsOf(kept).includes(id) && wanted.some((entry) => typeof entry !== "string" && entry.id === id);
  const added = traverseArray((entry: string | Plugin) =>
    typeof entry === "string" ? lookUpIn([...kept, ...available])(entry) : right(entry),
  )([...new Set(wanted)].filter((entry) => typeof entry !== "string" || !isGiven(entry)));
  if (isLeft(added)) return added;
  const chosen = withRequired(
    added.right,
    kept,
    available.filter(({ id }) => !without.includes(id)),
  );
  return configured([...survivors(kept, chosen), ...chosen], spec.options ?? {}, available);
};

const baseOf = (spec: SystemSpec): Result<System> =>
  typeof spec.extends === "string" ? preset(spec.extends) : right(spec.extends ?? assemble("custom", []));

/** Clashes that the base already had are not the new setting's fault. */
const withoutNewClash = (base: System, system: System): Result<System> => {
  const known = notrumpClashes(base).map(({ message }) => message);
  const clash = notrumpClashes(system).find(({ message }) => !known.includes(message));
  return clash ? failure("bad-option", clash.message) : right(system);
};

const upToDate = (base: System, spec: SystemSpec): SystemSpec => {
  const { with: added = [], without = [], options = {} } = spec;
  const ids = idsOf(base.plugins);
  const recipe = RECIPES.get(base.name)?.plugins;
  const isPreset = recipe?.length === ids.length && recipe.every((id) => ids.includes(id));
  return isPreset ? { ...spec, ...restated(base.name, { with: added, without }, Object.keys(options)) } : spec;
};

/**
 * Adding one of these needs only its own lead-ups read: it has no rules to clash with, or owns its calls outright, or
 * it ships, and the tests try those together. All configurations share a codec.
 */
const isKnownToFit = (plugin: Plugin): boolean =>
  plugin.read === undefined ||
  plugin.tier === "notes" ||
  onlyPicks(plugin) ||
  (isConfigurable(plugin) && catalogue.some(({ optionsCodec }) => optionsCodec === plugin.optionsCodec));

const builder =
  (accept: (base: System, system: System) => Result<System>) =>
  (available: readonly Plugin[], given: SystemSpec): Result<System> => {
    const base = flatMap(checkSpec(given), baseOf);
    if (isLeft(base)) return base;
    const from = base.right;
    const spec = upToDate(from, withKnownIds(given, idsOf([...from.plugins, ...available])));
    const plugins = flatMap(changed(from.plugins, spec, available), (result) =>
      configured(result, followingOptions(from.plugins, result, spec.options ?? {}), available),
    );
    const system = flatMap(plugins, (result) =>
      composeAround(result.every(isKnownToFit) ? takingPart(from.plugins) : [], result, {
        name: spec.name ?? from.name,
      }),
    );
    return flatMap(system, (built) => accept(from, withChanges(from, built)));
  };

/** Builds a system, looking ids up among the plugins available. Notrump ranges that cannot be played are refused. */
export const buildFrom = builder(withoutNewClash);

/** Builds a system that a user has stored, which opens even if its notrump ranges clash. */
export const reopenFrom = builder((_, system) => right(system));

/** Reopens a system without the look-ahead, for a bundle that should not carry it. */
export const buildFromCatalogue = (spec: PluginSpec): Result<System> => reopenFrom(SHIPPED, spec);
