export { type Card, type CardEntry, cardOf, formatCard, type RuleReference } from "./card.ts";
export {
  type AuctionExplanation,
  type CallExplanation,
  explainAuction,
  explainChoices,
  explainNext,
} from "./explain.ts";
export { type Grade, gradeCall } from "./grade.ts";
export { formatHandout, type LessonBoard } from "./handout.ts";
export { type ReviewedCall, reviewBoard } from "./review.ts";
