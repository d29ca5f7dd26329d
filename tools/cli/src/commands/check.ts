import type { Plugin, Result } from "@bidbox/core";
import { failure, unknownName } from "@bidbox/core/internal";
import { convention as experience } from "@bidbox/experience";
import type { PluginReport } from "@bidbox/kit";
import { convention as lookAhead } from "@bidbox/look-ahead";
import { catalogue } from "@bidbox/systems";
import type { Command } from "commander";
import { flatMap, isLeft, right } from "fp-ts/lib/Either.js";
import { loadPlugin } from "../flags/custom-system.ts";
import { systemFrom, withSystemFlags } from "../flags/system.ts";
import { isPath, type SystemFlags } from "../flags/system-changes.ts";
import { wholeNumber } from "../flags/whole-number.ts";
import { clearProgress, print, report, showProgress } from "../io/terminal.ts";

interface Flags extends SystemFlags {
  readonly boards?: number;
  readonly seed?: number;
}

const asText = ({ plugin, passed, boards, calls, findings }: PluginReport): string =>
  [
    `${plugin} ${passed ? "keeps" : "breaks"} the contract: ${calls} of its calls on ${boards} boards`,
    ...findings.map(({ property, message }) => `  not ${property}: ${message}`),
    "",
  ].join("\n");

const run = async (name: string, flags: Flags): Promise<void> => {
  const system = await systemFrom(flags);
  if (isLeft(system)) return report(system.left);
  const known = [...system.right.plugins, ...catalogue, experience, lookAhead];
  const found = known.find(({ id }) => id === name);
  const plugin: Result<Plugin> = isPath(name)
    ? await loadPlugin(name)
    : found
      ? right(found)
      : failure("bad-system", unknownName("plugin", name, [...new Set(known.map(({ id }) => id))]));
  const { checkPlugin } = await import("@bidbox/kit");
  const checked = flatMap(plugin, (each) =>
    checkPlugin(each, { system: system.right, boards: flags.boards, seed: flags.seed, onProgress: showProgress }),
  );
  clearProgress();
  if (isLeft(checked)) return report(checked.left);
  print(asText(checked.right));
  if (!checked.right.passed) process.exitCode = 1;
};

export const addCheckCommand = (program: Command): void => {
  withSystemFlags(program.command("check"))
    .description("try a plugin against the plugin contract; the exit status is 1 if it breaks it")
    .argument("<plugin>", "a plugin's id, or the path of a module")
    .option(
      "--boards <count>",
      "how many boards to bid (default: 200 dealt for the plugin, or 4000 random ones if it cannot deal its own; fewer if it looks ahead)",
      wholeNumber,
    )
    .option("--seed <number>", "chooses the boards (default: 1)", wholeNumber)
    .action(run);
};
