import { type Grade, gradeCall } from "@bidbox/coach";
import {
  type Auction,
  type Call,
  type Convention,
  type Deal,
  hasEnded,
  isLegal,
  type Result,
  seatToCall,
  standingOf,
} from "@bidbox/core";
import { conventionDealer, type DealtBoard } from "@bidbox/dealer";
import { chooseCall, type System } from "@bidbox/router";
import { flatMap, isLeft, right } from "fp-ts/lib/Either.js";

export const STUDENT = "S";
export const LEVELS = ["Essential", "Intermediate", "Advanced"];
/** The page deals on its own thread, so it gives up sooner than the command does. */
const BUDGET = 200_000;

export const topicsOf = (system: System): readonly Convention[] =>
  system.plugins.filter((plugin): plugin is Convention => "notes" in plugin);

/** A board for a convention, or for one of the conventions of a level. */
export const lessonBoard = (system: System, topic: string, seed: number): Result<DealtBoard> => {
  const atLevel = topicsOf(system).filter(({ notes, tier }) => notes.level === topic && tier === "convention");
  const id = atLevel[seed % atLevel.length]?.id ?? topic;
  return flatMap(conventionDealer(system, id, { seat: STUDENT }), (dealer) => dealer(seed, 0, BUDGET));
};

/** Where a lesson stands. */
export interface Progress {
  readonly auction: Auction;
  readonly grades: readonly Grade[];
}

/** Replays the student's calls among the robots', up to the student's next turn or the end. */
export const replay = (
  system: System,
  { dealer, vulnerable, deal }: Omit<Auction, "calls"> & { readonly deal: Deal },
  mine: readonly Call[],
): Result<Progress> => {
  let auction: Auction = { dealer, vulnerable, calls: [] };
  const grades: Grade[] = [];
  while (!hasEnded(standingOf(auction.calls))) {
    const seat = seatToCall(auction);
    const chosen = chooseCall(system, deal[seat], auction);
    if (isLeft(chosen)) return chosen;
    const call = seat === STUDENT ? mine[grades.length] : chosen.right.call;
    if (call === undefined || !isLegal(standingOf(auction.calls), call)) break;
    const grade = seat === STUDENT ? gradeCall(system, deal[seat], auction, call) : undefined;
    if (grade && isLeft(grade)) return grade;
    if (grade) grades.push(grade.right);
    auction = { ...auction, calls: [...auction.calls, call] };
  }
  return right({ auction, grades });
};
