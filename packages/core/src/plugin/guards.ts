import type { Convention, Plugin } from "./convention.ts";

/** Whether a plugin comes with a hand generator. */
export const hasConstraints = (plugin: Plugin): plugin is Convention => "constraints" in plugin;
