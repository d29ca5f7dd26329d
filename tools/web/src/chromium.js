export * from "./browser.js";
export { axeFindings as seriousFindings } from "./browser.js";
