import { type Call, hasEnded } from "@bidbox/core";
import type { HandGroups } from "./hand-group.ts";
import { Interpretation, type Origin } from "./interpretation.ts";
import { type Menu, menuFor } from "./menu.ts";
import type { Roster } from "./roster.ts";
import type { Scene } from "./situation.ts";
import type { System } from "./system.ts";

/** What a position needs from the cache that holds it. */
export interface Keeper {
  readonly groups: HandGroups;
  /** Counts the positions made, and so tells how lately one was used. */
  clock: number;
  /** The system and roster of the side that is to make a call, by its turn. */
  readonly systems: readonly [System, System];
  readonly rosters: readonly [Roster, Roster];
  /** Holds a position's menu for a while, and then has it forgotten. */
  lend(position: Position, timesBuilt: number): void;
}

/** A point in an auction, with all the work on it that needs no hand. */
export class Position implements Origin {
  private knownMenu: Menu | undefined = undefined;
  private timesBuilt = 0;
  #lastUsed: number;
  readonly #call: Call;
  /** The positions one call further on are a linked list: most have only one. */
  private firstNext: Position | undefined = undefined;
  #sibling: Position | undefined;

  constructor(
    readonly situation: Scene,
    private readonly keeper: Keeper,
    /** The call that led here, and how it was understood. */
    call: Call,
    readonly arrival: Interpretation | undefined,
  ) {
    this.#call = call;
    this.#lastUsed = keeper.clock++;
  }

  /** The system of the side to call. */
  get system(): System {
    return this.keeper.systems[this.situation.turn & 1] as System;
  }

  get roster(): Roster {
    return this.keeper.rosters[this.situation.turn & 1] as Roster;
  }

  get groups(): HandGroups {
    return this.keeper.groups;
  }

  get menu(): Menu {
    return this.knownMenu ?? this.buildMenu();
  }

  /** The position after a call, if it is remembered. */
  recall(call: Call): Position | undefined {
    let next = this.firstNext;
    while (next && next.#call !== call) next = next.#sibling;
    if (next) next.#lastUsed = this.keeper.clock;
    return next;
  }

  /** The position after a legal call. */
  after(call: Call): Position {
    return this.recall(call) ?? this.extend(call);
  }

  forgetMenu(): void {
    this.knownMenu = undefined;
    this.situation.forgetOutlook();
  }

  /** Forgets the later positions that have not been used since a time, and counts those that are left. */
  prune(since: number): number {
    let [kept, next] = [1, this.firstNext];
    this.firstNext = undefined;
    while (next) {
      const position = next;
      next = position.#sibling;
      position.#sibling = undefined;
      if (position.#lastUsed < since) continue;
      kept += position.prune(since);
      position.#sibling = this.firstNext;
      this.firstNext = position;
    }
    return kept;
  }

  private buildMenu(): Menu {
    const menu = menuFor(this.roster, this.situation);
    this.knownMenu = menu;
    this.keeper.lend(this, ++this.timesBuilt);
    return menu;
  }

  private extend(call: Call): Position {
    const arrival = new Interpretation(this, call);
    const next = new Position(this.situation.after(arrival.reading, arrival), this.keeper, call, arrival);
    // The next player will nearly always want this, and by then the menu may have gone.
    if (!next.situation.balancing && !hasEnded(next.situation)) arrival.expected();
    next.#sibling = this.firstNext;
    return (this.firstNext = next);
  }
}
