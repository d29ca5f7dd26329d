// Shared among bidbox's own packages. Nothing here is public API, and any of it may change.

export { AlertList, decodeAlerts } from "./alerts.ts";
export { NOTES_LIMITS } from "./bml/limits.ts";
export { contractOn, parseOutcome } from "./contract.ts";
export { formatForMachine } from "./dealing-machine.ts";
export { LONGEST_LINE } from "./draft-board.ts";
export { lostIn } from "./losses.ts";
export { playOn, playTag } from "./play.ts";
export { parseScoring } from "./request.ts";
export { LONGEST_SCRIPT } from "./script/parse.ts";
export { type Action, type Axis, type Expression, type Measure, type Operator, termsOf } from "./script/syntax.ts";
export { auctionConflict } from "./seating.ts";
export { parText, solutionText, withSolution } from "./solution.ts";
export { parseSolvedLine } from "./solved.ts";
export { askedFor, asUnderstood, readingOf } from "./typed-auction.ts";
