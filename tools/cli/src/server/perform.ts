import type { Result } from "@bidbox/core";
import { readingOf } from "@bidbox/formats/internal";
import type { System } from "@bidbox/router";
import { flatMap, isLeft, map } from "fp-ts/lib/Either.js";
import { systemFrom } from "../flags/system.ts";
import type { SystemFlags } from "../flags/system-changes.ts";
import { requestedSides, withSystemWarnings } from "../protocol/requested-sides.ts";
import { OPERATIONS } from "./operations/all.ts";
import type { Replies } from "./replies.ts";

/** One API request, in a form that can be sent to a thread. */
export interface Task<Name extends keyof Replies = keyof Replies> {
  readonly operation: Name;
  readonly body: Readonly<Record<string, unknown>>;
  /** The server's own system, for a request that names none. */
  readonly flags: SystemFlags;
}

/** HTTP costs more than a forgotten position does. */
const CALLS_REMEMBERED = 1000;
const frugal = new WeakMap<System, System>();

const withSmallCache = (system: System): System => {
  const small = frugal.get(system) ?? { ...system, cacheSize: CALLS_REMEMBERED };
  frugal.set(system, small);
  return small;
};

let usual: Promise<Result<System>> | undefined;

export const perform = async <Name extends keyof Replies>({
  operation,
  body: { system, opponents, id: _id, ...rest },
  flags,
}: Task<Name>): Promise<Result<Replies[Name]>> => {
  const body = opponents === undefined || opponents === null ? rest : { ...rest, opponents };
  usual ??= systemFrom(flags);
  const sides = flatMap(await usual, (ours) => requestedSides({ ours, theirs: undefined }, system, opponents));
  if (isLeft(sides)) return sides;
  const { ours, theirs } = sides.right;
  const reply = await OPERATIONS[operation].run(
    { ours: withSmallCache(ours), theirs: theirs && withSmallCache(theirs) },
    body,
  );
  // `deal` reads a list's items as one typed auction.
  const warning = withSystemWarnings(readingOf([rest.auction].flat().join(" ")), system, opponents);
  return map((fields: Replies[Name]) => ({ ...fields, warning }))(reply);
};
