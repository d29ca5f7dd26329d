export { type BidAuction, bidDeal, chooseCall, extractFeatures, type ReadCall, readAuction } from "./bidding.ts";
export { createSystem, locator } from "./compose.ts";
export type { Decision, PublicCall, TraceEntry } from "./decision.ts";
export type { System } from "./system.ts";
export type { Table } from "./table.ts";
