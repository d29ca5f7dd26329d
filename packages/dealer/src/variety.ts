import {
  bid,
  contractOf,
  isGame,
  Notrump,
  Pass,
  type Result,
  type Scoring,
  type Standing,
  seatAfter,
  standingOf,
} from "@bidbox/core";
import { type BidAuction, bidDeal, type Table } from "@bidbox/router";
import { systemAt } from "@bidbox/router/internal";
import { isLeft, right } from "fp-ts/lib/Either.js";
import { isNone } from "fp-ts/lib/Option.js";
import { DEFAULT_BUDGET } from "./dealer.ts";
import { Dice, retrySeed } from "./random.ts";
import type { Dealer, DealtBoard } from "./request.ts";

/** Boards are varied within runs of this many, so that any board costs at most one run. */
const RUN = 12;
/** The deals compared for each board, or twice as many if none ends well. More would fill a lesson with oddities. */
const CANDIDATES = 6;
/** The attempts that a board may spend on one candidate, on all of them, and while it has no good one. */
const EFFORT = { each: 2000, usual: 4000, most: 16_000 };
/** One board in this many takes the first kind of lead-up, which is the main line. */
const MAIN_LINE = 3;
/** What counts against a board, beside 1 for each thing that it repeats. */
const FLAW = { laterBid: 2, badEnd: 100, oddHand: 100 };

/** The ways of dealing one topic. */
export interface Spread {
  /** For each kind of lead-up, a dealer for each of its auctions. Some may never succeed. */
  readonly kindsAt: (index: number) => readonly (readonly Dealer[])[];
  /** For a board that none of the kinds gives quickly. */
  readonly uniform: Dealer;
  /** The turn at which the topic comes up. */
  readonly turnOf: (auction: BidAuction) => number | undefined;
  /** Whether to avoid hands that make the call with unusual strength, as a weak hand may bid Stayman. */
  readonly prefersUsual: boolean;
  readonly endsWell: ((end: Standing) => boolean) | undefined;
}

const outcomeOf = (auction: BidAuction, turn: number): string => {
  const contract = contractOf(auction);
  if (isNone(contract)) return "passed out";
  const { level, strain } = contract.value;
  const call = bid(level, strain);
  const height = level >= 6 ? "slam" : isGame(call) ? "game" : "part-score";
  return `${(auction.calls.lastIndexOf(call) - turn) % 2 === 0 ? "our" : "their"} ${strain === Notrump ? "notrump" : "suit"} ${height}`;
};

/** What a board teaches: its lead-up, the topic's call, the reply, what follows that, and the outcome. */
const facetsOf = (auction: BidAuction, turn: number): readonly string[] => {
  const { calls, decisions } = auction;
  const [first, reply, next] = [0, 2, 4].map((later) => decisions[turn + later]);
  const outcome = outcomeOf(auction, turn);
  return [
    `after ${calls
      .slice(0, turn)
      .filter((call) => call !== Pass)
      .join()}`,
    `call ${first?.rule} ${first?.call}`,
    `reply ${reply?.rule} ${reply?.call}`,
    `sequence ${first?.rule} ${reply?.rule} ${next?.rule}`,
    `outcome ${outcome}`,
    `story ${reply?.rule} ${outcome}`,
  ];
};

interface Candidate {
  readonly board: DealtBoard;
  readonly facets: readonly string[];
  /** How far the auction strays from the topic. */
  readonly flaws: number;
}

const faultsOf = ({ facets, flaws }: Candidate, earlier: readonly Candidate[]): number =>
  earlier.reduce((sum, other) => sum + other.facets.filter((facet) => facets.includes(facet)).length, flaws);

