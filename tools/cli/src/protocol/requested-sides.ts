import type { Result } from "@bidbox/core";
import { failure } from "@bidbox/core/internal";
import type { System } from "@bidbox/router";
import { decodeSystem, notrumpClashes } from "@bidbox/systems";
import { systemChosen } from "@bidbox/systems/internal";
import { flatMap, isLeft, isRight, right, tryCatch } from "fp-ts/lib/Either.js";
import QuickLRU from "quick-lru";
import type { Sides } from "../flags/opponents.ts";
import { withinLimits } from "../server/limits.ts";

const kept = new QuickLRU<string, Result<System>>({ maxSize: 8 });

/** A request may name a preset with any changes, or describe a system as data. Neither can reach a file or load code. */
const described = (field: string, description: unknown): Result<System> => {
  const key = tryCatch(() => JSON.stringify(description), String);
  if (isLeft(key)) return failure("bad-system", `"${field}" is nested too deeply`);
  const system =
    kept.get(key.right) ??
    flatMap(typeof description === "string" ? systemChosen(description) : decodeSystem(description), withinLimits);
  kept.set(key.right, system);
  return isLeft(system) && field === "opponents"
    ? failure(system.left.code, `opponents: ${system.left.message}`)
    : system;
};

/** The systems that a request asks for, and the usual ones where it names none. */
export const requestedSides = (usual: Sides, system: unknown, opponents: unknown): Result<Sides> => {
  const ours = system === undefined || system === null ? right(usual.ours) : described("system", system);
  if (isLeft(ours)) return ours;
  const theirs =
    opponents === undefined || opponents === null ? right(usual.theirs) : described("opponents", opponents);
  return isLeft(theirs) ? theirs : right({ ours: ours.right, theirs: theirs.right });
};

/** A reply's warning, with whatever is amiss in the systems that its request describes as data. */
export const withSystemWarnings = (
  warning: string | undefined,
  ...descriptions: readonly unknown[]
): string | undefined => {
  const amiss = descriptions
    .filter((description) => typeof description === "object" && description !== null)
    .map((description) => described("system", description))
    .filter(isRight)
    .flatMap((system) => notrumpClashes(system.right).map(({ message }) => message));
  return [warning, ...amiss].filter(Boolean).join(". ") || undefined;
};
