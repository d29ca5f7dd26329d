import { type Auction, type Deal, formatHand, Pass } from "@bidbox/core";
import type { BidAuction, ReadCall, Usual } from "@bidbox/router";
import { bitsIn, missOf } from "./information.ts";
import { isJoined } from "./joined.ts";
import type { Turn } from "./table.ts";

/** One call other than a pass, with its usual hand set against the hand that made it. */
export interface MeasuredCall {
  readonly turn: number;
  readonly hand: string;
  /** The rule that chose the call answers for its truth, and the one that owns it for how much it tells. */
  readonly chooser: string;
  readonly owner: string;
  readonly bits: number;
  readonly hcpOff: number;
  readonly cardsOff: number;
  readonly joined: boolean;
  /** Kept only for an external bidder, which cannot be asked again. */
  readonly meaning?: string;
}

/** What one board's calls add to the measure of a system's meanings. */
export interface BoardMeanings {
  readonly auction: Auction;
  readonly calls: readonly MeasuredCall[];
}

export const measureMeanings = (
  { dealer, vulnerable, scoring, calls, decisions }: BidAuction,
  read: readonly ReadCall[],
  deal: Deal,
): BoardMeanings => ({
  auction: { dealer, vulnerable, calls, ...(scoring && { scoring }) },
  calls: read.flatMap(({ call, seat, rule, usual, meaning }, turn) =>
    call === Pass
      ? []
      : {
          turn,
          hand: formatHand(deal[seat]),
          chooser: decisions[turn]?.rule ?? rule,
          owner: rule,
          bits: bitsIn(usual),
          ...missOf(deal[seat], usual),
          joined: isJoined(meaning),
        },
  ),
});

const SUIT_SIGNS = { S: "♠", H: "♥", D: "♦", C: "♣" };

const rangesOf = ({ hcp, lengths }: Usual): string =>
  [
    `${hcp.join("–")} HCP`,
    ...Object.entries(SUIT_SIGNS).flatMap(([letter, sign]) => {
      const [least, most] = lengths[letter as keyof typeof SUIT_SIGNS] ?? [0, 13];
      return least === 0 && most === 13 ? [] : `${least}–${most} ${sign}`;
    }),
  ].join(", ");

/** An external bidder's calls, but for those that it does not describe. */
export const measureReplies = (auction: Auction, turns: readonly Turn[], deal: Deal): BoardMeanings => ({
  auction,
  calls: turns.flatMap(({ seat, rule, reply: { call, usual, meaning } }, turn) =>
    call === Pass || !usual
      ? []
      : {
          turn,
          hand: formatHand(deal[seat]),
          chooser: rule,
          owner: rule,
          bits: bitsIn(usual),
          ...missOf(deal[seat], usual),
          joined: isJoined(meaning ?? ""),
          meaning: [meaning, rangesOf(usual)].filter(Boolean).join("; "),
        },
  ),
});
