import {
  type Alert,
  type Auction,
  type Call,
  contractOf,
  duplicateScore,
  formatCall,
  formatContract,
  type Hand,
  hasEnded,
  isVulnerable,
  Pass,
  type Result,
  type Scoring,
  type Seat,
  seatAfter,
  sideOf,
} from "@bidbox/core";
import { failure, OPENING_STANDING, objectionTo, standingAfter } from "@bidbox/core/internal";
import { chooseCall, type Table } from "@bidbox/router";
import { isLeft, map, right } from "fp-ts/lib/Either.js";
import { toUndefined } from "fp-ts/lib/Option.js";
import { type Bidder, isSystem, type Reply, systemOf } from "./bidders.ts";
import type { MatchBoard, TrickSource } from "./board.ts";
import { programsAlert, systemsAlert } from "./disclosure.ts";
import type { TableResult } from "./results.ts";
import { opponentSeats, opponentsSystem, type Seating, tableSeenBy } from "./seating.ts";

/** One player's turn. */
export interface Turn {
  readonly seat: Seat;
  /** The calls before it, with the alerts that this player was told. */
  readonly auction: Auction;
  /** How the player reads the table, if it is a system. */
  readonly table: Table | undefined;
  /** Kept whole, so that only the meanings that are wanted are put into words. */
  readonly reply: Reply;
  /** The call itself, if the bidder names no rule. */
  readonly rule: string;
}

/** The auction at one table. */
export interface Bidding {
  readonly calls: readonly Call[];
  readonly turns: readonly Turn[];
}

/** A player who has the caller's system needs no alert. */
const needsAlerts = (listener: Bidder | undefined, caller: Bidder | undefined): boolean =>
  listener !== undefined && !(isSystem(listener) && systemOf(caller));

const replyAt = (
  seating: Seating,
  hand: Hand,
  { seat, auction, table }: Omit<Turn, "reply" | "rule">,
): Result<Reply> | Promise<Result<Reply>> => {
  const bidder = seating[seat];
  if (table) return chooseCall(table, hand, auction);
  return bidder && !isSystem(bidder)
    ? bidder.ask(hand, auction, opponentsSystem(seating, seat))
    : right({ call: Pass });
};

/** Bids a board. An alert is heard by the caller's opponents, and not by partner. */
export const bidAt = async (
  { board, dealer, vulnerable, deal }: MatchBoard,
  seating: Seating,
  scoring: Scoring | undefined,
): Promise<Result<Bidding>> => {
  const calls: Call[] = [];
  const turns: Turn[] = [];
  const heard: Partial<Record<Seat, readonly Alert[]>> = {};
  for (let standing = OPENING_STANDING; !hasEnded(standing); ) {
    const seat = seatAfter(dealer, calls.length);
    const [bidder, alerts] = [seating[seat], heard[seat]];
    const auction = { dealer, vulnerable, calls: [...calls], ...(scoring && { scoring }), ...(alerts && { alerts }) };
    const table = isSystem(bidder) ? tableSeenBy(bidder, seating, seat) : undefined;
    const reply = await replyAt(seating, deal[seat], { seat, auction, table });
    const where = (): string =>
      `board ${board}, ${seat} to call ${calls.length === 0 ? "first" : `after ${calls.map(formatCall).join(" ")}`}: ${bidder?.name}`;
    if (isLeft(reply)) return failure(reply.left.code, `${where()}: ${reply.left.message}`);
    const { call, rule = formatCall(call), alert: isAlerted } = reply.right;
    const objection = objectionTo(standing, call);
    if (objection !== undefined)
      return failure("illegal-call", `${where()} called ${formatCall(call)}, but ${objection}`);
    const listeners = isAlerted ? opponentSeats(seat).filter((other) => needsAlerts(seating[other], bidder)) : [];
    if (listeners.length > 0) {
      const alert = table ? systemsAlert(table, auction, call) : right(programsAlert(calls.length, reply.right));
      if (isLeft(alert)) return failure(alert.left.code, `${where()}: ${alert.left.message}`);
      for (const listener of listeners) heard[listener] = [...(heard[listener] ?? []), alert.right];
    }
    calls.push(call);
    turns.push({ seat, auction, table, reply: reply.right, rule });
    standing = standingAfter(standing, call);
  }
  return right({ calls, turns });
};

/** Scores an auction double dummy, for North-South. */
export const scoreAt = async (
  board: MatchBoard,
  calls: readonly Call[],
  source: TrickSource,
): Promise<Result<TableResult>> => {
  const auction = calls.map(formatCall);
  const contract = toUndefined(contractOf({ ...board, calls }));
  if (!contract)
    return right({ auction, contract: "Pass", declarer: null, tricks: null, nsScore: 0, nsScoreDoubled: 0 });
  const { declarer, strain, level, risk } = contract;
  const score = (at: typeof risk, tricks: number): number =>
    (sideOf(declarer) === "NS" ? 1 : -1) *
    duplicateScore({ level, strain, risk: at }, tricks, isVulnerable(declarer, board.vulnerable));
  return map((tricks: number) => ({
    auction,
    contract: formatContract(contract),
    declarer,
    tricks,
    nsScore: score(risk, tricks),
    nsScoreDoubled: score(tricks < level + 6 && risk === "" ? "X" : risk, tricks),
  }))(await source(board, declarer, strain));
};
