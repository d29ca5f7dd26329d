import type { Plugin, Result } from "@bidbox/core";
import type { LookAhead } from "@bidbox/look-ahead";
import type { System } from "@bidbox/router";
import { Option } from "commander";
import { map, right, traverseArray } from "fp-ts/lib/Either.js";
import { wholeNumber } from "./whole-number.ts";

export interface SeedFlags {
  readonly seed?: number | undefined;
}

export const seedOption = (description: string): Option =>
  new Option("--seed <number>", description).argParser(wholeNumber);

/**
 * Gives --seed to the searches, unless it chooses the boards. Other boards are other samples already, and a run that
 * printed its seed must come out the same when it is given that seed.
 */
export const seedingSearches = <Flags extends SeedFlags>(
  flags: Flags,
  choosesBoards = false,
): Flags & { readonly searchSeed: number | undefined } => ({
  ...flags,
  searchSeed: choosesBoards ? undefined : flags.seed,
});

const isLookAhead = (plugin: Plugin): plugin is LookAhead => plugin.id === "look-ahead" && "configure" in plugin;

/** The same system, with its look-ahead drawing the deals of a seed. */
export const withSearchSeed = (system: System, seed: number | undefined): Result<System> =>
  seed === undefined || !system.plugins.some(isLookAhead)
    ? right(system)
    : map((plugins: readonly Plugin[]) => ({ ...system, plugins }))(
        traverseArray(
          (plugin: Plugin): Result<Plugin> => (isLookAhead(plugin) ? plugin.configure({ seed }) : right(plugin)),
        )(system.plugins),
      );
