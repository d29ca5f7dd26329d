export { auctionDealer } from "./aimed-dealer.ts";
export { conventionDealer } from "./by-bidding.ts";
export { boardsFrom, createDealer } from "./dealer.ts";
export { filteredDealer } from "./filtered-dealer.ts";
export { lessonDealer } from "./lesson-dealer.ts";
export type { Predeal } from "./pack.ts";
export { randomDeal } from "./random-deal.ts";
export type {
  BoardOptions,
  ConventionOptions,
  Dealer,
  DealFilters,
  DealRequest,
  DealtBoard,
  LessonOptions,
  TopicOptions,
} from "./request.ts";
export { decodeScenarios, type Scenario } from "./scenario.ts";
export { scenarioDealer } from "./scenario-dealer.ts";
export { type RunOptions, type RunReport, runScript, runScriptWithTricks } from "./script/run.ts";
export { scriptDealer } from "./script-dealer.ts";
export { lessonTopics, type Topic } from "./topics.ts";
