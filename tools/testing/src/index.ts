export { bridgeFacts } from "./facts.ts";
export { brokenInvariants } from "./invariants.ts";
export * from "./table.ts";
