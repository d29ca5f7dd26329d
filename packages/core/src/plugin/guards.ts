import type { Convention, Plugin } from "./convention.ts";

/** Whether a plugin comes with a hand generator. */
export const hasConstraints = (plugin: Plugin): plugin is Convention => "constraints" in plugin;

/** Whether a plugin's `propose` was built from its rules, and so can give no priority that they do not. */
export const followsItsRules = ({ propose, read }: Plugin): boolean => "follows" in propose && propose.follows === read;
