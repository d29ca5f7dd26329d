import { type Result, type Seat, sideOf } from "@bidbox/core";
import type { System, Table } from "@bidbox/router";
import { Option } from "commander";
import { flatMap, map, right } from "fp-ts/lib/Either.js";
import { changedSystem, systemFrom } from "./system.ts";
import type { SystemFlags } from "./system-changes.ts";

export interface SidesFlags extends SystemFlags {
  readonly opponents?: string | undefined;
}

/** Our system, and the opponents' if they play another. */
export interface Sides {
  readonly ours: System;
  readonly theirs: System | undefined;
}

export const opponentsOption = (ourSide: string): Option =>
  new Option("--opponents <system>", `the other side's system, written like --system, which is then for ${ourSide}`);

/** The system that `--opponents` names, written like a side of a match. */
export const opponentsFrom = async (
  named: string | undefined,
  searchSeed?: number,
): Promise<Result<System | undefined>> => (named === undefined ? right(undefined) : changedSystem(named, searchSeed));

export const sidesFrom = async (flags: SidesFlags): Promise<Result<Sides>> => {
  const [system, opponents] = await Promise.all([systemFrom(flags), opponentsFrom(flags.opponents, flags.searchSeed)]);
  return flatMap(system, (ours) => map((theirs: System | undefined) => ({ ours, theirs }))(opponents));
};

/** Seats our system with a player, or North-South if none is named. */
export const tableFor = ({ ours, theirs }: Sides, seat: Seat = "N"): Table => {
  if (!theirs) return ours;
  return sideOf(seat) === "NS" ? { NS: ours, EW: theirs } : { NS: theirs, EW: ours };
};
