// Choosing a convention brings what it is built on, and drops its rivals.
import type { Plugin } from "@bidbox/core";
import { rivalryOf } from "@bidbox/router/internal";

/** Some plugins, with those that they require and the system lacks. */
export const withRequired = (
  chosen: readonly Plugin[],
  present: readonly Plugin[],
  available: readonly Plugin[],
): readonly Plugin[] => {
  const isMissing = ({ id }: Plugin): boolean =>
    chosen.some(({ requires }) => requires?.includes(id)) && ![...chosen, ...present].some((each) => each.id === id);
  const missing = available.filter(isMissing);
  return missing.length === 0 ? chosen : withRequired([...chosen, ...missing], present, available);
};

/**
 * The plugins that are not replaced by those chosen, nor built on one that is. A rival on which the natural bidding is built
 * stays, so that the clash is reported and the system does not lose its openings.
 */
export const survivors = (present: readonly Plugin[], chosen: readonly Plugin[]): readonly Plugin[] => {
  const others = present.filter(({ id }) => !chosen.some((each) => each.id === id));
  const without = (gone: readonly Plugin[]): readonly Plugin[] => {
    const orphans = others.filter(
      (plugin) => !gone.includes(plugin) && gone.some(({ id }) => plugin.requires?.includes(id)),
    );
    return orphans.length === 0 ? others.filter((plugin) => !gone.includes(plugin)) : without([...gone, ...orphans]);
  };
  const isReplaceable = (plugin: Plugin): boolean =>
    others.every((each) => each === plugin || each.tier !== "natural" || without([plugin]).includes(each));
  return without(
    others.filter((plugin) => chosen.some((each) => rivalryOf(each, plugin) !== undefined)).filter(isReplaceable),
  );
};
