import type { Result } from "@bidbox/core";
import type { System } from "@bidbox/router";
import { presetNames } from "@bidbox/systems";
import { type Assignment, parseAssignment, STANDARD, standardSystem } from "@bidbox/systems/internal";
import { type Command, InvalidArgumentError } from "commander";
import { flatMap, isLeft, right } from "fp-ts/lib/Either.js";
import { withSearchSeed } from "./seed.ts";
import { isChanged, isPath, type SystemFlags } from "./system-changes.ts";
import { namesIn, spelledOut } from "./written-system.ts";

const addAssignment = (text: string, earlier: readonly Assignment[] = []): readonly Assignment[] => {
  const assignment = parseAssignment(text);
  if (!assignment) throw new InvalidArgumentError("Write it as PLUGIN.OPTION=VALUE.");
  return [...earlier, assignment];
};

const addNames = (text: string, earlier: readonly string[] = []): readonly string[] => [...earlier, ...namesIn(text)];

export const withSystemFlags = (command: Command): Command =>
  command
    .option(
      "--system <system>",
      `a preset (${presetNames.join(", ")}), a system file or a .bbsa card, followed by any changes, as in sayc,-stayman,+landy,openings.notrumpRange=14-16`,
      STANDARD,
    )
    .option(
      "--with <id|path>",
      "add a plugin by its id, a module that exports `convention` or `propose`, or notes from a .bml file; repeatable",
      addNames,
    )
    .option("--without <id>", "remove a plugin; repeatable", addNames)
    .option(
      "--set <plugin.option=value>",
      "change a plugin's option to a JSON value, a range such as 12-14, or a word; repeatable",
      addAssignment,
    );

/** The system that the flags describe. The default does not wait for the catalogue to load, nor a preset for the look-ahead. */
export const systemFrom = async (given: SystemFlags): Promise<Result<System>> => {
  const spelled = spelledOut(given);
  if (isLeft(spelled)) return spelled;
  const flags = spelled.right;
  if (isPath(flags.system) || isChanged(flags))
    return flatMap(await (await import("./custom-system.ts")).customSystem(flags), (system) =>
      withSearchSeed(system, given.searchSeed),
    );
  return flags.system === STANDARD ? right(standardSystem()) : (await import("./preset.ts")).preset(flags.system);
};

/** A preset or a system file, followed by any of `,-id`, `,+id` and `,plugin.option=value`. */
export const changedSystem = (side: string, searchSeed?: number): Promise<Result<System>> =>
  systemFrom({ system: side, searchSeed });
