// Shared among bidbox's own packages. Nothing here is public API, and any of it may change.

export { badTable, PluginShape, SystemShape } from "./arguments.ts";
export { composeAround, PLAIN_BOARD } from "./compose.ts";
export { pluginFailure } from "./plugin-faults.ts";
export { rulesAfter, type StandingRule } from "./standing-rules.ts";
export { assemble, onlyPicks, rivalryOf, takingPart } from "./system.ts";
export { systemAt, tableInWords } from "./table.ts";
