import { Pass } from "@bidbox/core";
import { HandGroups } from "./hand-group.ts";
import { type Keeper, Position } from "./position.ts";
import { type Roster, rosterOf } from "./roster.ts";
import { firstSituation } from "./situation.ts";
import type { System } from "./system.ts";

/** A fixed number of positions whose menus are held. Each newcomer pushes out the oldest. */
class Shelf {
  private readonly held: Position[] = [];
  private next = 0;

  constructor(private readonly size: number) {}

  add(position: Position): void {
    this.held[this.next]?.forgetMenu();
    this.held[this.next] = position;
    this.next = (this.next + 1) % this.size;
  }
}

/** Enough for the auction in hand. */
const PASSING_MENUS = 48;
/** A menu is many times the size of the rest of a position, and most are used once. One is kept if it is built this often. */
const BUILDS_TO_KEEP = 3;
const MENUS_A_POSITION = 0.1;

/** The positions reached when one system deals against another. None depends on a hand, so none can change a call. */
class Memory implements Keeper {
  readonly groups: HandGroups;
  readonly rosters: readonly [Roster, Roster];
  clock = 0;
  private readonly roots: (Position | undefined)[] = [undefined, undefined, undefined, undefined];
  private readonly passing = new Shelf(PASSING_MENUS);
  private readonly lasting: Shelf;
  private readonly limit: number;
  private fullAt: number;

  constructor(readonly systems: readonly [System, System]) {
    this.limit = Math.min(systems[0].cacheSize, systems[1].cacheSize);
    this.fullAt = this.limit;
    this.groups = new HandGroups(Math.ceil(this.limit));
    this.rosters = [rosterOf(systems[0]), rosterOf(systems[1])];
    this.lasting = new Shelf(Math.ceil(this.limit * MENUS_A_POSITION) + PASSING_MENUS);
  }

  lend(position: Position, timesBuilt: number): void {
    (timesBuilt < BUILDS_TO_KEEP ? this.passing : this.lasting).add(position);
  }

  start(dealerVulnerable: boolean, othersVulnerable: boolean): Position {
    if (this.clock >= this.fullAt) this.makeRoom();
    const key = Number(dealerVulnerable) * 2 + Number(othersVulnerable);
    return (this.roots[key] ??= new Position(
      firstSituation(dealerVulnerable, othersVulnerable),
      this,
      Pass,
      undefined,
    ));
  }

  /** Drops the positions that have gone longest unused, until a quarter of the room is free. */
  private makeRoom(): void {
    let kept = Infinity;
    for (let age = this.limit / 2; kept > 0.75 * this.limit && age >= 1; age /= 2)
      kept = this.roots.reduce((sum, root) => sum + (root?.prune(this.clock - age) ?? 0), 0);
    if (kept > this.limit) this.roots.fill(undefined);
    this.fullAt = this.clock + Math.max(0, this.limit - kept);
  }
}

const memories = new WeakMap<System, WeakMap<System, Memory>>();

/** The position before the dealer's first call. */
export const firstPosition = (
  dealing: System,
  others: System,
  dealerVulnerable: boolean,
  othersVulnerable: boolean,
): Position => {
  let memory = memories.get(dealing)?.get(others);
  if (!memory) {
    memory = new Memory([dealing, others]);
    memories.set(dealing, (memories.get(dealing) ?? new WeakMap<System, Memory>()).set(others, memory));
  }
  return memory.start(dealerVulnerable, othersVulnerable);
};
