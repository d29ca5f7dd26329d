import type { Auction, Call, Hand, Result } from "@bidbox/core";
import type { System, Usual } from "@bidbox/router";

/** A call, with as much as the bidder says of it. A `Decision` is one. */
export interface Reply {
  readonly call: Call;
  /** It groups calls in reports, and no other player is told it. */
  readonly rule?: string | undefined;
  /** If true, the opponents are told the `meaning` and the `usual` hand. */
  readonly alert?: boolean | undefined;
  readonly meaning?: string | undefined;
  readonly usual?: Usual | undefined;
}

/** A bidder that is asked for its calls, such as another program. */
export interface ExternalBidder {
  readonly name: string;
  /** The system by which opponents read its calls. Without one, they read them by their own and by its alerts. */
  readonly system?: System | undefined;
  /** The auction carries the opponents' alerts, and never partner's. `opponents` is their system, if both play one. */
  readonly ask: (hand: Hand, auction: Auction, opponents: System | undefined) => Promise<Result<Reply>>;
}

/** One player, or a side whose two players bid alike. */
export type Bidder = System | ExternalBidder;

/** Two partners who may bid differently. A system takes its partner to play that same system. */
export type Pair = readonly [Bidder, Bidder];

export const isPair = (side: Bidder | Pair | undefined): side is Pair => Array.isArray(side);

export const isSystem = (side: Bidder | Pair | undefined): side is System => side !== undefined && "plugins" in side;

/** The system by which a player's calls are read, if it is known. */
export const systemOf = (bidder: Bidder | undefined): System | undefined =>
  isSystem(bidder) ? bidder : bidder?.system;

export const looksAhead = (bidder: Bidder): boolean =>
  isSystem(bidder) && bidder.plugins.some((plugin) => plugin.looksAhead);

/** A system without any plugin that looks ahead. */
export const rulesAlone = (system: System): System =>
  looksAhead(system) ? { ...system, plugins: system.plugins.filter((plugin) => !plugin.looksAhead) } : system;
