export { CHROMIUM, canRunChromium, canRunFirefox, FIREFOX } from "./browsers.ts";
export { cases, isThorough } from "./effort.ts";
export { bridgeFacts, pluginFacts } from "./facts.ts";
export { startServer } from "./server.ts";
export * from "./table.ts";
