import {
  type Auction,
  type Call,
  checkAuction,
  isLegal,
  isVulnerable,
  type Result,
  type Situation,
  seatAfter,
  sideOf,
} from "@bidbox/core";
import { isLeft, left, right } from "fp-ts/lib/Either.js";
import { type Interpretation, interpret } from "./interpretation.ts";
import { type Menu, menuFor } from "./menu.ts";
import { firstSituation, situationAfter } from "./situation.ts";
import type { System } from "./system.ts";

/** Who plays what: one system for everyone, or one for each side. */
export type Table = System | Readonly<Record<"NS" | "EW", System>>;

/**
 * The positions reached so far when one system deals against another; none depends on a hand. Most are met once, so a
 * new one is only on probation, and is kept for good if it has to be worked out a second time.
 */
interface Memory {
  readonly roots: (Position | undefined)[];
  /** How many are kept for good. */
  size: number;
  /** For each position on probation, oldest first, what forgets it. */
  readonly probation: (() => void)[];
  readonly probationSize: number;
}

/** A point in an auction, with all the work on it that needs no hand. */
export class Position {
  private knownMenu: Menu | undefined;
  /** Null marks a position that was worked out once and forgotten. */
  private next: Map<Call, Position | null> | undefined;

  constructor(
    readonly situation: Situation,
    /** The system of the side to call. */
    readonly system: System,
    private readonly opponents: System,
    private readonly memory: Memory,
    /** How the call that led here was understood. */
    readonly arrival: Interpretation | undefined,
  ) {}

  get menu(): Menu {
    this.knownMenu ??= menuFor(this.system, this.situation);
    return this.knownMenu;
  }

  /** The position after a legal call. */
  after(call: Call): Position {
    const known = this.next?.get(call);
    if (known) return known;
    const arrival = interpret(this.system, this.situation, this.menu, call);
    const situation = situationAfter(this.situation, arrival.reading, arrival.shown);
    const position = new Position(situation, this.opponents, this.system, this.memory, arrival);
    this.next ??= new Map();
    this.next.set(call, position);
    const { probation, probationSize } = this.memory;
    if (known === null) this.memory.size++;
    else if (probation.push(() => this.next?.set(call, null)) > probationSize) probation.shift()?.();
    return position;
  }
}

const PROBATION_SHARE = 0.02;

const memories = new WeakMap<System, WeakMap<System, Memory>>();

const memoryFor = (dealing: System, others: System): Memory => {
  const byOthers = memories.get(dealing) ?? new WeakMap<System, Memory>();
  const known = byOthers.get(others);
  const limit = Math.min(dealing.cacheSize, others.cacheSize);
  if (known && known.size < limit) return known;
  const fresh = { roots: [], size: 0, probation: [], probationSize: Math.ceil(limit * PROBATION_SHARE) };
  memories.set(dealing, byOthers.set(others, fresh));
  return fresh;
};

/** The position before the dealer's first call. */
export const startOf = (table: Table, { dealer, vulnerable }: Omit<Auction, "calls">): Position => {
  const second = seatAfter(dealer, 1);
  const [dealing, others] = "plugins" in table ? [table, table] : [table[sideOf(dealer)], table[sideOf(second)]];
  const [ours, theirs] = [isVulnerable(dealer, vulnerable), isVulnerable(second, vulnerable)];
  const memory = memoryFor(dealing, others);
  const key = Number(ours) * 2 + Number(theirs);
  memory.roots[key] ??= new Position(firstSituation(ours, theirs), dealing, others, memory, undefined);
  return memory.roots[key];
};

/** The position after each call of an auction, the starting one first. */
export const pathThrough = (table: Table, auction: Auction): Result<readonly [Position, ...Position[]]> => {
  let position = startOf(table, auction);
  const path: [Position, ...Position[]] = [position];
  for (const call of auction.calls) {
    const checked = isLegal(position.situation, call) ? undefined : checkAuction(auction);
    if (checked && isLeft(checked)) return checked;
    if (position.menu.problem) return left(position.menu.problem);
    position = position.after(call);
    path.push(position);
  }
  return right(path);
};

/** The position that an auction has reached. */
export const positionAfter = (table: Table, auction: Auction): Result<Position> => {
  const path = pathThrough(table, auction);
  return isLeft(path) ? path : right(path.right.at(-1) ?? path.right[0]);
};
