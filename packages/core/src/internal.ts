// Shared among bidbox's own packages. Nothing here is public API, and any of it may change.
export * from "./bridge/shape.ts";
export { failure, quote, unknownName } from "./error.ts";
export * from "./lazy.ts";
export * from "./sets/census.ts";
export { exclude, type Outline, outline } from "./sets/constraint.ts";
export * from "./sets/draft.ts";
export * from "./sets/hand-set.ts";
export * from "./sets/summary.ts";
export * from "./valuation/expectation.ts";
export * from "./valuation/outlook.ts";
export * from "./valuation/terms.ts";
