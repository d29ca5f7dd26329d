// A system written on one line, as in "sayc,-stayman,+./plugin.js".
import { existsSync } from "node:fs";
import type { Result } from "@bidbox/core";
import { parseSystemText, type SystemText } from "@bidbox/systems/internal";
import { map, right } from "fp-ts/lib/Either.js";
import { isPath, type SystemFlags } from "./system-changes.ts";

/** Stands for a comma in a file's name. No argument and no path can hold it. */
const KEPT_COMMA = "\0";
const MOST_PARTS_IN_NAME = 16;

const isFile = (name: string): boolean => isPath(name) && existsSync(name.replace(/^\s*\+/, ""));

const withNamesKept = (parts: readonly string[]): readonly string[] => {
  if (parts.length < 2) return parts;
  const last = parts
    .slice(0, MOST_PARTS_IN_NAME)
    .findLastIndex((_, end) => end === 0 || isFile(parts.slice(0, end + 1).join(",")));
  return [parts.slice(0, last + 1).join(KEPT_COMMA), ...withNamesKept(parts.slice(last + 1))];
};

const restored = (name: string): string => name.replaceAll(KEPT_COMMA, ",");

/** Splits a list at its commas, but for those in the name of a file that exists. */
export const namesIn = (list: string): readonly string[] => withNamesKept(list.split(",")).map(restored);

const lacking = (names: readonly string[] = [], others: readonly string[] = []): readonly string[] =>
  names.filter((name) => !others.some((other) => other.toLowerCase() === name.toLowerCase()));

const beneath =
  (flags: SystemFlags) =>
  ({ system, with: added, without, set }: SystemText): SystemFlags => ({
    system: restored(system),
    with: [...lacking(added.map(restored), flags.without), ...lacking(flags.with, without)],
    without: [...lacking(without, flags.with), ...lacking(flags.without, added)],
    set: [...set, ...(flags.set ?? [])],
  });

/** The flags, with the changes written in `system` moved to the other three. A flag undoes the opposite change. */
export const spelledOut = (flags: SystemFlags): Result<SystemFlags> =>
  flags.system.includes(",")
    ? map(beneath(flags))(parseSystemText(withNamesKept(flags.system.split(",")).join(",")))
    : right(flags);
