import type { Operation } from "../operation.ts";
import type { Replies } from "../replies.ts";
import { auction, bid, prices } from "./bidding.ts";
import { deal } from "./dealing.ts";
import { card, explain } from "./explaining.ts";
import { review } from "./reviewing.ts";
import { lead, simulate, solve } from "./solving.ts";

export const OPERATIONS: { readonly [Name in keyof Replies]: Operation<Replies[Name]> } = {
  bid,
  auction,
  explain,
  prices,
  deal,
  solve,
  lead,
  simulate,
  review,
  card,
};

export const OPERATION_NAMES = Object.keys(OPERATIONS) as readonly (keyof Replies)[];
