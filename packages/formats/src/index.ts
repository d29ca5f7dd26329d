export type { Board, ExplainedAuction, ExplainedCall } from "./board.ts";
export { formatJsonl } from "./jsonl-writer.ts";
export { type BoardResult, type FileError, type ReadBoard, readPbn } from "./pbn-reader.ts";
export { formatPbn, PBN_HEADER } from "./pbn-writer.ts";
export { type BidRequest, decodeRequest } from "./request.ts";
export { parseScript } from "./script/parse.ts";
export type { Action, Axis, Expression, Measure, Operator, Script } from "./script/syntax.ts";
export { parseSolvedLine } from "./solved.ts";
export { formatText } from "./text-writer.ts";