/** Deals a few candidates for each board, from different lead-ups, and keeps the least like the boards before. */
export const varied = (
  table: Table,
  { kindsAt, uniform, turnOf, prefersUsual, endsWell }: Spread,
  scoring: Scoring | undefined,
): Dealer => {
  // A system that looks ahead is too slow to bid spare boards, so its lead-ups only take turns.
  const isSlow = (["N", "E"] as const).some((seat) => systemAt(table, seat).plugins.some((each) => each.looksAhead));
  const described = (board: DealtBoard): Result<Candidate> => {
    if (isSlow) return right({ board, facets: [], flaws: 0 });
    const auction = bidDeal(table, { ...board, scoring });
    if (isLeft(auction)) return auction;
    const { calls, decisions } = auction.right;
    const turn = turnOf(auction.right) ?? 0;
    const laterBids = calls.slice(turn).filter((call, later) => later % 2 === 1 && call !== Pass).length;
    const { hcp } = board.deal[seatAfter(board.dealer, turn)];
    const [least, most] = (prefersUsual && decisions[turn]?.usual.hcp) || [hcp, hcp];
    const flaws =
      FLAW.laterBid * laterBids +
      (hcp < least || hcp > most ? FLAW.oddHand : 0) +
      (endsWell?.(standingOf(calls)) === false ? FLAW.badEnd : 0);
    return right({ board, facets: facetsOf(auction.right, turn), flaws });
  };

  const pickAfter = (earlier: readonly Candidate[], seed: number, index: number, budget: number): Result<Candidate> => {
    const kinds = kindsAt(index);
    const dice = new Dice(seed, index);
    const start = dice.below(kinds.length);
    const dealers = kinds.map((kind) => kind[dice.below(kind.length)]);
    // Preparing a lead-up costs more than dealing from it, so a board keeps to two unless they fail.
    let hasFailed = false;
    let best: Candidate | undefined;
    let spent = 0;
    for (let tried = 0; tried < 2 * CANDIDATES; tried++) {
      const isGood = best !== undefined && best.flaws < FLAW.badEnd;
      if (isGood && tried >= CANDIDATES) break;
      hasFailed ||= !isGood && tried >= CANDIDATES / 2;
      const allowance = Math.min(isGood ? EFFORT.usual : EFFORT.most, Math.floor(budget / 2));
      const effort = Math.min(EFFORT.each, allowance - spent);
      if (effort <= 0) break;
      const isMainLine: boolean = index % MAIN_LINE === 0 && !hasFailed;
      const dealer: Dealer =
        dealers[isMainLine ? 0 : (start + (hasFailed ? tried : tried % 2)) % kinds.length] ?? uniform;
      const board = dealer(retrySeed(seed, tried + 1), index, effort);
      hasFailed ||= isLeft(board);
      if (isLeft(board) && board.left.code === "impossible") continue;
      if (isLeft(board) && board.left.code !== "too-rare") return board;
      spent += isLeft(board) ? effort : board.right.attempts;
      if (isLeft(board)) continue;
      const pick = described(board.right);
      if (isLeft(pick)) return pick;
      if (!best || faultsOf(pick.right, earlier) < faultsOf(best, earlier)) best = pick.right;
      if (faultsOf(best, earlier) <= earlier.length / MAIN_LINE) break;
    }
    if (best) return right({ ...best, board: { ...best.board, attempts: spent } });
    const board = uniform(seed, index, budget);
    return isLeft(board) ? board : described({ ...board.right, attempts: spent + board.right.attempts });
  };

  // Only the latest run is remembered. It never changes a board.
  let run = { key: "", picks: [] as Candidate[] };
  return (seed, index, budget = DEFAULT_BUDGET) => {
    const first = index - (index % RUN);
    const key = `${seed} ${first} ${budget}`;
    if (run.key !== key) run = { key, picks: [] };
    const { picks } = run;
    while (first + picks.length <= index) {
      const pick = pickAfter(picks, seed, first + picks.length, budget);
      if (isLeft(pick)) return pick;
      picks.push(pick.right);
    }
    return right((picks[index - first] as Candidate).board);
  };
};
