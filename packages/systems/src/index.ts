export { buildSystem, preset, presetNames, type SystemSpec } from "./build.ts";
export { catalogue } from "./catalogue.ts";
export { decodeSystem } from "./file.ts";
