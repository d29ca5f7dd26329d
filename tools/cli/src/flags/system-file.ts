import type { Convention, Plugin, Result } from "@bidbox/core";
import { failure } from "@bidbox/core/internal";
import type { System } from "@bidbox/router";
import { preset } from "@bidbox/systems";
import { decodeSystemFile, listOf } from "@bidbox/systems/internal";
import { flatMap, isLeft, isRight, right, traverseArray } from "fp-ts/lib/Either.js";
import { readJson } from "../io/json-file.ts";
import { isCardPath, isNotesPath, isPath, type SystemFlags } from "./system-changes.ts";

const optionsOf = (plugin: Plugin | undefined): Readonly<Record<string, unknown>> => ({
  ...(plugin as Partial<Convention> | undefined)?.options,
});

/** How a system's plugins differ from a preset's, as the fields of a system file. */
const changesFrom = (base: readonly Plugin[], system: System): object => {
  const plugins = system.plugins.filter(({ tier }) => tier !== "notes");
  const lacking = (these: readonly Plugin[], those: readonly Plugin[]): readonly string[] =>
    these.map(({ id }) => id).filter((id) => !those.some((plugin) => plugin.id === id));
  const options = plugins.flatMap((plugin) => {
    const before = optionsOf(base.find(({ id }) => id === plugin.id));
    return JSON.stringify(before) === JSON.stringify(optionsOf(plugin))
      ? []
      : [[plugin.id, optionsOf(plugin)] as const];
  });
  return { with: lacking(plugins, base), without: lacking(base, plugins), options: Object.fromEntries(options) };
};

/** Refuses flags that add a plugin from a module. */
export const holdsCode = (flags: SystemFlags): Result<never> | undefined => {
  const module = flags.with?.find((name) => isPath(name) && !isNotesPath(name));
  return module === undefined ? undefined : failure("bad-system", `a system file cannot hold code, such as ${module}`);
};

/** The contents of a system file for the system that some flags, spelled out, have built. */
export const systemFileFor = async (flags: SystemFlags, system: System): Promise<Result<object>> => {
  const file =
    isPath(flags.system) && !isCardPath(flags.system)
      ? flatMap(readJson(flags.system), decodeSystemFile)
      : decodeSystemFile({
          version: 1,
          ...(isCardPath(flags.system) ? { name: system.name } : { extends: flags.system }),
        });
  if (isLeft(file)) return file;
  const { readNotesFile } = await import("../io/notes-file.ts");
  const added = traverseArray(readNotesFile)((flags.with ?? []).filter(isNotesPath));
  if (isLeft(added)) return added;
  const kept = flags.without?.some((id) => id.toLowerCase() === "notes") ? [] : listOf(file.right.notes);
  const notes = [...kept, ...added.right.map(({ stored }) => stored)];
  const base = preset(file.right.extends ?? "");
  const changes = changesFrom(isRight(base) ? base.right.plugins : [], system);
  return right({ ...file.right, ...changes, notes: notes.length > 0 ? notes : undefined });
};
