export { type Card, type CardEntry, cardOf, type RuleReference } from "./card.ts";
export { formatCardHtml } from "./card-html.tsx";
export type { CardNotes, CardRow } from "./card-notes.ts";
export { formatCard } from "./card-text.ts";
export { reviewBoard, summariseBoard } from "./checked.ts";
export type { Cost, Pricer } from "./cost.ts";
export {
  type AuctionExplanation,
  type CallExplanation,
  explainAuction,
  explainChoices,
  explainNext,
} from "./explain.ts";
export { formatCardBboalert } from "./export/bboalert.ts";
export { formatCardBml } from "./export/bml.ts";
export { type Grade, gradeCall } from "./grade.ts";
export { formatHandout } from "./handout.tsx";
export type { LessonBoard } from "./handout-board.ts";
export type { ReviewedCall, ReviewOptions } from "./review.ts";
export { type BoardSummary, type ReviewSummary, summariseReview, type Topic } from "./summary.ts";
