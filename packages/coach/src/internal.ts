// Shared among bidbox's own packages. Nothing here is public API, and any of it may change.

export { alertsOf } from "./alerts/record.ts";
export { notesOf, titleOf } from "./card.ts";
export { exceptionFor } from "./exception.ts";
export { marksOf } from "./explain.ts";
export { gainsInWords } from "./gain-words.ts";
export { headingOf } from "./heading.ts";
export { type LeadCost, type Outcome, type Outcomes, outcomeAfter, outcomesOf } from "./outcomes.ts";
