// A system as a program is told it, in a request's `opponents`.
import { rulesAlone } from "@bidbox/arena/internal";
import type { Result } from "@bidbox/core";
import { failure } from "@bidbox/core/internal";
import type { System } from "@bidbox/router";
import { flatMap, isLeft, right } from "fp-ts/lib/Either.js";
import { isChanged, isPath, type SystemFlags } from "../flags/system-changes.ts";
import { holdsCode, systemFileFor } from "../flags/system-file.ts";
import { spelledOut } from "../flags/written-system.ts";

/** It goes with every request, and a program that ignores it must still read it. */
const LONGEST = 50_000;

/** A preset's name, or the contents of a system file. The look-ahead is left out, as it changes no call's meaning. */
export const toldSystem = async (given: SystemFlags, system: System): Promise<Result<unknown>> => {
  const flags = spelledOut(given);
  if (isLeft(flags)) return flags;
  if (!isPath(flags.right.system) && !isChanged(flags.right)) return right(flags.right.system.toLowerCase());
  return flatMap(holdsCode(flags.right) ?? (await systemFileFor(flags.right, rulesAlone(system))), (file) =>
    JSON.stringify(file).length > LONGEST
      ? failure("bad-system", `as a system file it has more than ${LONGEST} characters`)
      : right(file),
  );
};
