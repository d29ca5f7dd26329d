import type { Convention, Plugin, Result } from "@bidbox/core";
import { failure } from "@bidbox/core/internal";
import type { System } from "@bidbox/router";
import { preset } from "@bidbox/systems";
import { decodeSystemFile, listOf } from "@bidbox/systems/internal";
import type { Command } from "commander";
import { flatMap, isLeft, isRight, right, traverseArray } from "fp-ts/lib/Either.js";
import { systemFrom, withSystemFlags } from "../flags/system.ts";
import { isNotesPath, isPath, type SystemFlags } from "../flags/system-changes.ts";
import { spelledOut } from "../flags/written-system.ts";
import { LONGEST_JSON, readJson } from "../io/json-file.ts";
import { print, report } from "../io/terminal.ts";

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

const fileFor = async (flags: SystemFlags): Promise<Result<string>> => {
  const module = flags.with?.find((name) => isPath(name) && !isNotesPath(name));
  if (module !== undefined) return failure("bad-system", `a system file cannot hold code, such as ${module}`);
  const system = await systemFrom(flags);
  if (isLeft(system)) return system;
  const file = isPath(flags.system)
    ? flatMap(readJson(flags.system), decodeSystemFile)
    : decodeSystemFile({ version: 1, extends: flags.system });
  if (isLeft(file)) return file;
  const { readNotesFile } = await import("../io/notes-file.ts");
  const added = traverseArray(readNotesFile)((flags.with ?? []).filter(isNotesPath));
  if (isLeft(added)) return added;
  const kept = flags.without?.some((id) => id.toLowerCase() === "notes") ? [] : listOf(file.right.notes);
  const notes = [...kept, ...added.right.map(({ stored }) => stored)];
  const base = preset(file.right.extends ?? "");
  const changes = changesFrom(isRight(base) ? base.right.plugins : [], system.right);
  const text = `${JSON.stringify({ ...file.right, ...changes, notes: notes.length > 0 ? notes : undefined }, undefined, 2)}\n`;
  return text.length > LONGEST_JSON
    ? failure("bad-system", `a system file may have at most ${LONGEST_JSON} characters, and these notes need more`)
    : right(text);
};

export const addSystemCommand = (program: Command): void => {
  withSystemFlags(program.command("system"))
    .description("write the system as a system file, with any notes inside it")
    .action(async (flags: SystemFlags) => {
      const spelled = spelledOut(flags);
      const text = isLeft(spelled) ? spelled : await fileFor(spelled.right);
      return isLeft(text) ? report(text.left) : print(text.right);
    });
};
