import { type Command, Option } from "commander";
import { flatMap, isLeft } from "fp-ts/lib/Either.js";
import { systemFrom, withSystemFlags } from "../flags/system.ts";
import type { SystemFlags } from "../flags/system-changes.ts";
import { spelledOut } from "../flags/written-system.ts";
import { print, report } from "../io/terminal.ts";

const run = async (path: string, flags: SystemFlags & { readonly format: "text" | "json" }): Promise<void> => {
  const [base, { withNotesFiles }, kit] = await Promise.all([
    systemFrom(flags),
    import("../flags/notes.ts"),
    import("@bidbox/kit"),
  ]);
  const found = flatMap(
    flatMap(base, (system) => flatMap(spelledOut(flags), ({ without }) => withNotesFiles(system, [path], without))),
    kit.reportOnNotes,
  );
  if (isLeft(found)) return report(found.left);
  print(
    flags.format === "json" ? `${JSON.stringify(found.right, undefined, 2)}\n` : kit.formatNotesReport(found.right),
  );
};

export const addNotesCommand = (program: Command): void => {
  withSystemFlags(program.command("notes"))
    .description("show how a partnership's notes were read, and what they leave open")
    .argument("<file>", "the notes, in BML")
    .addOption(new Option("--format <format>", "how to write it").choices(["text", "json"]).default("text"))
    .action(run);
};
