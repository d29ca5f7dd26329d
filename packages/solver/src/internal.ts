// Shared among bidbox's own packages. Nothing here is public API, and any of it may change.
export { take, turnOver } from "./cards-left.ts";
export { setUp } from "./engine.ts";
export { forgetResults } from "./known-results.ts";
export {
  listFollows,
  listLeads,
  moves,
  powerOf,
  WEIGHT_COUNT,
  watchOffers,
  weights,
  ZERO_WEIGHT,
} from "./ordering.ts";
export { effort, played, takes, takesAfter } from "./search.ts";
