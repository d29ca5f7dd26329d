export { type CheckOptions, checkPlugin } from "./check.ts";
export type { Finding, PluginReport, Property } from "./finding.ts";
