export * from "./authoring/asking.ts";
export * from "./authoring/auction-queries.ts";
export * from "./authoring/targets.ts";
export * from "./authoring/their-calls.ts";
export type { Alert } from "./bridge/alert.ts";
export {
  type Auction,
  type Contract,
  checkAuction,
  contractOf,
  formatContract,
  hasEnded,
  isLegal,
  type Risk,
  type Scoring,
  type Standing,
  seatToCall,
  standingOf,
} from "./bridge/auction.ts";
export { parseAuction, parseCall, parseCalls, type TypedAuction } from "./bridge/auction-text.ts";
export * from "./bridge/call.ts";
export { type Deal, parseDeal } from "./bridge/deal.ts";
export { formatDeal } from "./bridge/deal-text.ts";
export * from "./bridge/hand.ts";
export { formatHand, parseHand } from "./bridge/hand-text.ts";
export {
  Ace,
  countCards,
  formatHolding,
  type Holding,
  holdingHcp,
  isStopper,
  Jack,
  King,
  Queen,
  Ten,
  topCards,
} from "./bridge/holding.ts";
export { type Par, type ParContract, parOf } from "./bridge/par.ts";
export * from "./bridge/scoring.ts";
export * from "./bridge/seat.ts";
export type { Shape } from "./bridge/shape.ts";
export {
  type BySuit,
  Clubs,
  Diamonds,
  Hearts,
  isMajor,
  isMinor,
  MAJORS,
  MINORS,
  Notrump,
  Spades,
  STRAINS,
  type Strain,
  SUITS,
  SUITS_DOWN,
  type Suit,
  sibling,
  strainName,
  strainSymbol,
  suitsExcept,
} from "./bridge/suit.ts";
export type { BidboxError, ErrorCode, Result } from "./error.ts";
export type { At, Suits } from "./phrases/bindings.ts";
export * from "./plugin/convention.ts";
export * from "./plugin/features.ts";
export { type OptionsOf, option, type Setting, type Settings, setting } from "./plugin/options.ts";
export {
  type Ask,
  type Force,
  type Kind,
  type NotrumpBase,
  type OpeningPromise,
  Priority,
  provided,
  type Rule,
  rule,
  type Terms,
  type Tier,
} from "./plugin/rule.ts";
export type { Candidate, Candidates, RulesCursor } from "./plugin/rules-cursor.ts";
export * from "./plugin/situation.ts";
export type { Constraint } from "./sets/clause.ts";
export { and, anyHand, cardTest, noHand, not, or } from "./sets/constraint.ts";
export { contains, type HandSet } from "./sets/hand-set.ts";
export * from "./sets/honours.ts";
export {
  asLongAs,
  balanced,
  dummyPoints,
  flat,
  hcp,
  length,
  longerThan,
  longest,
  points,
  type Range,
  ruleOf,
  semiBalanced,
  shaped,
  support,
  unbalanced,
} from "./sets/measures.ts";
export { exceptionally } from "./sets/stretch.ts";
export type { Summary } from "./sets/summary.ts";
export * from "./tables/after-opening.ts";
export * from "./tables/conditions.ts";
export { asking, callThat, type Hook, naturalNotrump, trumpsAgreed, turnWhen } from "./tables/hooks.ts";
export type { Notes, NotesSection, WrittenTable } from "./tables/notes.ts";
export { notrumpSteps } from "./tables/notrump-steps.ts";
export * from "./tables/opening-hooks.ts";
export { inSteps, type Steps } from "./tables/steps.ts";
export { type Hole, table, type Value } from "./tables/template.ts";
export { replacing } from "./tables/variants.ts";
export type { Expectation } from "./valuation/expectation.ts";
export type { Fit } from "./valuation/fit.ts";
export type { Outlook } from "./valuation/outlook.ts";
export { pointsForTricks } from "./valuation/value.ts";
