import {
  type Auction,
  type Call,
  contractOf,
  type Deal,
  hasEnded,
  isLegal,
  type Result,
  type Seat,
  seatAfter,
  seatToCall,
  standingOf,
} from "@bidbox/core";
import { chooseCall, readAuction, type System } from "@bidbox/router";
import { isLeft, right } from "fp-ts/lib/Either.js";
import { toUndefined } from "fp-ts/lib/Option.js";

export const LEVELS = ["Essential", "Intermediate", "Advanced"];

/** Ordinary deals, which are offered beside the topics. */
export const RANDOM = [
  { id: "random-imps", name: "Random boards, IMPs", scoring: "IMP" },
  { id: "random-matchpoints", name: "Random boards, matchpoints", scoring: "MP" },
] as const;

export type PracticeBoard = Omit<Auction, "calls"> & { readonly deal: Deal };

/** Where a board stands. */
export interface Lesson {
  readonly board: PracticeBoard;
  readonly seat: Seat;
  readonly auction: Auction;
  /** The student's calls, each with the number of calls before it. */
  readonly mine: readonly { readonly turn: number; readonly call: Call }[];
}

/** Replays the student's calls among the robots', up to the student's next turn or the end. */
export const replay = (system: System, board: PracticeBoard, seat: Seat, calls: readonly Call[]): Result<Lesson> => {
  const { dealer, vulnerable, scoring, deal } = board;
  let auction: Auction = { dealer, vulnerable, scoring, calls: [] };
  const mine: Lesson["mine"][number][] = [];
  while (!hasEnded(standingOf(auction.calls))) {
    const caller = seatToCall(auction);
    const chosen = caller === seat ? undefined : chooseCall(system, deal[caller], auction);
    if (chosen && isLeft(chosen)) return chosen;
    const call = chosen ? chosen.right.call : calls[mine.length];
    if (call === undefined || !isLegal(standingOf(auction.calls), call)) break;
    if (caller === seat) mine.push({ turn: auction.calls.length, call });
    auction = { ...auction, calls: [...auction.calls, call] };
  }
  return right({ board, seat, auction, mine });
};

export const isOver = ({ auction }: Lesson): boolean => hasEnded(standingOf(auction.calls));

/** Who makes the opening lead, once there is a contract. */
export const leaderOf = ({ auction }: Lesson): Seat | undefined => {
  const contract = toUndefined(contractOf(auction));
  return contract && seatAfter(contract.declarer, 1);
};

/** The turns of the calls that the system alerts. */
export const alertedIn = (system: System, auction: Auction): readonly number[] => {
  const read = readAuction(system, auction);
  return isLeft(read) ? [] : read.right.flatMap(({ alert }, turn) => (alert ? [turn] : []));
};
