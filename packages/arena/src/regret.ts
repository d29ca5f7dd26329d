import {
  type Auction,
  formatCall,
  formatDeal,
  formatHand,
  type Plugin,
  type Result,
  type Scoring,
  type Seat,
  seatToCall,
  sideOf,
  utility,
  type Vulnerability,
} from "@bidbox/core";
import { argument, badScoring, optional, Whole } from "@bidbox/core/internal";
import { type LookAhead, convention as lookAhead } from "@bidbox/look-ahead";
import { search } from "@bidbox/look-ahead/internal";
import { type BidAuction, bidDeal, cursorAt, finishAuction, type System } from "@bidbox/router";
import { assemble } from "@bidbox/router/internal";
import { rulesCursorFor } from "@bidbox/sampler/internal";
import { flatMap, isLeft, map, right, traverseArrayWithIndex } from "fp-ts/lib/Either.js";
import { none } from "fp-ts/lib/Option.js";
import { badBoard, badSystem } from "./arguments.ts";
import { rulesAlone } from "./bidders.ts";
import type { MatchBoard } from "./board.ts";
import { tabledScore } from "./tricks.ts";

/** A decision at which the look-ahead would leave the rules. Gains are in IMPs, or in matchpoint percentage points. */
export interface Regret {
  readonly board: number | string;
  readonly deal: string;
  readonly dealer: Seat;
  readonly vulnerable: Vulnerability;
  readonly hand: string;
  readonly auction: readonly string[];
  /** The rules' call, and the rule that chose it. */
  readonly call: string;
  readonly rule: string;
  readonly better: string;
  /** What the better call is expected to gain, on deals that fit the auction. */
  readonly gain: number;
  readonly standardError: number;
  /** What it gains on the real deal, double dummy, when the rules bid on. Null without a solved trick table. */
  readonly actual: number | null;
}

/** What one board of self-play adds to a report on regret. */
export interface BoardRegret {
  readonly scoring: Scoring;
  /** The rule behind each call. */
  readonly rules: readonly string[];
  readonly regrets: readonly Regret[];
}

/** A board won in place of halved, in percentage points. */
const MATCHPOINTS_A_BOARD = 50;

/** It never calls, but the router keeps more positions at hand for a system that looks ahead. */
const ONLOOKER: Plugin = { id: lookAhead.id, looksAhead: true, propose: () => none };

/** The router's cache belongs to a system, so each is stripped only once. */
const stripped = new WeakMap<System, System>();

const rulesOf = (system: System): System => {
  const rules =
    stripped.get(system) ?? assemble(system.name, [...rulesAlone(system).plugins, ONLOOKER], system.cacheSize);
  stripped.set(system, rules);
  return rules;
};

const isLookAhead = (plugin: Plugin): plugin is LookAhead => plugin.id === lookAhead.id && "options" in plugin;

const badSeed = argument("seed", optional(Whole));

/**
 * Has the rules bid a board, and looks for a better call at each turn. A system's own look-ahead lends only its options,
 * and `seed` overrides its seed. Each turn is judged alone, so one missed slam can count at several.
 */
export const regretOn = (
  system: System,
  board: MatchBoard,
  scoring: Scoring = "IMP",
  seed?: number,
): Result<BoardRegret> => {
  const refused = badSystem(system) ?? badBoard(board) ?? badScoring(scoring) ?? badSeed(seed);
  if (refused) return refused;
  const rules = rulesOf(system);
  const { samples, margin, seed: usualSeed } = (system.plugins.find(isLookAhead) ?? lookAhead).options;
  const { dealer, vulnerable, deal } = board;
  const unit = scoring === "MP" ? MATCHPOINTS_A_BOARD : 1;

  const actualGain = (played: Auction, changed: Auction, seat: Seat): Result<number | null> => {
    const { tricks } = board;
    if (!tricks) return right(null);
    return map((ended: Auction) => {
      const difference = tabledScore(tricks, ended) - tabledScore(tricks, played);
      return unit * utility(scoring, sideOf(seat) === "NS" ? difference : 0 - difference);
    })(flatMap(cursorAt(rules, changed), (cursor) => finishAuction(cursor, deal)));
  };

  const regretAt = (played: BidAuction, turn: number, made: BidAuction["decisions"][number]): Result<Regret[]> => {
    const before = { dealer, vulnerable, scoring, calls: played.calls.slice(0, turn) };
    const seat = seatToCall(before);
    const cursor = rulesCursorFor(rules, deal[seat], before);
    if (isLeft(cursor)) return cursor;
    const finding = search(cursor.right, deal[seat], samples, margin, seed ?? usualSeed);
    if (finding.kind !== "better") return right([]);
    const { best } = finding;
    return map((actual: number | null) => [
      {
        board: board.board,
        deal: formatDeal(deal),
        dealer,
        vulnerable,
        hand: formatHand(deal[seat]),
        auction: before.calls.map(formatCall),
        call: formatCall(made.call),
        rule: made.rule,
        better: formatCall(best.call),
        gain: unit * best.gain,
        standardError: unit * best.standardError,
        actual,
      },
    ])(actualGain(played, { ...before, calls: [...before.calls, best.call] }, seat));
  };

  return flatMap(bidDeal(rules, { dealer, vulnerable, scoring, deal }), (played) =>
    map((found: readonly Regret[][]) => ({
      scoring,
      rules: played.decisions.map(({ rule }) => rule),
      regrets: found.flat(),
    }))(
      traverseArrayWithIndex((turn, made: BidAuction["decisions"][number]) => regretAt(played, turn, made))(
        played.decisions,
      ),
    ),
  );
};
