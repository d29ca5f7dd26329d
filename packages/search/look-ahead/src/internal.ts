// Shared among bidbox's own packages. Nothing here is public API, and any of it may change.
export { outcomesOf } from "./outcomes.ts";
export { Branch } from "./roll-out.ts";
export { gainOver, scorerFor } from "./scores.ts";
export { search } from "./search.ts";
export { Tally, Trial } from "./trial.ts";
