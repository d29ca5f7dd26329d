import { contractOf, formatCall, formatContract, formatDeal } from "@bidbox/core";
import { toUndefined } from "fp-ts/lib/Option.js";
import type { Board, ExplainedAuction } from "./board.ts";

const VERSION = 1;

const auctionFields = (auction: ExplainedAuction): object => {
  const contract = toUndefined(contractOf(auction));
  return {
    auction: auction.calls.map(formatCall),
    contract: contract ? formatContract(contract) : "Pass",
    declarer: contract?.declarer ?? null,
    explanations: auction.decisions.map(({ rule, alert, meaning }) => ({ rule, alert, meaning })),
  };
};

/** One board as a line of JSON, with its auction if it has been bid. */
export const formatJsonl = ({ board, dealer, vulnerable, deal }: Board, auction?: ExplainedAuction): string =>
  `${JSON.stringify({ version: VERSION, board, dealer, vulnerable, deal: formatDeal(deal), ...(auction && auctionFields(auction)) })}\n`;
