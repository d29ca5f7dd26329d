import type { Convention } from "@bidbox/core";
import type { Spec } from "../address.ts";
import { conventionsIn } from "./conventions/relations.ts";
import { baseOf, pluginOf } from "./specs.ts";

export const valueIn = (plugin: Convention | undefined, name: string): unknown =>
  new Map<string, unknown>(Object.entries(plugin?.options ?? {})).get(name);

export const optionName = (name: string): string =>
  name.replaceAll(/[A-Z]|\d+/g, (start) => ` ${start.toLowerCase()}`).replace(/^./, (first) => first.toUpperCase());

/** A value that is the preset's own is not recorded. */
export const withOption = (spec: Spec, id: string, name: string, value: unknown): Spec => {
  const base = conventionsIn(baseOf(spec)).find((plugin) => plugin.id === id) ?? pluginOf(id);
  const values = Object.entries({ ...spec.options?.[id], [name]: value }).filter(
    ([key, each]) => String(each) !== String(valueIn(base, key)),
  );
  const { [id]: _, ...others } = spec.options ?? {};
  return { ...spec, options: values.length > 0 ? { ...others, [id]: Object.fromEntries(values) } : others };
};
