import { cardOf, formatCard, formatCardBboalert, formatCardBml, formatCardHtml } from "@bidbox/coach";
import type { Result } from "@bidbox/core";
import type { System } from "@bidbox/router";
import { type Command, Option } from "commander";
import { flatMap, isLeft, right } from "fp-ts/lib/Either.js";
import { systemFrom, withSystemFlags } from "../flags/system.ts";
import { isCardPath, type SystemFlags } from "../flags/system-changes.ts";
import { spelledOut } from "../flags/written-system.ts";
import { print, report } from "../io/terminal.ts";

const WRITERS = {
  text: (system: System) => formatCard(cardOf(system), "text"),
  markdown: (system: System) => formatCard(cardOf(system), "markdown"),
  json: (system: System, unplayed: readonly string[]) =>
    `${JSON.stringify({ ...cardOf(system), unplayed }, undefined, 2)}\n`,
  html: (system: System) => formatCardHtml(system),
  bml: (system: System) => formatCardBml(system),
  bboalert: (system: System) => formatCardBboalert(system),
};

type CardFlags = SystemFlags & { readonly format: keyof typeof WRITERS | "bbsa" };

const unplayedIn = async (name: string): Promise<Result<readonly string[]>> =>
  isCardPath(name)
    ? flatMap((await import("../flags/bbsa.ts")).cardIn(name), ({ unplayed }) =>
        right(unplayed.map((each) => each.name)),
      )
    : right([]);

const written = async (system: System, { format, system: name }: CardFlags): Promise<Result<string>> =>
  format === "bbsa"
    ? (await import("../flags/bbsa.ts")).cardText(system)
    : flatMap(await unplayedIn(name), (unplayed) => right(WRITERS[format](system, unplayed)));

const card = async (given: CardFlags): Promise<void> => {
  const spelled = spelledOut(given);
  if (isLeft(spelled)) return report(spelled.left);
  const flags = { ...given, ...spelled.right };
  const system = await systemFrom(flags);
  const text = isLeft(system) ? system : await written(system.right, flags);
  return isLeft(text) ? report(text.left) : print(text.right);
};

export const addCardCommand = (program: Command): void => {
  withSystemFlags(program.command("card"))
    .description(
      "write the system's notes, its convention card (html), its bidding tables (bml), its alerts (bboalert) or its BBA card (bbsa)",
    )
    .addOption(
      new Option("--format <format>", "what to write; json also lists the switches of a .bbsa card that are not played")
        .choices([...Object.keys(WRITERS), "bbsa"])
        .default("text"),
    )
    .action(card);
};
