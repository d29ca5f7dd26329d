export { bridgeFacts } from "./facts.ts";

export * from "./table.ts";
