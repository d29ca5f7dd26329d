import { type Call, formatDeal, imps, type Plugin, type Result, type Situation, seatAfter, sideOf } from "@bidbox/core";
import { locator, type System } from "@bidbox/router";
import { takingPart } from "@bidbox/router/internal";
import { isLeft, right } from "fp-ts/lib/Either.js";
import { isSome } from "fp-ts/lib/Option.js";
import { isPair, isSystem, looksAhead } from "./bidders.ts";
import type { MatchBoard } from "./board.ts";
import { type Match } from "./options.ts";
import { type BoardResult, conditionsOf } from "./results.ts";
import { firstSeatsOn, seated } from "./seating.ts";
import { type Bidding, bidAt, scoreAt } from "./table.ts";
import { tabledTricks } from "./tricks.ts";

const unshared = (a: System, b: System): readonly Plugin[] => {
  const [ours, theirs] = [takingPart(a.plugins), takingPart(b.plugins)];
  return [...ours.filter((plugin) => !theirs.includes(plugin)), ...theirs.filter((plugin) => !ours.includes(plugin))];
};

const isSilent = (plugin: Plugin, situation: Situation): boolean => {
  try {
    return plugin.read?.(situation).length === 0;
  } catch {
    // Bidding the second table will name the plugin and its fault.
    return false;
  }
};

/**
 * If no plugin that only one system has offers a rule at any turn of the first auction, the two systems read and bid
 * it alike, so the second table need not be bid. That is most boards when one convention is swapped. A plugin that
 * looks ahead also hears the rules of auctions that were never bid, so then any difference may tell.
 */
const mustRepeat = ({ a, b, uncontested, scoring }: Match, board: MatchBoard, calls: readonly Call[]): boolean => {
  if (!isSystem(a) || !isSystem(b)) return false;
  const plugins = unshared(a, b);
  if (plugins.length > 0 && (looksAhead(a) || looksAhead(b))) return false;
  const locate = locator(uncontested ? a : { NS: a, EW: b }, { ...board, scoring });
  return calls.every((_, turn) => {
    const situation = locate(calls.slice(0, turn));
    return isSome(situation) && plugins.every((plugin) => isSilent(plugin, situation.value));
  });
};

const partingOf = (
  board: MatchBoard,
  first: Bidding,
  second: Bidding,
): Pick<BoardResult, "parting" | "partingWords"> => {
  const turn = first.calls.findIndex((call, index) => call !== second.calls[index]);
  const [ours, theirs] = sideOf(seatAfter(board.dealer, turn)) === "NS" ? [first, second] : [second, first];
  const [a, b] = [ours.turns[turn], theirs.turns[turn]];
  if (a === undefined || b === undefined) return { parting: null };
  const [forA, forB] = [a.reply.meaning, b.reply.meaning];
  return { parting: { a: a.rule, b: b.rule }, partingWords: { ...(forA && { a: forA }), ...(forB && { b: forB }) } };
};

/** Plays one board at both tables, and scores it double dummy. */
export const playBoard = async (match: Match, board: MatchBoard, index: number): Promise<Result<BoardResult>> => {
  const { a, b, uncontested, scoring, tricks = tabledTricks() } = match;
  const firstSeats = firstSeatsOn(index);
  const first = await bidAt(board, seated(a, uncontested ? undefined : b, firstSeats), scoring);
  if (isLeft(first)) return first;
  const second = mustRepeat(match, board, first.right.calls)
    ? first
    : await bidAt(board, seated(b, uncontested ? undefined : a, firstSeats), scoring);
  if (isLeft(second)) return second;
  const open = await scoreAt(board, first.right.calls, tricks);
  if (isLeft(open)) return open;
  const closed = await scoreAt(board, second.right.calls, tricks);
  if (isLeft(closed)) return closed;
  return right({
    index,
    board: board.board,
    dealer: board.dealer,
    vulnerable: board.vulnerable,
    deal: formatDeal(board.deal),
    tables: [open.right, closed.right],
    imps: imps(open.right.nsScore - closed.right.nsScore),
    impsDoubled: imps(open.right.nsScoreDoubled - closed.right.nsScoreDoubled),
    ...partingOf(board, first.right, second.right),
    ...([a, b].some(isPair) && { firstSeats }),
    ...conditionsOf(scoring),
  });
};
