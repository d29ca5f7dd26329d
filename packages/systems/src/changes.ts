import type { Convention, Plugin } from "@bidbox/core";
import type { System } from "@bidbox/router";
import { onlyPicks } from "@bidbox/router/internal";

const optionsOf = (plugin: Plugin): Readonly<Record<string, unknown>> => ({
  ...(plugin as Partial<Convention>).options,
});

const written = (value: unknown): string => (Array.isArray(value) ? value.join("–") : String(value));

const changesTo = (before: Plugin | undefined, after: Plugin): readonly string[] => {
  // A plugin's configurations all share one codec, so another codec means other rules under the same id.
  const [was, is] = [before, after].map(
    (plugin) => (plugin as Partial<Convention> | undefined)?.optionsCodec ?? plugin,
  );
  if (!before || was !== is) return [`with ${after.id}`];
  return Object.entries(optionsOf(after))
    .filter(([name, value]) => written(value) !== written(optionsOf(before)[name]))
    .map(([name, value]) => `${after.id}.${name} = ${written(value)}`);
};

/** A system that keeps the name of its base records how it differs from it. A plugin that only picks among calls changes no agreement. */
export const withChanges = (base: System, system: System): System => {
  if (system.name !== base.name || base.plugins.length === 0) return system;
  const find = ({ plugins }: System, id: string): Plugin | undefined => plugins.find((plugin) => plugin.id === id);
  const changes = [
    ...(base.changes ?? []),
    ...system.plugins.flatMap((plugin) => (onlyPicks(plugin) ? [] : changesTo(find(base, plugin.id), plugin))),
    ...base.plugins.filter((plugin) => !onlyPicks(plugin) && !find(system, plugin.id)).map(({ id }) => `without ${id}`),
  ];
  return changes.length === 0 ? system : Object.freeze({ ...system, changes: Object.freeze(changes) });
};
