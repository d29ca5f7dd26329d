import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { isMainThread } from "node:worker_threads";
import type { BidboxError, Plugin, Result } from "@bidbox/core";
import { failure } from "@bidbox/core/internal";
import type { System } from "@bidbox/router";
import { notrumpClashes, preset } from "@bidbox/systems";
import { buildPlugins, decodeSystemFile, optionsOf, reopenPlugins } from "@bidbox/systems/internal";
import { flatMap, isLeft, mapLeft, right, sequenceArray } from "fp-ts/lib/Either.js";
import * as t from "io-ts";
import { noteInput } from "../io/inputs.ts";
import { readJson } from "../io/json-file.ts";
import { causeOf, warn } from "../io/terminal.ts";
import { isCardPath, isChanged, isNotesPath, isPath, type SystemFlags } from "./system-changes.ts";

const isFunction = (value: unknown): boolean => typeof value === "function";
const PluginShape = t.intersection([
  t.type({ id: t.string, propose: t.Function }),
  t.partial({
    read: t.Function,
    requires: t.union([t.array(t.string), t.undefined]),
    needs: t.union([t.array(t.string), t.undefined]),
    priority: t.number,
    lawsOnly: t.union([t.boolean, t.undefined]),
    tier: t.keyof({ convention: null, natural: null, judgement: null }),
  }),
]);

const FIELD_FAULT =
  "needs an id that is a string; any tier, priority, read, requires, needs or lawsOnly must be of its type";

export const loadPlugin = async (path: string): Promise<Result<Plugin>> => {
  if (isCardPath(path)) return failure("bad-system", `a BBA card is a whole system: write --system ${path}`);
  noteInput(path);
  try {
    const exported: Readonly<Record<string, unknown>> = await import(pathToFileURL(resolve(path)).href);
    const found = exported.convention ?? exported.default ?? exported;
    const id = /([^/\\]+)\.\w+$/.exec(path)?.[1] ?? path;
    const plugin = isFunction(found)
      ? { id, propose: found }
      : t.UnknownRecord.is(found) || found === exported
        ? { id, ...(found as object) }
        : found;
    if (PluginShape.is(plugin)) return right(plugin as Plugin);
    const stray =
      t.UnknownRecord.is(plugin) && isFunction(plugin.propose)
        ? FIELD_FAULT
        : 'must export "convention" or a "propose" function';
    return failure("bad-system", `${path} ${stray}`);
  } catch (error) {
    const hint = /\.[cm]?ts$/.test(path) ? "; compile it, and name the .js file" : "";
    return failure("plugin-failed", `cannot load plugin ${path}: ${causeOf(error)}${hint}`);
  }
};

const systemInFile = async (json: unknown): Promise<Result<System>> => {
  const file = decodeSystemFile(json);
  if (isLeft(file)) return file;
  const { notes, ...plugins } = file.right;
  const system = reopenPlugins(plugins);
  return isLeft(system) || notes === undefined
    ? system
    : (await import("./notes.ts")).withNotes(system.right, file.right);
};

/** A preset, or the system in a file. */
const baseSystem = async (name: string): Promise<Result<System>> => {
  if (!isPath(name)) return preset(name);
  if (/\.bml$/i.test(name))
    return failure("bad-system", `notes lie over a system: write --with ${name}, or sayc,+${name} for a side`);
  if (isCardPath(name)) return flatMap((await import("./bbsa.ts")).cardIn(name), ({ system }) => right(system));
  const json = readJson(name);
  return isLeft(json)
    ? json
    : mapLeft(({ code, message }: BidboxError) => ({ code, message: `${name}: ${message}` }))(
        await systemInFile(json.right),
      );
};

const withFlags = async (flags: SystemFlags, notes: readonly string[]): Promise<Result<System>> => {
  const base = await baseSystem(flags.system);
  if (isLeft(base) || !isChanged(flags)) return base;
  const names = (flags.with ?? []).filter((name) => !notes.includes(name));
  const added = sequenceArray<BidboxError, string | Plugin>(
    await Promise.all(names.map(async (name) => (isPath(name) ? loadPlugin(name) : right(name)))),
  );
  const system = flatMap(added, (plugins) =>
    buildPlugins({ extends: base.right, with: plugins, without: flags.without, options: optionsOf(flags.set ?? []) }),
  );
  return isLeft(system) || notes.length === 0
    ? system
    : (await import("./notes.ts")).withNotesFiles(system.right, notes, flags.without);
};

/** A system from a file, or with changes. Ranges that clash and rows that are not played are mentioned. */
export const customSystem = async (flags: SystemFlags): Promise<Result<System>> => {
  const notes = (flags.with ?? []).filter(isNotesPath);
  const system = await withFlags(flags, notes);
  if (isLeft(system)) return system;
  if (isMainThread) for (const { message } of notrumpClashes(system.right)) warn(`${flags.system}: ${message}`);
  if (system.right.plugins.some(({ tier }) => tier === "notes"))
    (await import("./notes.ts")).warnOfUnplayed(system.right, notes);
  return system;
};
