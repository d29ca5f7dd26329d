import { type Command, Option } from "commander";
import { flatMap, isLeft } from "fp-ts/lib/Either.js";
import { type SeedFlags, seedOption } from "../flags/seed.ts";
import { systemFrom, withSystemFlags } from "../flags/system.ts";
import type { SystemFlags } from "../flags/system-changes.ts";
import { spelledOut } from "../flags/written-system.ts";
import { print, report } from "../io/terminal.ts";

const run = async (
  path: string,
  flags: SystemFlags & SeedFlags & { readonly format: "text" | "json" },
): Promise<void> => {
  const [base, { withNotesFiles }, kit] = await Promise.all([
    systemFrom(flags),
    import("../flags/notes.ts"),
    import("@bidbox/kit"),
  ]);
  const found = flatMap(
    flatMap(base, (system) => flatMap(spelledOut(flags), ({ without }) => withNotesFiles(system, [path], without))),
    (system) => kit.reportOnNotes(system, { seed: flags.seed }),
  );
  if (isLeft(found)) return report(found.left);
  print(
    flags.format === "json" ? `${JSON.stringify(found.right, undefined, 2)}\n` : kit.formatNotesReport(found.right),
  );
};

export const addNotesCommand = (program: Command): void => {
  withSystemFlags(program.command("notes"))
    .description(
      "show how a partnership's notes were read: each row's meaning and a hand for it, the words not read, and the gaps",
    )
    .argument("<file>", "the notes, in BML")
    .addOption(seedOption("deals other hands for the rows (default: 0)"))
    .addOption(
      new Option("--format <format>", "text, or JSON with `rows`, each with `file`, `line`, `played` and `unread`")
        .choices(["text", "json"])
        .default("text"),
    )
    .action(run);
};
