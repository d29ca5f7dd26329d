export { type BbsaReading, readBbsa, type UnplayedSwitch } from "./bbsa/read.ts";
export { type BbsaWriting, writeBbsa } from "./bbsa/write.ts";
export {
  type BidDealReply,
  type BidderOptions,
  type BidReply,
  type Conditions,
  createBidder,
  type ExplainReply,
  type SystemChoice,
  type TextBidder,
} from "./bidder.ts";
export { preset } from "./build.ts";
export { buildSystem } from "./build-whole.ts";
export { catalogue } from "./catalogue.ts";
export { decodeSystem } from "./file.ts";
export { type Clash, notrumpClashes } from "./ladder/clashes.ts";
export type { NotesSource, NotesText } from "./notes-form.ts";
export { presetNames } from "./presets.ts";
export type { SystemSpec } from "./spec.ts";
