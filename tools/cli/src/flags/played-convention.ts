import type { Result, Seat } from "@bidbox/core";
import { failure } from "@bidbox/core/internal";
import { findConvention, userOf } from "@bidbox/dealer/internal";
import type { Table } from "@bidbox/router";
import { systemAt } from "@bidbox/router/internal";
import { buildSystem, catalogue, preset, presetNames } from "@bidbox/systems";
import { exists, isRight, right } from "fp-ts/lib/Either.js";

/** Refuses a convention of ours that is not played, and says how to get it. */
export const played = (table: Table, name: string, student: Seat | undefined): Result<string> => {
  const system = systemAt(table, userOf(table, name, student));
  const elsewhere = findConvention(system.plugins, name) ? undefined : findConvention(catalogue, name);
  if (!elsewhere) return right(name);
  const { id } = elsewhere;
  const playsIt = exists(({ plugins }: typeof system) => plugins.some((plugin) => plugin.id === id));
  const presets = presetNames.filter((each) => playsIt(preset(each)));
  const ways = [
    ...(presets.length > 0 ? [`use --system ${presets.join(" or ")}`] : []),
    ...(presets.length === 0 || isRight(buildSystem({ extends: system, with: [id] })) ? [`add --with ${id}`] : []),
  ];
  return failure("bad-request", `${system.name} does not play ${id}; ${ways.join(", or ")}`);
};
