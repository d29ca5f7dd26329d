import type { Result } from "@bidbox/core";
import { failure } from "@bidbox/core/internal";
import { readingOf } from "@bidbox/formats/internal";
import type { System } from "@bidbox/router";
import { flatMap, map } from "fp-ts/lib/Either.js";
import { systemFrom } from "../flags/system.ts";
import type { SystemFlags } from "../flags/system-changes.ts";
import { requestedSides, withSystemWarnings } from "../protocol/requested-sides.ts";
import { OPERATIONS } from "./operations.ts";

/** One API request, in a form that can be sent to a thread. */
export interface Task {
  readonly operation: string;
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

export const perform = async ({
  operation,
  body: { system, opponents, id: _id, ...rest },
  flags,
}: Task): Promise<Result<object>> => {
  const body = opponents === undefined || opponents === null ? rest : { ...rest, opponents };
  usual ??= systemFrom(flags);
  const reply = flatMap(
    flatMap(await usual, (ours) => requestedSides({ ours, theirs: undefined }, system, opponents)),
    ({ ours, theirs }) =>
      OPERATIONS.get(operation)?.run({ ours: withSmallCache(ours), theirs: theirs && withSmallCache(theirs) }, body) ??
      failure("bad-request", "there is no such operation"),
  );
  // `deal` reads a list's items as one typed auction.
  const warning = withSystemWarnings(readingOf([rest.auction].flat().join(" ")), system, opponents);
  return map((fields: object) => ({ ...fields, warning }))(reply);
};
