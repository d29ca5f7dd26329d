// Shared among bidbox's own packages. Nothing here is public API, and any of it may change.

export * from "./argument.ts";
export * from "./bridge/arguments.ts";
export { OPENING_STANDING, objectionTo, standingAfter } from "./bridge/auction.ts";
export { allPass } from "./bridge/auction-text.ts";
export { checkDeal, parseHands, parsePartialDeal, wholeDeal } from "./bridge/deal.ts";
export { holdingLosers, RANKS } from "./bridge/holding.ts";
export * from "./bridge/shape.ts";
export { bySuit, maskOf } from "./bridge/suit.ts";
export { failure, quote, unknownName } from "./error.ts";
export { deepFreeze } from "./frozen.ts";
export * from "./lazy.ts";
export { type Bindings, UNBOUND } from "./phrases/bindings.ts";
export * from "./phrases/clause.ts";
export * from "./phrases/completion.ts";
export { asNatural, TOLD } from "./phrases/natural.ts";
export * from "./phrases/phrase.ts";
export * from "./phrases/sketch.ts";
export * from "./phrases/spelling.ts";
export { supported, ZONES } from "./phrases/zones.ts";
export { followsItsRules, hasConstraints } from "./plugin/guards.ts";
export { changeOptions } from "./plugin/options.ts";
export { atOnce } from "./plugin/promises.ts";
export { approximate } from "./sets/approximate.ts";
export * from "./sets/census.ts";
export {
  Approximation,
  type Clause,
  clauseOf,
  Form,
  isAnyHand,
  isConstraint,
  isNoHand,
  raiseUnitOf,
  type Unit,
} from "./sets/clause.ts";
export * from "./sets/draft.ts";
export * from "./sets/hand-set.ts";
export { formatLength, formatRange } from "./sets/measures.ts";
export { eased, meetsWithin, mostly, SHADE, stretched } from "./sets/stretch.ts";
export * from "./sets/summary.ts";
export * from "./sets/sweep.ts";
export * from "./sets/usual.ts";
export * from "./tables/call-pattern.ts";
export { atOf } from "./tables/compiled-row.ts";
export * from "./tables/lead-ups.ts";
export * from "./tables/matching.ts";
export * from "./tables/tree.ts";
export * from "./tables/written.ts";
export * as corrections from "./valuation/corrections.ts";
export * from "./valuation/expectation.ts";
export * from "./valuation/outlook.ts";
export { handsFitting } from "./valuation/rarity.ts";
export * from "./valuation/terms.ts";
