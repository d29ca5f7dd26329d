// Only this module mentions the look-ahead, so only bundles that use it carry the trick model.
import type { Result } from "@bidbox/core";
import { convention as lookAhead } from "@bidbox/look-ahead";
import type { System } from "@bidbox/router";
import { buildFrom, reopenFrom, SHIPPED } from "./build.ts";
import type { PluginSpec } from "./spec.ts";

/** Builds all of a system but its notes. */
export const buildPlugins = (spec: PluginSpec): Result<System> => buildFrom([...SHIPPED, lookAhead], spec);

/** Like `buildPlugins`, for a system that a user has stored. */
export const reopenPlugins = (spec: PluginSpec): Result<System> => reopenFrom([...SHIPPED, lookAhead], spec);
