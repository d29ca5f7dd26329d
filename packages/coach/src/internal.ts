// Shared among bidbox's own packages. Nothing here is public API, and any of it may change.
export { notesOf, titleOf } from "./card.ts";
export { marksOf } from "./explain.ts";
export { gainsInWords } from "./gain-words.ts";
export { type LeadCost, type Outcome, type Outcomes, outcomesOf } from "./outcomes.ts";
