// Shared among bidbox's own packages. Nothing here is public API, and any of it may change.

export { isSystem, looksAhead, rulesAlone } from "./bidders.ts";
export { inColumns } from "./columns.ts";
export { type Fault, faultsIn } from "./invariants.ts";
export { inLanes } from "./lanes.ts";
export { solvedBoard } from "./library.ts";
export { mergedOpenings } from "./merged-openings.ts";
export { pack, type SolvedDeal } from "./packing.ts";
export { decodePart, type MatchPart, mergeParts, partOf, shardIndexes } from "./parts.ts";
export { conditionsOf } from "./results.ts";
export { embeddedTricks } from "./tricks.ts";
