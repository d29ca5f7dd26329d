import { type Plugin, Priority, type Tier } from "@bidbox/core";

/** A partnership's methods: plugins that have been checked to work together. */
export interface System {
  readonly name: string;
  /** How it differs from the system whose name it bears, such as "without stayman". */
  readonly changes?: readonly string[];
  readonly plugins: readonly Plugin[];
  /** The most auction positions remembered at once; 0 remembers none. It never changes a call. */
  readonly cacheSize: number;
}

const DEFAULT_CACHE_SIZE = 5000;

export const tierOf = (plugin: Plugin): Tier => plugin.tier ?? "convention";
export const priorityOf = (plugin: Plugin): number => plugin.priority ?? Priority[tierOf(plugin)];

/** Whether a plugin picks among the calls of the others, and so makes no agreement of its own. */
export const onlyPicks = ({ looksAhead, chooses }: Plugin): boolean => looksAhead === true || chooses === true;

/** The plugins whose needs are met. The others stand aside, and so meet nobody's. */
export const takingPart = (plugins: readonly Plugin[]): readonly Plugin[] => {
  const met = plugins.filter(({ needs = [] }) => needs.every((needed) => plugins.some(({ id }) => id === needed)));
  return met.length === plugins.length ? plugins : takingPart(met);
};

/** Puts plugins in an order that does not depend on how they were listed. Nothing is checked. */
export const assemble = (name: string, plugins: readonly Plugin[], cacheSize = DEFAULT_CACHE_SIZE): System =>
  Object.freeze({ name, plugins: Object.freeze(plugins.toSorted((a, b) => (a.id < b.id ? -1 : 1))), cacheSize });

/** The question of system that two plugins both settle, if they are rivals. */
export const rivalryOf = (one: Plugin, other: Plugin): string | undefined =>
  one.id === other.id ? undefined : one.settles?.find((question) => other.settles?.includes(question));
