// Shared among bidbox's own packages. Nothing here is public API, and any of it may change.
export { optionsFor } from "./arguments.ts";
export { auctionsIn, isAuctionPattern } from "./auction-pattern.ts";
export { findConvention, plays, userOf } from "./convention-name.ts";
export { DEFAULT_BUDGET, inTurn } from "./dealer.ts";
export { holderOf } from "./filtered-dealer.ts";
export { handsAt } from "./hands-at.ts";
export { bidLessonBoard } from "./lesson-boards.ts";
export { titleTags } from "./script/printing.ts";
export { countsTricks } from "./script/tricks.ts";
export { findTopic, topicTurn } from "./topics.ts";
